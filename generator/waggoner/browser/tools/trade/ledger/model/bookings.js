// Work for the next passage: freight, passengers, a charter, and the charts to get there.

import { counted, sum, yes } from "../../../../desk/amounts.js";
import * as Rules from "../../../../desk/rules.js";
import { refuseUnless } from "../../../../desk/rules.js";
import { redirected, rollCharts, rollOutward, rollPassengers, withdrawCharter } from "../../shared/harbor.js";
import { distance } from "../../shared/measures.js";
import { isFarther, isSamePort, legInWords, legOf, nameOf, readLeg } from "../../shared/ports.js";
import { labelOf } from "./accounts.js";
import { AHEAD, Bookkeeper, needNotNegative } from "./bookkeeper.js";
import { spendTime } from "./days.js";
import { noteTaken } from "./port-calls.js";
import {
  harborOf,
  isBooked,
  needRoom,
  nothingBooked,
  outwardOf,
  present,
  roomAboard,
  shipOf,
} from "./state.js";

/** @import { Actions } from "../../../../desk/record.js" */
/** @import { Turn } from "../../../../desk/turn.js" */
/** @import { Given } from "../../../../engine/engine.js" */
/** @import { Outward } from "../../shared/harbor.js" */
/** @import { Leg } from "../../shared/ports.js" */
/** @import { Ledger } from "./state.js" */

/** @param {Ledger} state */
export function needUnbooked(state) {
  refuseUnless(!isBooked(state), "She is already booked for her next port. Cancel the bookings first.");
}

/** Charts that cost nothing, or have been paid for, are aboard. @param {Ledger} state @param {Outward} outward */
export function takeFreeCharts({ charts }, outward) {
  if (outward.charts.cost === "0") charts.onward = Math.max(charts.onward, outward.charts.found);
}

/** @param {Ledger} state @param {Turn} turn @param {string} account @param {string} memo @param {string} amount */
function takePayment(state, turn, account, memo, amount) {
  const { received } = state.booked;
  const taken = new Bookkeeper(state, turn).receive(account, memo, amount, AHEAD);
  received[account] = sum(received[account] ?? "0", taken);
}

/** @param {Leg} one @param {Leg} other */
const isSameLeg = (one, other) =>
  one.destination === other.destination && one.miles === other.miles && isSamePort(one.place, other.place);

/** Freight and a charter are rolled once a visit, and the rest once for each destination.
 * @param {Ledger} state @param {Turn} turn @param {Given} given @returns {Outward} */
function workFor(state, turn, given) {
  const harbor = harborOf(state);
  const { outward: last, size } = harbor;
  if (!last) return rollOutward(turn, harbor, given);
  const leg = readLeg(harbor.place, given);
  const { destination, miles } = leg;
  const asked = [...state.stay.routes, last];
  const known = asked.find((route) => isSameLeg(route, leg));
  state.stay.routes = asked.filter((route) => route !== known);
  const passengers = known?.passengers ?? rollPassengers(turn, size, { ...given, destination });
  return { ...redirected(last, leg), passengers, charts: known?.charts ?? rollCharts(turn, size, miles) };
}

/** Where a charter takes her. One with no port of its own goes as far as the GM types. @param {Outward} outward @param {Given} given @returns {Leg} */
function charterLeg(outward, given) {
  const range = present(outward.charter, "No charter is on offer.");
  if (outward.charterTo) return outward.charterTo;
  const miles = Rules.readInput("trade.charter", "miles", given);
  refuseUnless(!isFarther(miles, range), "That is farther than they want to go.", "miles");
  return miles === outward.miles ? legOf(outward) : { destination: outward.destination, miles };
}

