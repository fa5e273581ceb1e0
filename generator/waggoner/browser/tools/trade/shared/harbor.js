// Rolls a port, for the port call and for the ledger.

import { count, sign, yes } from "../../../desk/amounts.js";
import { lostRow } from "../../../desk/losses.js";
import * as Rules from "../../../desk/rules.js";
import { charted, farthestWithin, lostPlace, readLeg, readPort, withPlace } from "./ports.js";

/** @import { Turn } from "../../../desk/turn.js" */
/** @import { Given } from "../../../engine/engine.js" */
/** @import { Leg, Named } from "./ports.js" */

/**
 * Money and distances are exact text, so that they mean the same under any house rules.
 * @typedef {{week: number, grade: string, price: string, loads: number, precious: boolean, commission: string | null}} Seller
 * @typedef {Leg & {passengers: number, freight: number, charter: string | null, charterTo?: Leg,
 *   charts: {needed: number, found: number, cost: string}}} Outward `charter` is the range of one
 * @typedef {{size: string, place?: Named, sellers: Seller[], buyers: number[], berthFree: boolean, pilot: string, wait: string,
 *   valuation: string, rate: string, outward: Outward | null}} Harbor
 */

const HARBOR_MASTER = { id: "harbor-master", label: "The harbor master" };
const PILOT = { id: "pilot", label: "The pilot" };
const CUSTOMS = { id: "customs", label: "Customs" };
const CHART_SELLER = { id: "chart-seller", label: "The chart seller" };
const TRAVELLERS = { id: "travellers", label: "Travellers" };
const SHIPPERS = { id: "shippers", label: "Shippers" };
const CHARTERERS = { id: "charterers", label: "Charterers" };

/** @param {{size: string}} harbor */
export const sizeInWords = (harbor) => Rules.rowName("trade.ports", harbor.size).toLowerCase();

/** The week in which each merchant comes. @param {Turn} turn @param {Given} given @param {string} label */
function rollMerchants(turn, given, label) {
  const merchants = count(turn.calculate("trade.merchants", given, { id: label, label }).count);
  // Refuses a crowd before room is made for it.
  Rules.calculate("trade.arrivals", { merchants });
  return Array.from({ length: merchants }, (_, index) =>
    count(Rules.calculate("trade.arrivals", { merchants, place: index + 1 }).week),
  );
}

/** @param {Turn} turn @param {string} port @param {number} week @param {{id: string, label: string}} owner @returns {Seller} */
export function rollSeller(turn, port, week, owner) {
  const { grade, price, loads, precious } = turn.calculate("trade.offer", { port }, owner);
  return {
    week,
    grade: grade.text,
    price: price.value,
    loads: count(loads),
    precious: yes(precious),
    commission: null,
  };
}

/** Everything that does not depend on where the ship goes next. @param {Turn} turn @param {Given} given @returns {Harbor} */
export function rollHarbor(turn, given) {
  const { size, place } = readPort("trade.merchants", "port", given);
  const dealing = { ...given, port: size };
  const sellers = rollMerchants(turn, dealing, "Sellers").map((week, index) =>
    rollSeller(turn, size, week, { id: `seller-${index + 1}`, label: `Seller ${index + 1}` }),
  );
  const buyers = rollMerchants(turn, dealing, "Buyers");
  const berthFree = yes(turn.calculate("trade.berth", {}, HARBOR_MASTER).found);
  const pilot = turn.calculate("trade.pilot", {}, PILOT).fee.value;
  const wait = turn.calculate("trade.inspection", given, CUSTOMS).hours.text;
  const { valuation, rate } = turn.calculate("trade.inspector", place ? { port: place.key } : {}, CUSTOMS);
  return {
    size,
    ...withPlace(place),
    sellers,
    buyers,
    berthFree,
    pilot,
    wait,
    valuation: valuation.value,
    rate: rate.value,
    outward: null,
  };
}

/** @param {Turn} turn @param {string} port @param {string} miles */
export function rollCharts(turn, port, miles) {
  const { needed, found, cost } = turn.calculate("trade.charts", { port, miles }, CHART_SELLER);
  return { needed: count(needed), found: count(found), cost: cost.value };
}

/** @param {Turn} turn @param {string} origin @param {Given} given */
export const rollPassengers = (turn, origin, given) =>
  count(turn.calculate("trade.passengers", { ...given, origin }, TRAVELLERS).seeking);

/** Names the port that a charter on offer is bound for, if the chart has one. @param {Turn} turn @param {Harbor} harbor @param {Outward} outward */
export function findCharterPort(turn, { place }, outward) {
  if (!outward.charter || outward.charterTo || !charted(place)) return;
  const farthest = farthestWithin(place, outward.charter);
  if (farthest) outward.charterTo = farthest;
  else turn.note("No port of the chart is within the charter's range, so the GM says where it is bound.");
}

/** @param {Turn} turn @param {Harbor} harbor @param {Given} given @returns {Outward} */
export function rollOutward(turn, harbor, given) {
  const { size, place } = harbor;
  const leg = readLeg(place, given);
  const passengers = rollPassengers(turn, size, { ...given, destination: leg.destination });
  const freight = count(turn.calculate("trade.freight_offer", given, SHIPPERS).loads);
  const offer = turn.calculate("trade.charter_offer", {}, CHARTERERS);
  const charter = yes(offer.offered) ? offer.range.value : null;
  const outward = { ...leg, passengers, freight, charter, charts: rollCharts(turn, size, leg.miles) };
  findCharterPort(turn, harbor, outward);
  return outward;
}

/** The same work on offer, but bound elsewhere. @param {Outward} outward @param {Leg} leg @returns {Outward} */
export function redirected(outward, leg) {
  const work = { ...outward };
  delete work.place;
  delete work.via;
  return { ...work, ...leg };
}

/** @param {Outward} outward */
export function withdrawCharter(outward) {
  outward.charter = null;
  delete outward.charterTo;
}

/** @param {object | null | undefined} holder @param {string} property */
export const lostPort = (holder, property) => lostRow("trade.ports", "size of port", holder, property);

/** @param {Pick<Leg, "destination" | "place"> | null | undefined} leg */
export const legLosses = (leg) => [...lostPort(leg, "destination"), ...lostPlace(leg)];

/** @param {Harbor | null} harbor */
export const harborLosses = (harbor) => [
  ...lostPort(harbor, "size"),
  ...lostPlace(harbor),
  ...legLosses(harbor?.outward),
  ...legLosses(harbor?.outward?.charterTo),
];

/** What is impossible about a port. @param {Harbor} harbor */
export function harborFaults({ sellers, pilot, valuation, rate, outward }) {
  const charts = outward?.charts ?? { needed: 0, found: 0, cost: "0" };
  const commissions = sellers.map((seller) => seller.commission ?? "0");
  const prices = [
    pilot,
    valuation,
    rate,
    charts.cost,
    ...commissions,
    ...sellers.map((seller) => seller.price),
  ];
  const numbers = [outward?.freight ?? 0, outward?.passengers ?? 0, ...sellers.map((seller) => seller.loads)];
  const faults = [];
  if (prices.some((price) => sign(price) < 0)) faults.push("A price or a rate can't be less than nothing.");
  if (numbers.some((number) => number < 0)) faults.push("Loads and passengers can't be fewer than none.");
  if (charts.found > charts.needed) faults.push("No more charts can be found than are needed.");
  return faults;
}
