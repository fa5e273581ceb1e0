import { counted } from "../../../desk/amounts.js";
import * as Rules from "../../../desk/rules.js";
import { refuseUnless } from "../../../desk/rules.js";
import { Refusal } from "../../../engine/refusal.js";
import { harborFaults, harborLosses, lostPort, rollHarbor, rollOutward } from "../shared/harbor.js";
import { money } from "../shared/measures.js";

/** @import { Actions } from "../../../desk/record.js" */
/** @import { Given } from "../../../engine/engine.js" */
/** @import { Harbor } from "../shared/harbor.js" */

/**
 * `weeks` is absent until the GM says how many have come. A player's copy has `known`, and no harbor.
 * `wanted` is the key of the port that a link asked for, until it is rolled.
 * @typedef {{harbor: Harbor | null, given: Given, weeks?: number, known?: unknown, wanted?: string}} PortCall
 */

/** @returns {PortCall} */
export const fresh = () => ({ harbor: null, given: {} });

/** @param {PortCall} state */
export const faults = ({ harbor }) => (harbor ? harborFaults(harbor) : []);

/** @param {PortCall} state */
export const losses = ({ harbor, given }) => [...harborLosses(harbor), ...lostPort(given, "port")];

/** @type {Actions<PortCall>} */
export const actions = {
  roll(state, given, turn) {
    const harbor = rollHarbor(turn, given);
    harbor.outward = rollOutward(turn, harbor, given);
    state.given = { ...given, port: harbor.size };
    state.harbor = harbor;
    delete state.weeks;
    delete state.wanted;
    return `Rolled ${harbor.place?.name ?? "the port"}: ${counted(harbor.sellers.length, "seller")}, ${counted(harbor.buyers.length, "buyer")}.`;
  },

  weeks(state, given) {
    state.weeks = Number(Rules.readField("trade.weeks", given));
    return `The players' link now covers ${counted(state.weeks, "week")}.`;
  },

  sold({ harbor }, given) {
    if (!harbor) throw new Refusal("Roll the port first.");
    const seller = harbor.sellers[Number(given.index)];
    if (!seller) throw new Refusal("That seller is gone.");
    const loads = Number(Rules.readField("trade.loads", given));
    refuseUnless(loads <= seller.loads, `This seller has only ${counted(seller.loads, "load")}.`, "loads");
    seller.loads -= loads;
    return `Struck off ${counted(loads, "load")} at ${money(seller.price)}.`;
  },
};
