// What a saved record holds that the rules no longer have. The player says what each counts as now.

import * as Rules from "./rules.js";

/** @import { Given } from "../engine/engine.js" */
/** @import { Value } from "../engine/formats.js" */
/** @import { Slot } from "../engine/inputs.js" */
/** @import { Actions } from "./record.js" */
/** @import { Tool } from "./registry.js" */

/**
 * One place in a state. Those with the same `id` are asked about once.
 * @typedef {object} Loss
 * @property {string} id
 * @property {string} what such as "The gun “saker”"
 * @property {[key: string, words: string][]} options
 * @property {(key: string) => void} replace changes the state that it was found in
 * @property {string} [place] its key, if it is a place of the world. The record has all that it needs of it, so play need not wait
 */

export const REPLACE = "replaceLost";
/** The option of doing without. */
export const NOTHING = "(none)";

/**
 * `holder[property]`, if that is a row which the table no longer has.
 * @param {string} table @param {string} noun @param {Value} holder @param {string | number} property
 * @returns {Loss[]}
 */
export function lostRow(table, noun, holder, property) {
  const key = holder?.[property];
  if (!key || Rules.hasRow(table, key)) return [];
  const what = `The ${noun} “${Rules.keyInWords(key)}”`;
  /** @param {string} chosen */
  const replace = (chosen) => void (holder[property] = chosen);
  return [{ id: `${table}.${key}`, what, options: Rules.rowOptions(table), replace }];
}

/**
 * The numbers in `counts` whose inputs have gone. Each may be added to that of another row.
 * @param {Given} counts @param {Slot[]} inputs @param {string} none the words for doing without
 * @returns {Loss[]}
 */
export function lostCounts(counts, inputs, none) {
  const known = inputs.map((slot) => slot.name);
  /** @type {Loss["options"]} */
  const others = inputs.filter(Rules.rowOf).map((slot) => [slot.name, slot.label]);
  const lost = Object.keys(counts).filter((name) => !known.includes(name) && Number(counts[name]) > 0);
  return lost.map((name) => ({
    id: name,
    what: `The ${Rules.keyInWords(name)} (${counts[name]})`,
    options: [...others, [NOTHING, none]],
    replace(chosen) {
      if (chosen !== NOTHING) counts[chosen] = `${Number(counts[chosen] ?? 0) + Number(counts[name])}`;
      delete counts[name];
    },
  }));
}

/** @param {Loss[]} losses */
export const distinct = (losses) => [...new Map(losses.map((loss) => [loss.id, loss])).values()];

/** Places are asked about once nothing else is lost. @param {Loss[]} losses */
export function mostPressing(losses) {
  const ofTheRules = losses.filter((loss) => !loss.place);
  return ofTheRules.length ? ofTheRules : losses;
}

/** The name of the field that asks about it. @param {Loss} loss */
export const fieldOf = (loss) => `lost-${loss.id.replace(/\W/g, "-")}`;

/** A tool's own actions, and the one that answers for its losses.
 * @param {Pick<Tool, "actions" | "losses" | "afterLosses">} tool @returns {Actions<Value>} */
export const actionsOf = (tool) => ({
  ...tool.actions,
  [REPLACE](state, given) {
    const losses = mostPressing(tool.losses?.(state) ?? []);
    Rules.refuseUnless(losses.length > 0, "The rules have everything that this needs.");
    const said = distinct(losses).map((loss) => {
      const option = loss.options.find(([key]) => key === given[fieldOf(loss)]);
      Rules.refuseUnless(Boolean(option), "Choose what this counts as now.", fieldOf(loss));
      const isAName = loss.place && option?.[0] !== NOTHING;
      return `${loss.what}: now ${isAName ? option?.[1] : option?.[1].toLowerCase()}.`;
    });
    for (const loss of losses) loss.replace(String(given[fieldOf(loss)]));
    tool.afterLosses?.(state);
    return said.join(" ");
  },
});