/** @type {Actions<Ledger>} */
export const bookingActions = {
  plan(state, given, turn) {
    needUnbooked(state);
    const outward = workFor(state, turn, { ...given, ship: shipOf(state).type });
    const { passengers, freight, charter, charterTo, miles } = outward;
    harborOf(state).outward = outward;
    takeFreeCharts(state, outward);
    const work = [
      passengers > 0 && counted(passengers, "passenger"),
      freight > 0 && `${counted(freight, "load")} of freight`,
      Boolean(charter) && (charterTo ? `a charter to ${nameOf(charterTo.place)}` : "a charter"),
    ].filter((each) => each !== false);
    turn.note(work.length ? `On offer: ${new Intl.ListFormat("en").format(work)}.` : "No work is on offer.");
    return outward.place
      ? `Bound for ${legInWords(outward)}.`
      : `Bound ${distance(miles)} for the next port.`;
  },

  freight(state, _, turn) {
    const outward = outwardOf(state);
    const loads = outward.freight;
    refuseUnless(loads > 0, "No freight is on offer.");
    needRoom(state, loads);
    const { advance, balance } = turn.calculate("trade.freight", { loads, miles: outward.miles });
    needNotNegative("What is paid on delivery", balance.value);
    takePayment(state, turn, "freight", "Freight advance", advance.value);
    state.booked.freight += loads;
    state.booked.balance = sum(state.booked.balance, balance.value);
    state.stay.load += loads;
    outward.freight = 0;
    noteTaken(state, turn, "freight", 0);
    spendTime(state, turn);
    return `Took ${counted(loads, "load")} of freight.`;
  },

  passengers(state, given, turn) {
    const outward = outwardOf(state);
    const passengers = Number(Rules.readInput("trade.fare", "passengers", given));
    const { free } = roomAboard(state);
    refuseUnless(passengers > 0, "Say how many come aboard.", "passengers");
    refuseUnless(
      passengers <= outward.passengers,
      `Passage is wanted for only ${outward.passengers}.`,
      "passengers",
    );
    refuseUnless(passengers <= free, `She has ${counted(free, "free berth")}.`, "passengers");
    const { fare } = turn.calculate("trade.fare", { passengers, miles: outward.miles });
    takePayment(state, turn, "fares", "Fares", fare.value);
    state.booked.passengers += passengers;
    outward.passengers -= passengers;
    noteTaken(state, turn, "passengers", outward.passengers);
    return `Boarded ${counted(passengers, "passenger")}.`;
  },

  charter(state, given, turn) {
    const harbor = harborOf(state);
    const planned = outwardOf(state);
    const leg = charterLeg(planned, given);
    const { miles } = leg;
    refuseUnless(
      !yes(Rules.value("trade.charter_needs_empty_ship")) || (!state.lots.length && !isBooked(state)),
      "A charter takes the whole ship, so she must be empty.",
    );
    if (!isSamePort(leg.place, planned.place)) needUnbooked(state);
    const terms = { ...given, ship: shipOf(state).type, miles };
    takePayment(state, turn, "charter", "Charter", turn.calculate("trade.charter", terms).fee.value);
    const outward = { ...redirected(planned, leg), freight: 0, passengers: 0 };
    if (miles !== planned.miles) outward.charts = rollCharts(turn, harbor.size, miles);
    withdrawCharter(outward);
    harbor.outward = outward;
    takeFreeCharts(state, outward);
    state.booked.chartered = true;
    noteTaken(state, turn, "charter", 0);
    return `Chartered for ${leg.place ? legInWords(leg) : distance(miles)}.`;
  },

  cancel(state, _, turn) {
    const { booked, stay } = state;
    refuseUnless(isBooked(state), "She has no bookings.");
    for (const [account, amount] of Object.entries(booked.received)) {
      new Bookkeeper(state, turn).owe(account, `${labelOf(account)}, to be paid back`, amount, AHEAD);
    }
    stay.unload += booked.freight;
    state.booked = nothingBooked();
    spendTime(state, turn);
    return "Cancelled her bookings.";
  },

  charts(state, _, turn) {
    const outward = outwardOf(state);
    const { charts } = outward;
    refuseUnless(charts.found > state.charts.onward, "There are no charts here that she lacks.");
    new Bookkeeper(state, turn).pay("charts", "Charts", charts.cost, AHEAD);
    charts.cost = "0";
    takeFreeCharts(state, outward);
    return charts.found >= charts.needed
      ? "Bought a full set of charts."
      : "Bought charts, but not a full set.";
  },

  oldCharts(state) {
    const { charts } = state;
    const lacking = outwardOf(state).charts.needed - charts.onward;
    const taken = Math.min(lacking, charts.kept);
    refuseUnless(taken > 0, "She has no earlier chart that would help.");
    charts.kept -= taken;
    charts.onward += taken;
    return `Got out ${counted(taken, "chart")} of these waters.`;
  },
};
