// Provisioning and sailing.

import { count, counted, minus, sign, sum, yes } from "../../../../desk/amounts.js";
import * as Rules from "../../../../desk/rules.js";
import { refuseUnless } from "../../../../desk/rules.js";
import { hasWeeklyTables, rollWeeklyTables } from "../../../../desk/weekly-tables.js";
import { capped, distance, money } from "../../shared/measures.js";
import { charted, isSamePort, legOf, nameOf, readPort } from "../../shared/ports.js";
import { totalDueIn } from "./accounts.js";
import { AHEAD, Bookkeeper } from "./bookkeeper.js";
import { lacksAGang, passDaysAtSea, spendTime } from "./days.js";
import { feed, inWeeks, provisionsFor } from "./health.js";
import {
  daysIn,
  harborOf,
  isStopped,
  needRoom,
  newStay,
  outwardOf,
  passageOf,
  rationsFor,
  shipOf,
  wornMiles,
} from "./state.js";
import { arrive } from "./visit.js";

/** @import { Actions } from "../../../../desk/record.js" */
/** @import { Turn } from "../../../../desk/turn.js" */
/** @import { Given } from "../../../../engine/engine.js" */
/** @import { Ledger } from "./state.js" */

/** As `trade.passage` takes it. @param {Ledger} state @param {string} miles */
export const tripOf = (state, miles) => ({ ship: shipOf(state).type, miles, worn: wornMiles(state) });

/** @param {Ledger} state @param {Turn} turn @param {string} miles */
function daysToSail(state, turn, miles) {
  const days = count(turn.calculate("trade.passage", tripOf(state, miles)).days);
  refuseUnless(days > 0, "A passage takes at least a day.");
  return days;
}

/** @param {Ledger} state @param {Turn} turn @param {number} days @param {Given[string]} lotToEat */
export function spendDaysAtSea(state, turn, days, lotToEat = "") {
  const passage = passageOf(state);
  passDaysAtSea(state, turn, days, passage.unpaidDays);
  passage.unpaidDays = 0;
  if (days) feed(state, turn, days, lotToEat);
}

/** @param {Ledger} state @param {Given} given */
function takeOrders({ orders }, given) {
  if (given.fishing !== undefined) orders.fishing = given.fishing === "yes";
  if (given.offshore !== undefined) orders.offshore = Rules.readInput("trade.fishing", "offshore", given);
}

/** Gives the days lost. @param {Ledger} state @param {Turn} turn @param {Given[string]} overcast */
function navigate(state, turn, overcast) {
  const given = { score: state.skills.navigation, charted: passageOf(state).charted, overcast };
  const course = turn.calculate("trade.navigation", given, { id: "navigator", label: "The navigator" });
  refuseUnless(count(course.delay) >= 0, "A delay can't be less than nothing.");
  if (!yes(course.on_course)) {
    const turned = count(course.facings) ? `, and turned ${course.facings.text} hex facings` : "";
    turn.note(`Off course: ${course.delay.text} lost${turned}.`);
  }
  return count(course.delay);
}

/** @param {Ledger} state @param {Turn} turn @param {number} days under way */
function rollForTheWeeks(state, turn, days) {
  if (!hasWeeklyTables()) return;
  const passage = passageOf(state);
  const before = passage.underWay ?? 0;
  const period = daysIn("1");
  const { rolls } = turn.calculate("trade.ledger_weeks", { before, days, period });
  passage.underWay = before + days;
  rollWeeklyTables(turn, count(rolls));
}

/** @param {Ledger} state @param {string} miles */
function cover(state, miles) {
  const ship = shipOf(state);
  const passage = passageOf(state);
  passage.miles = sum(passage.miles, minus(miles));
  refuseUnless(
    sign(miles) >= 0 && sign(passage.miles) >= 0,
    "She can't cover more than is left, or less than nothing.",
  );
  for (const lot of state.lots) lot.hauled = sum(lot.hauled, miles);
  ship.worn = sum(ship.worn, miles);
  ship.overhaulMiles = sum(ship.overhaulMiles, miles);
}

