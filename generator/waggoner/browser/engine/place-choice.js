// The options of a list that takes a place by its name.

import { make } from "../core/page.js";

/** @import { Slot } from "./inputs.js" */
/** @import { World } from "./world.js" */

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** @param {string} words */
const capitalized = (words) => words.replace(/^./u, (first) => first.toUpperCase());

/**
 * The world's places by name, with keys for values. After them come the input's own options, if it is given.
 * Otherwise they follow a blank.
 * @param {World} world @param {string} chosen @param {Slot} [slot]
 */
export function placeOptions(world, chosen, slot) {
  const option = (/** @type {string[]} */ [value, words]) =>
    make("option", { value, selected: value === chosen }, words);
  const places = [...world.places]
    .sort((one, other) => byName(one.name, other.name))
    .map((place) => option([place.key, place.name]));
  if (!slot) return [option(["", "—"]), ...places];
  const fact = Object.values(world.facts)[0].label.toLowerCase();
  return [
    make("optgroup", { label: capitalized(world.plural) }, places),
    make("optgroup", { label: `Any ${world.singular}, by ${fact}` }, slot.options.map(option)),
  ];
}
