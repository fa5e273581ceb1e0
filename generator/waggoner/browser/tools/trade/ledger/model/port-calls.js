// Port calls that the GM rolled beforehand. The journal notes what is taken from one, so that it stays taken.

import { folded } from "../../../../desk/fold.js";
import { withdrawCharter } from "../../shared/harbor.js";
import { harborOf } from "./state.js";

/** @import { Entry, Saved } from "../../../../desk/record.js" */
/** @import { Turn } from "../../../../desk/turn.js" */
/** @import { Harbor } from "../../shared/harbor.js" */
/** @import { Ledger } from "./state.js" */

/** @typedef {{call: string, part: string, left: number}} Taking */

/** @param {Turn["recordsOf"]} find */
export const rolledPorts = (find) => find("port").filter((record) => record.state.harbor);

/** Rolling a record again makes another port of it. @param {Saved} record */
export function identityOf({ id, state }) {
  /** @type {Harbor} */
  const { sellers, pilot, wait, valuation, rate } = state.harbor;
  return [id, pilot, parseFloat(wait), valuation, rate, ...sellers.map((seller) => seller.price)].join(" ");
}

/** @type {(log: Entry[]) => Taking[]} */
const takingsIn = folded(/** @type {Taking[]} */ ([]), (takings, { items = [] }) => {
  const more = items.filter((item) => item.call);
  return more.length ? [...takings, ...more] : takings;
});

/** @param {Ledger} state @param {Turn} turn @param {string} part @param {number} left */
export function noteTaken(state, turn, part, left) {
  harborOf(state);
  if (state.stay.call) turn.write({ call: state.stay.call, part, left });
}

/** The port as this ship, and any other, has left it. @param {Saved} record @param {Turn} turn @returns {Harbor} */
export function whatIsLeftOf(record, turn) {
  const call = identityOf(record);
  const logs = [turn.log, ...turn.recordsOf("ledger").map((ledger) => ledger.log)];
  const takings = logs.flatMap((log) => takingsIn(log ?? [])).filter((taking) => taking.call === call);
  /** @param {string} part @param {number} rolled */
  const left = (part, rolled) =>
    Math.min(rolled, ...takings.filter((each) => each.part === part).map((each) => each.left));
  /** @type {Harbor} */
  const harbor = structuredClone(record.state.harbor);
  const { sellers, buyers, outward } = harbor;
  sellers.forEach((seller, index) => (seller.loads = left(`seller ${index}`, seller.loads)));
  harbor.buyers = buyers.slice(buyers.length - left("buyers", buyers.length));
  if (!outward) return harbor;
  outward.freight = left("freight", outward.freight);
  outward.passengers = left("passengers", outward.passengers);
  if (!left("charter", 1)) withdrawCharter(outward);
  return harbor;
}
