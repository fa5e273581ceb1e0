// What a ledger holds that the rules or the chart no longer have.

import { lostCounts, lostRow, NOTHING } from "../../../../desk/losses.js";
import * as Rules from "../../../../desk/rules.js";
import { harborLosses, legLosses, lostPort } from "../../shared/harbor.js";
import { lostPlace } from "../../shared/ports.js";
import { hands, payroll } from "./state.js";

/** @import { Loss } from "../../../../desk/losses.js" */
/** @import { Ledger } from "./state.js" */

/** @param {object | null | undefined} holder @param {string} property */
const lostShip = (holder, property) => lostRow("trade.ships", "type of ship", holder, property);

/** @param {Ledger} state */
const lostParts = ({ ship, quote, crew, harbor, stay, passage }) => [
  ...lostShip(ship, "type"),
  ...lostShip(quote, "type"),
  ...lostShip(quote?.given, "ship"),
  ...lostCounts(crew, Rules.slots("trade.payroll", "inputs"), "Paid off"),
  ...lostPort(quote?.given, "port"),
  ...lostPlace(quote),
  ...harborLosses(harbor),
  ...stay.routes.flatMap(legLosses),
  ...legLosses(passage),
];

/** The journal keeps the old key, so her track needs to know the new one. @param {Ledger} state @param {Loss} loss @returns {Loss} */
const keepingHerTrack = (state, loss) => ({
  ...loss,
  replace(key) {
    loss.replace(key);
    if (loss.place && key !== NOTHING) state.renamed = { ...state.renamed, [loss.place]: key };
  },
});

/** @param {Ledger} state */
export const losses = (state) => lostParts(state).map((loss) => keepingHerTrack(state, loss));

/** @param {Ledger} state */
export function afterLosses(state) {
  if (!state.ship) return;
  payroll(state); // refuses if nobody is left
  state.health.sick = Math.min(state.health.sick, hands(state));
}