/** @type {Actions<Ledger>} */
export const passageActions = {
  provision(state, given, turn) {
    const { stores } = state;
    const keeper = new Bookkeeper(state, turn);
    const weeks = Rules.readField("trade.weeks", given);
    const days = daysIn(weeks);
    harborOf(state);
    const { short, lasts } = rationsFor(state, days);
    refuseUnless(count(short) > 0, "She has that much aboard already.", "weeks");
    const order = {
      ...provisionsFor(state, days),
      aboard: capped(inWeeks(lasts.value), "trade.provisions", "aboard"),
    };
    const { rations, extra_loads: extraLoads, barrels } = turn.calculate("trade.provisions", order);
    const loads = count(extraLoads);
    if (!state.booked.chartered)
      needRoom(state, loads - stores.loads, "Put goods ashore, or take less food.");
    keeper.pay("food", "Rations", rations.value, AHEAD);
    keeper.pay("food", "Barrels", barrels.value, AHEAD);
    stores.rations += count(short);
    stores.loads = loads;
    stores.barrels = Math.max(stores.barrels, loads);
    return `Provisioned ${order.heads} people for ${counted(Number(weeks), "week")}.`;
  },

  sail(state, given, turn) {
    const from = harborOf(state).place;
    const outward = outwardOf(state);
    const { miles, charts, place: to, via } = outward;
    const keeper = new Bookkeeper(state, turn);
    refuseUnless(!isStopped(state), "She has no hull points left. Mend her first.");
    refuseUnless(!lacksAGang(state), "She has too few hands to move her cargo. Hire dockers, under Harbor.");
    const days = daysToSail(state, turn, miles);
    spendTime(state, turn);
    if (given.owing !== "yes") keeper.payDues();
    const debt = totalDueIn(keeper.books.balances);
    if (sign(debt) > 0) turn.note(`She sails in debt, with ${money(debt)} of dues unpaid.`);
    keeper.mark("sailed", { miles, ...(from && { from }), ...(to && { to }), ...(via && { via }) });
    for (const lot of state.lots) lot.offer = null;
    state.harbor = null;
    state.stay = newStay();
    state.runs = {};
    state.passage = {
      ...legOf(outward),
      days,
      charted: state.charts.onward >= charts.needed,
      unpaidDays: 0,
    };
    const ends = `${from ? ` from ${nameOf(from)}` : ""}${to ? ` for ${nameOf(to)}` : ""}`;
    return `Set sail${ends}: ${distance(miles)}, about ${counted(days, "day")}.`;
  },

  week(state, given, turn) {
    const passage = passageOf(state);
    refuseUnless(
      !isStopped(state),
      "She has no hull points left, and can't go on. Mend her, or have her towed in.",
    );
    takeOrders(state, given);
    const left = { miles: passage.miles, days: capped(`${passage.days}`, "trade.progress", "days") };
    const { sailed, covered } = turn.calculate("trade.progress", left);
    refuseUnless(count(sailed) > 0, "A stretch takes at least a day.");
    const days = count(sailed) + navigate(state, turn, given.overcast);
    rollForTheWeeks(state, turn, count(sailed));
    spendDaysAtSea(state, turn, days, given.eat);
    cover(state, covered.value);
    passage.days = Math.max(passage.days - count(sailed), 1);
    if (!sign(passage.miles)) arrive(state, turn, { size: passage.destination, place: passage.place }, true);
    return `Sailed ${covered.text} in ${counted(days, "day")}.`;
  },

  landfall(state, given, turn) {
    const { size, place } = readPort("trade.merchants", "port", given);
    const { place: bound } = passageOf(state);
    const delivered = given.delivered === "yes";
    const isElsewhere = place && charted(bound) && !isSamePort(place, bound);
    refuseUnless(
      !delivered || !isElsewhere,
      `She was bound for ${nameOf(bound)}. Choose that, or untick this.`,
      "delivered",
    );
    spendDaysAtSea(state, turn, 0);
    // A port that is off the chart can be chosen only by its size.
    const isBoundOffTheChart = delivered && !charted(bound);
    arrive(state, turn, { size, place: place ?? (isBoundOffTheChart ? bound : undefined) }, delivered);
    return "She was brought into port.";
  },
};
