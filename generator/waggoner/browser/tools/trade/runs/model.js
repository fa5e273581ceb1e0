// What the party has chosen: the port to sail from, the order of the ranking, and the voyage's own inputs.

import * as Rules from "../../../desk/rules.js";
import * as Formats from "../../../engine/formats.js";
import { Refusal } from "../../../engine/refusal.js";
import { world } from "../shared/ports.js";
import { VOYAGE } from "../shared/sample.js";

/** @import { Slot } from "../../../engine/inputs.js" */

/** @typedef {Record<string, string>} Choices by the names of their fields */

/** The two choices that are not passed to the voyage as they stand. No input can have a name like the second. */
export const ORIGIN = "origin";
export const ORDER = "rank-by";

export const fresh = () => ({ given: {} });

export function theWorld() {
  const seas = world();
  if (!seas) throw new Refusal("There are no ports to rank. The GM lists them in world.yaml.");
  return seas;
}

/** Those that the party chooses. The ports fill the rest. */
export function inputs() {
  const filled = Rules.fillings(VOYAGE).map(({ input }) => input);
  return Rules.slots(VOYAGE, "inputs").filter((slot) => !filled.includes(slot.name));
}

/** Refuses a choice that can't be read. @param {Choices} choices @returns {Choices} */
export const assumptions = (choices) =>
  Object.fromEntries(inputs().map((slot) => [slot.name, Rules.read(slot, choices)]));

/** @param {Slot} slot @param {Choices} choices */
function isAllowed(slot, choices) {
  try {
    Rules.read(slot, choices);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/**
 * Every choice, with the usual one in place of any that the rules or the world no longer have.
 * `notes` say which those are.
 * @param {Choices} saved
 */
export function inForce(saved) {
  const notes = [];
  const wanted = saved[ORIGIN] ?? "";
  const origin = theWorld().find(wanted);
  if (wanted && !origin)
    notes.push(`The chart has no port “${Rules.keyInWords(wanted)}”, so these are the runs from every port.`);
  /** @type {Choices} */
  const choices = { [ORIGIN]: origin?.key ?? "", [ORDER]: saved[ORDER] === "risk" ? "risk" : "profit" };
  for (const slot of inputs()) {
    const { name, label, example, format } = slot;
    const isSaved = Object.hasOwn(saved, name);
    const stands = isSaved && isAllowed(slot, saved);
    choices[name] = stands ? saved[name] : Formats.plain(example, format);
    if (isSaved && !stands) {
      const was = Rules.keyInWords(saved[name]);
      notes.push(
        `${label}: the rules no longer allow “${was}”, so it is ${Formats.show(example, format)} here.`,
      );
    }
  }
  return { choices, notes };
}
