// A visit to a port: coming in, where she lies, and waiting.

import { counted, sum } from "../../../../desk/amounts.js";
import * as Rules from "../../../../desk/rules.js";
import { refuseUnless } from "../../../../desk/rules.js";
import { findCharterPort, harborLosses, rollHarbor, sizeInWords } from "../../shared/harbor.js";
import { charted, isSamePort, nameOf, portGiven, readPort, withPlace } from "../../shared/ports.js";
import { Bookkeeper } from "./bookkeeper.js";
import { needUnbooked, takeFreeCharts } from "./bookings.js";
import { reckonStay, reopenStay, spendTime, waitUntil } from "./days.js";
import { countFreshFood, restowFood } from "./health.js";
import { identityOf, rolledPorts, whatIsLeftOf } from "./port-calls.js";
import { basePrice, costOf, harborOf, newStay, nothingBooked, present, shipOf } from "./state.js";

/** @import { Actions } from "../../../../desk/record.js" */
/** @import { Turn } from "../../../../desk/turn.js" */
/** @import { Harbor } from "../../shared/harbor.js" */
/** @import { Named } from "../../shared/ports.js" */
/** @import { Ledger } from "./state.js" */

/** @param {Ledger} state @param {Turn} turn */
function chargeEntryAndDuty(state, turn) {
  const { declared: value } = state.stay;
  if (value === null) return;
  const { size, valuation, rate } = harborOf(state);
  const keeper = new Bookkeeper(state, turn);
  const entering = { port: size, hull: shipOf(state).hull, days: 0 };
  const { entry } = turn.calculate("trade.port_fees", entering, { id: "entry", label: "Coming in" });
  keeper.chargeForVisit("entry", "Port entry", entry.value);
  const duty = value === "0" ? "0" : turn.calculate("trade.duty", { value, valuation, rate }).duty.value;
  keeper.chargeForVisit("duty", "Customs duty", duty);
}

/** @param {Ledger} state @param {Turn} turn */
function chargePilot(state, turn) {
  new Bookkeeper(state, turn).chargeForVisit(
    "pilot",
    "Pilot",
    state.stay.pilot ? harborOf(state).pilot : "0",
  );
}

/** @param {Ledger} state @param {Turn} turn */
function chargeTowage(state, turn) {
  const towed = { port: harborOf(state).size, hull: shipOf(state).hull, days: 0, tow: true };
  const owner = { id: "towage", label: "The tow" };
  const fee = state.stay.tow ? turn.calculate("trade.port_fees", towed, owner).towage.value : "0";
  new Bookkeeper(state, turn).chargeForVisit("towage", "Towage", fee);
}

/** @param {Ledger} state @param {Turn} turn @param {{size: string, place?: Named}} port
 * @param {boolean} delivered false if it is not where she was bound */
export function arrive(state, turn, { size, place }, delivered) {
  const { booked, lots, charts } = state;
  const keeper = new Bookkeeper(state, turn);
  const given = { port: portGiven(size, place), charisma: state.skills.charisma };
  const harbor = { ...withPlace(place), ...rollHarbor(turn, given) };
  keeper.mark("arrived", harbor.place && { at: harbor.place });
  if (delivered) keeper.receive("freight", "Freight, on delivery", booked.balance);
  const declared = sum(...lots.map((lot) => costOf(basePrice(lot), lot.loads)));
  state.harbor = harbor;
  state.passage = null;
  state.stay = { ...newStay(), unload: booked.freight, declared };
  state.booked = nothingBooked();
  state.charts = { onward: 0, kept: charts.kept + charts.onward };
  state.runs = {};
  state.health.hungry = 0;
  chargeEntryAndDuty(state, turn);
  restowFood(state);
  countFreshFood(state, { landed: true });
  reckonStay(state, turn);
  turn.note(place ? `Made port at ${nameOf(place)}.` : "Made port.");
}

/** @param {Ledger} state @param {Turn} turn @param {Named} place */
function namePort(state, turn, place) {
  harborOf(state).place = place;
  new Bookkeeper(state, turn).locate(place);
}

