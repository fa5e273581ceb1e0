// The assumptions of a route.

import { lostCounts } from "../../../desk/losses.js";
import * as Rules from "../../../desk/rules.js";
import * as Formats from "../../../engine/formats.js";
import * as Inputs from "../../../engine/inputs.js";
import { SamplingRun } from "../shared/sampling-run.js";

/** @import { Loss } from "../../../desk/losses.js" */
/** @import { Actions } from "../../../desk/record.js" */
/** @import { Given } from "../../../engine/engine.js" */
/** @import { Slot } from "../../../engine/inputs.js" */

/** @typedef {{given: Given}} Route */

export const VOYAGE = "trade.voyage";

/** @returns {Route} */
export const fresh = () => ({ given: {} });

export const inputs = () => Rules.slots(VOYAGE, "inputs");

/** @param {Route} route @returns {Given} */
export function assumptions({ given }) {
  const usual = (/** @type {Slot} */ slot) => Formats.plain(slot.example, slot.format);
  return Object.fromEntries(inputs().map((slot) => [slot.name, given[slot.name] ?? usual(slot)]));
}

/** The saved options and extra hands that the rules no longer have. @param {Route} route @returns {Loss[]} */
export function losses({ given }) {
  const saved = inputs().filter((slot) => slot.options.length && given[slot.name] !== undefined);
  const lost = saved.filter((slot) => !slot.options.some(([key]) => key === Formats.keyOf(given[slot.name])));
  const choices = lost.map(({ name, label, options }) => ({
    id: name,
    what: `${label}, which was “${Rules.keyInWords(String(given[name]))}”`,
    options,
    replace: (/** @type {string} */ chosen) => void (given[name] = chosen),
  }));
  return [...choices, ...lostCounts(given, inputs(), "Left ashore")];
}

/** Such as "Distance: 300 miles". @param {Slot} slot @param {Given} given */
export function inWords(slot, given) {
  const value = Inputs.read(Formats.keyOf(given[slot.name]), slot);
  return `${slot.label}: ${Formats.show(value, slot.format)}`;
}

/** @param {Route} state @param {Given} changes */
function keep(state, changes) {
  const before = assumptions(state);
  const after = assumptions({ given: { ...before, ...changes } });
  Rules.refuseUnless(!losses({ given: after }).length, "The rules no longer have that choice.");
  const changed = inputs().filter(({ name }) => after[name] !== before[name]);
  const words = changed.map((slot) => inWords(slot, after));
  state.given = after;
  return words.length ? `${words.join("; ")}.` : "Ran it again.";
}

/** @type {Actions<Route>} */
export const actions = {
  /** Whatever is not given stays as it was. */
  assume(state, given) {
    const words = keep(state, given);
    new SamplingRun(0).play(Rules.sampler(VOYAGE, state.given), 0); // refuses what she can't sail
    return words;
  },
};
