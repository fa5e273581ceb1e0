// Turns the names of places into a calculator's inputs. calculator/by_name.py is its twin.

import { tidied } from "../core/spaces.js";
import * as Formats from "./formats.js";
import { optionOf } from "./inputs.js";
import { Refusal } from "./refusal.js";

/** @import { Slot } from "./inputs.js" */
/** @import { Step } from "./working.js" */
/** @import { Place, World } from "./world.js" */

/**
 * A role is a part that a place plays, such as origin. It may be an input too.
 * @typedef {{input: string, kind: "fact" | "has" | "distance", roles: string[], fact: string}} Filling
 * @typedef {{roles?: Record<string, string>, fillings?: Filling[]}} ByName each role's label, if there is a world
 */

/** Such as ", by way of Ayr, Bute and Cumbrae". @param {string[]} names */
export function byWayOf(names) {
  const parts = [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean);
  return parts.length ? `, by way of ${parts.join(" and ")}` : "";
}

/** @param {World} world @param {Place} start @param {Place} end @param {string} role of the end */
export function wayBetween(world, start, end, role = "") {
  const way = world.waysFrom(start).get(end);
  if (!way) throw new Refusal(`No known route leads from ${start.name} to ${end.name}.`, role);
  if (start === end)
    throw new Refusal(`Both ends are ${start.name}. Choose another ${world.singular}.`, role);
  const between = way.stops.slice(1, -1).map((place) => place.name);
  return {
    ...world.distance(way.length),
    unit: world.format.unit,
    working: `${start.name} to ${end.name}${byWayOf(between)}`,
  };
}

/** Null where the place does not give the fact. @param {Filling} filling @param {Place[]} places @param {World} world */
export function fillingFrom({ kind, roles, fact }, [place, end], world) {
  if (kind === "distance") return wayBetween(world, place, end, roles[1]);
  const isGiven = Object.hasOwn(place.facts, fact);
  if (kind === "has") return { value: Formats.keyOf(isGiven), text: "", unit: "", working: "" };
  const { label, unit } = world.facts[fact];
  return isGiven
    ? { ...place.facts[fact], unit, working: `the ${label.toLowerCase()} of ${place.name}` }
    : null;
}

/** Takes the names out of `texts`. @param {string[]} roles @param {Slot[]} inputs @param {World} world @param {Map<string, string>} texts */
function takeNames(roles, inputs, world, texts) {
  /** @type {Map<string, Place>} */
  const named = new Map();
  for (const role of roles) {
    const text = tidied(texts.get(role) ?? "");
    const slot = inputs.find((each) => each.name === role);
    if (!text || (slot && optionOf(text.toLowerCase(), slot) !== null)) continue;
    const place = world.find(text);
    const wanted = `a ${world.singular} of world.yaml${slot ? `, or ${slot.allowed}` : ""}`;
    if (!place) throw new Refusal(`${role} must be ${wanted}, not "${text.slice(0, 80)}".`, role);
    named.set(role, place);
    texts.delete(role);
  }
  return named;
}

/**
 * Whatever was typed for an input stands, so a name only fills what was left out.
 * @param {{inputs: Slot[]} & ByName} signature @param {World | null} world @param {Map<string, string>} texts
 */
export function withPlaces({ inputs, roles = {}, fillings = [] }, world, texts) {
  /** Which open the working. @type {Step[]} */
  const steps = [];
  if (!world) return { texts, steps };
  const named = takeNames(Object.keys(roles), inputs, world, texts);
  for (const filling of named.size ? fillings : []) {
    const slot = inputs.find((each) => each.name === filling.input);
    if (!slot || tidied(texts.get(slot.name) ?? "")) continue;
    const places = filling.roles.flatMap((role) => named.get(role) ?? []);
    if (places.length < filling.roles.length) {
      if (filling.kind !== "distance" || slot.default) continue;
      const names = `a ${world.singular}'s name for both ${filling.roles.join(" and ")}`;
      throw new Refusal(`${slot.name} is needed, or else ${names}.`, slot.name);
    }
    const found = fillingFrom(filling, places, world);
    if (!found) continue;
    const { value, text, unit, working } = found;
    texts.set(slot.name, `${value} ${unit}`.trim());
    if (text)
      steps.push({
        name: slot.name,
        label: slot.label,
        value,
        text,
        working,
        dice: [],
        marks: [],
        parts: [],
      });
  }
  return { texts, steps };
}
