// The ledger's state, and the facts that both its actions and its view read from it.
// It holds no total of money: those are sums over the journal.

import { convert, count, counted, toNumber } from "../../../../desk/amounts.js";
import * as Rules from "../../../../desk/rules.js";
import { refuseUnless } from "../../../../desk/rules.js";
import { Refusal } from "../../../../engine/refusal.js";
import { capped } from "../../shared/measures.js";

/** @import { Given } from "../../../../engine/engine.js" */
/** @import { Harbor, Outward } from "../../shared/harbor.js" */
/** @import { Leg, Named } from "../../shared/ports.js" */

/**
 * @typedef {{type: string, hull: number, damage: number, worn: string, overhaulMiles: string, overhaulDays: number}} Ship
 * @typedef {{proceeds: string, rate: string, commission: string | null, number: number}} Offer
 * @typedef {{freight: number, balance: string, passengers: number, chartered: boolean, received: Record<string, string>}} Booked
 * @typedef {Leg & {days: number, unpaidDays: number, underWay?: number}} Passage `miles` and `days` are what is left
 * @typedef {{terms: string, count: number}} Run days or loads on the same terms, whose cost is rounded once
 */

/**
 * @typedef {object} Lot
 * @property {string} grade
 * @property {boolean} precious
 * @property {string} price the base price of a load
 * @property {number} loads
 * @property {string} cost the price agreed for the whole lot
 * @property {string} paid how much of that has left the purse
 * @property {string} hauled
 * @property {number} eaten weeks
 * @property {boolean} consigned
 * @property {Offer | null} offer
 */

/**
 * @typedef {object} Stay
 * @property {number} week the merchants of this week have come
 * @property {number} waited weeks of the stay that were spent waiting
 * @property {number} work days of it that were spent working
 * @property {number} days that have passed
 * @property {number} load loads that are yet to be stowed
 * @property {number} unload loads that are yet to be landed
 * @property {boolean} begun false until she does something here
 * @property {boolean} berth
 * @property {boolean} pilot
 * @property {boolean} tow
 * @property {number} dockers
 * @property {number} agentLots
 * @property {number} soldToBuyer
 * @property {string | null} declared the value of her goods on arrival, or null if she paid no entry
 * @property {Outward[]} routes the other destinations that she has asked about
 * @property {string} call the prepared port call that this port is, or ""
 */

/**
 * @typedef {object} Ledger
 * @property {Ship | null} ship
 * @property {string} name "" if she goes by her record's
 * @property {{type: string, price: string, refit: string, given: Given, place?: Named} | null} quote a used ship on offer
 * @property {Record<string, string>} crew as `trade.payroll` takes it
 * @property {Record<string, string>} skills
 * @property {boolean} guild
 * @property {number} day
 * @property {Lot[]} lots
 * @property {Booked} booked
 * @property {{onward: number, kept: number}} charts those for the next passage, and those of earlier ones
 * @property {{rations: number, loads: number, barrels: number}} stores as `trade.ledger_rations` counts them
 * @property {{stale: number, hungry: number, sick: number, points: number, recovery: number}} health `sick` and `points` of scurvy, and the rest in days
 * @property {{fishing: boolean, offshore: string}} orders which stand from week to week
 * @property {Record<string, Run>} runs
 * @property {Harbor | null} harbor
 * @property {Stay} stay
 * @property {(Passage & {charted: boolean}) | null} passage
 * @property {Record<string, string>} [renamed] the key that a port of her track has now, by the key that it had
 */

/** @returns {Stay} */
export const newStay = () => ({
  week: 0,
  waited: 0,
  work: 0,
  days: 0,
  load: 0,
  unload: 0,
  begun: false,
  berth: false,
  pilot: false,
  tow: false,
  dockers: 0,
  agentLots: 0,
  soldToBuyer: 0,
  declared: null,
  routes: [],
  call: "",
});

/** @returns {Booked} */
export const nothingBooked = () => ({
  freight: 0,
  balance: "0",
  passengers: 0,
  chartered: false,
  received: {},
});

/** @returns {Ledger} */
export const freshLedger = () => ({
  ship: null,
  name: "",
  quote: null,
  crew: {},
  skills: {},
  guild: false,
  day: 0,
  lots: [],
  booked: nothingBooked(),
  charts: { onward: 0, kept: 0 },
  stores: { rations: 0, loads: 0, barrels: 0 },
  health: { stale: 0, hungry: 0, sick: 0, points: 0, recovery: 0 },
  orders: { fishing: false, offshore: "" },
  runs: {},
  harbor: null,
  stay: newStay(),
  passage: null,
});