/** Where she lies in a named port, a prepared call must be of it, or of no port and its size.
 * @param {Harbor} here @param {Harbor} prepared @param {string} name the call's */
function needThisPort(here, prepared, name) {
  if (!here.place) return;
  const lies = `She lies at ${nameOf(here.place)}`;
  if (prepared.place) {
    const other = `“${name}” is a call at ${nameOf(prepared.place)}`;
    refuseUnless(isSamePort(here.place, prepared.place), `${lies}, and ${other}.`, "id");
  } else {
    const other = `which is ${sizeInWords(here)}, and the port of “${name}” is ${sizeInWords(prepared)}`;
    refuseUnless(prepared.size === here.size, `${lies}, ${other}.`, "id");
  }
}

/** @type {Actions<Ledger>} */
export const visitActions = {
  wait(state, _, turn) {
    waitUntil(state, state.stay.week + 1);
    spendTime(state, turn);
    return `Waited for the merchants of week ${state.stay.week}.`;
  },

  harbor(state, given, turn) {
    const { stay } = state;
    const { berthFree } = harborOf(state);
    const berth = given.berth === "yes";
    const dockers = Number(Rules.readField("trade.dockers", given));
    refuseUnless(!berth || berthFree, "No berth is vacant.", "berth");
    if (berth !== stay.berth || dockers !== stay.dockers) reopenStay(state, turn);
    stay.berth = berth;
    stay.dockers = dockers;
    if (stay.pilot !== (given.pilot === "yes")) {
      stay.pilot = !stay.pilot;
      chargePilot(state, turn);
    }
    if (stay.tow !== (given.tow === "yes")) {
      stay.tow = !stay.tow;
      chargeTowage(state, turn);
    }
    reckonStay(state, turn);
    const hired = dockers ? `, with ${counted(dockers, "docker")}` : "";
    return `She lies ${berth ? "at a berth" : "at anchor"}${hired}.`;
  },

  /** What has been rolled here stands. */
  locate(state, given, turn) {
    const harbor = harborOf(state);
    const place = present(readPort("trade.merchants", "port", given).place, "Choose a port by its name.");
    refuseUnless(!charted(harbor.place), `She lies at ${nameOf(harbor.place)}.`);
    namePort(state, turn, place);
    if (harbor.outward) findCharterPort(turn, harbor, harbor.outward);
    return `She lies at ${place.name}.`;
  },

  usePort(state, given, turn) {
    const { stay } = state;
    const found = rolledPorts(turn.recordsOf).find((record) => record.id === given.id);
    const record = present(found, "That port call is gone.");
    const call = identityOf(record);
    const here = harborOf(state);
    if (call === stay.call) return `She is already in “${record.name}”, and nothing changes.`;
    refuseUnless(
      harborLosses(record.state.harbor).every((loss) => loss.place),
      `The rules no longer have a size of port that “${record.name}” uses. Open that port call, and choose another.`,
    );
    needThisPort(here, record.state.harbor, record.name);
    needUnbooked(state);
    reopenStay(state, turn);
    const harbor = whatIsLeftOf(record, turn);
    state.harbor = harbor;
    if (here.place && !harbor.place) {
      harbor.place = here.place;
      if (charted(here.place)?.facts.duty) harbor.rate = here.rate;
      if (harbor.outward) findCharterPort(turn, harbor, harbor.outward);
    } else if (harbor.place && !here.place) {
      namePort(state, turn, harbor.place);
      turn.note(`She lies at ${nameOf(harbor.place)}.`);
    }
    Object.assign(stay, {
      call,
      routes: [],
      agentLots: 0,
      soldToBuyer: 0,
      berth: stay.berth && harbor.berthFree,
    });
    for (const lot of state.lots) lot.offer = null;
    if (harbor.outward) takeFreeCharts(state, harbor.outward);
    chargeEntryAndDuty(state, turn);
    if (stay.pilot) chargePilot(state, turn);
    if (stay.tow) chargeTowage(state, turn);
    reckonStay(state, turn);
    return `Using the port call “${record.name}”.`;
  },
};
