// Fields that take a port by name, and say what the name fills in.

import { all, make } from "../../../core/page.js";
import { inputField } from "../../../desk/controls.js";
import * as Rules from "../../../desk/rules.js";
import { placeOptions } from "../../../engine/place-choice.js";
import { distance } from "./measures.js";
import { charted, courseBetween, viaInWords, world } from "./ports.js";

/** @import { Slot } from "../../../engine/inputs.js" */
/** @import { Place } from "../../../engine/world.js" */

/** With a world, its ports come before the sizes. @param {Slot} slot @param {{label?: string, value?: unknown}} options */
export function portChoice(slot, { label = slot.label, value }) {
  const seas = /** @type {NonNullable<ReturnType<typeof world>>} */ (world());
  const chosen = String(value ?? slot.default?.value ?? slot.example);
  return make("label", {}, label, make("select", { name: slot.name }, placeOptions(seas, chosen, slot)));
}

/** @param {string} calculator @param {string} input @param {{label?: string, value?: string}} options */
export const portField = (calculator, input, options) =>
  world() ? portChoice(Rules.input(calculator, input), options) : inputField(calculator, input, options);

/** Such as "Highwater: large port, duty 12%." @param {Place} place */
function factsInWords({ name, facts }) {
  const duty = facts.duty ? `, duty ${facts.duty.text}` : "";
  return `${name}: ${facts.size.text.toLowerCase()} port${duty}.`;
}

/** @param {Place} from @param {Place} to @param {string} typed */
function courseInWords(from, to, typed) {
  const course = courseBetween(from, to);
  if (from === to) return `Both ends are ${from.name}. Choose another port, or type the miles.`;
  if (!course) return `No known route leads from ${from.name} to ${to.name}. Type the miles.`;
  const words = `${from.name} to ${to.name}${viaInWords(course.via)}: ${distance(course.miles)}.`;
  return [course.miles, ""].includes(typed.trim()) ? words : `${words} The miles typed are used instead.`;
}

/**
 * Says what a form's ports give, and fills in its miles when both ends have names.
 * @param {HTMLElement} form @param {string[]} lists the names of those that hold ports, from the first port to the last
 * @param {Place | null} [here] the first port, if the form does not ask for it
 */
export function explainingPorts(form, lists, here = null) {
  if (!world()) return form;
  const field = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (all(`[name=${name}]`, form)[0]);
  const hint = make("p", { class: "hint places", "aria-live": "polite" });
  const chosen = () => lists.map((name) => charted({ key: field(name).value }));
  const ends = () => (here ? [here, ...chosen()] : chosen());

  function explain() {
    const [from, to] = ends();
    const facts = [...new Set(chosen())].flatMap((place) => (place ? factsInWords(place) : []));
    hint.textContent = [...facts, from && to ? courseInWords(from, to, field("miles").value) : ""]
      .join(" ")
      .trim();
  }

  function fillIn() {
    const [from, to] = ends();
    if (from && to) field("miles").value = courseBetween(from, to)?.miles ?? "";
    explain();
  }

  for (const name of lists) field(name).addEventListener("change", fillIn);
  field("miles")?.addEventListener("input", explain);
  all(".inputs", form)[0].after(hint);
  explain();
  return form;
}