/** @template Part @param {Part | null | undefined} part @param {string} otherwise @returns {Part} */
export function present(part, otherwise) {
  if (part === null || part === undefined) throw new Refusal(otherwise);
  return part;
}

/** @param {Ledger} state */
export const shipOf = (state) => present(state.ship, "There is no ship yet.");

/** @param {Ledger} state */
export const harborOf = (state) => present(state.harbor, "She is not in port.");

/** @param {Ledger} state */
export const outwardOf = (state) => present(harborOf(state).outward, "Choose the next port first.");

/** @param {Ledger} state */
export const passageOf = (state) => present(state.passage, "She is not at sea.");

/** @param {Ledger} state @param {Given[string]} index */
export const lotAt = (state, index) => present(state.lots[Number(index)], "That lot is no longer aboard.");

/** @param {Ledger} state */
export const isBooked = ({ booked }) => booked.freight > 0 || booked.passengers > 0 || booked.chartered;

/** @param {Ledger} state */
export const shipFacts = (state) => Rules.calculate("trade.ship_facts", { ship: shipOf(state).type });

/** @param {Ledger} state */
export const payroll = (state) => Rules.calculate("trade.payroll", state.crew);

/** @param {Ledger} state @param {"all_hands" | "berthed" | "sharing"} which */
export const hands = ({ crew }, which = "all_hands") =>
  count(Rules.calculate("trade.ledger_company", crew)[which]);

/** @param {Ledger} state @param {"at_sea" | "in_port"} where */
export function mouths(state, where) {
  const given = { company: payroll(state).heads.value, passengers: state.booked.passengers };
  return count(Rules.calculate("trade.ledger_mouths", given)[where]);
}

/** How the rations aboard stand to so many days at sea. @param {Ledger} state */
export const rationsFor = (state, days = 0) =>
  Rules.calculate("trade.ledger_rations", {
    heads: mouths(state, "at_sea"),
    aboard: state.stores.rations,
    days,
  });

/** @param {Ledger} state */
export const daysOfFood = (state) => Math.floor(count(rationsFor(state).lasts));

/** A part day counts as a whole one. @param {string} weeks */
export const daysIn = (weeks) => Math.ceil(toNumber(convert(weeks, "trade.week", "trade.day")));

/** @param {Ledger} state */
export const carried = ({ lots, booked, stores }) =>
  lots.reduce((total, lot) => total + lot.loads, booked.freight + stores.loads);

/** @param {Ledger} state */
export function room(state) {
  if (state.booked.chartered) return 0;
  return Math.max(count(shipFacts(state).hold) - carried(state), 0);
}

/** @param {Ledger} state @param {number} loads */
export function needRoom(state, loads, remedy = "") {
  const free = room(state);
  const words = `That needs ${counted(loads, "load")}, and the hold has room for ${free}. ${remedy}`;
  refuseUnless(loads <= free, words.trim(), "loads");
}

/** The berths that are free, and the people who have none. @param {Ledger} state */
export function roomAboard(state) {
  const { crew, berths } = shipFacts(state);
  const { passengers } = state.booked;
  const given = { standard: crew.value, berths: berths.value, hands: hands(state, "berthed"), passengers };
  const { free, over } = Rules.calculate("trade.ledger_berths", given);
  return { free: count(free), over: count(over) };
}

/** @param {Ledger} state */
export const wornMiles = (state) => capped(shipOf(state).worn, "trade.upkeep", "miles");

/** @param {Ledger} state */
export function hullLeft(state) {
  const { hull, damage } = shipOf(state);
  const wear = count(Rules.calculate("trade.upkeep", { hull, miles: wornMiles(state) }).hull_lost);
  return Math.max(hull - damage - wear, 0);
}

/** @param {Ledger} state */
export const isStopped = (state) =>
  Rules.calculate("trade.ledger_stopped", { hull: hullLeft(state) }).stopped.value === "yes";

/** A lot's base price, less what has been eaten of it. @param {Lot} lot */
export const basePrice = (lot) =>
  Rules.calculate("trade.eaten_cargo", {
    value: lot.price,
    weeks: capped(`${lot.eaten}`, "trade.eaten_cargo", "weeks"),
  }).left.value;

/** @param {string} price @param {number} loads */
export const costOf = (price, loads) => Rules.calculate("trade.purchase", { price, loads }).cost.value;

/** @param {Lot} lot */
export const lotInWords = (lot) => `${counted(lot.loads, "load")} of ${lot.grade.toLowerCase()} goods`;
