// The part of a form that takes places by name, and shows what they fill in.

import { all, fill, make } from "../core/page.js";
import { fillingFrom } from "./by-name.js";
import { placeOptions } from "./place-choice.js";
import { Refusal } from "./refusal.js";

/** @import { Filling } from "./by-name.js" */
/** @import { Signature } from "./engine.js" */
/** @import { World } from "./world.js" */

export class FormPlaces {
  /** The fields that show what the names give, and not what was typed. @type {Set<string>} */
  filled = new Set();
  /** The lists that are no input of the calculator's own. @type {string[]} */
  extra = [];
  hint = make("p", { class: "hint places" });

  /** @param {HTMLElement} form @param {Signature} signature @param {World} world */
  constructor(form, { inputs, roles = {}, fillings = [] }, world) {
    this.form = form;
    this.world = world;
    this.fillings = fillings;
    const fields = all(".inputs", form)[0];
    for (const [role, label] of Object.entries(roles)) {
      const slot = inputs.find((each) => each.name === role);
      const control = this.control(role);
      if (slot && control) {
        fill(control, placeOptions(world, control.value, slot));
        continue;
      }
      const list = make("label", {}, label, " ", make("select", { name: role }, placeOptions(world, "")));
      const served = this.fields.find((each) => each.roles.includes(role));
      if (served) this.control(served.input)?.closest("label")?.before(list);
      else fields.append(list);
      this.extra.push(role);
    }
    // Both ends go first, to share a line even on a phone.
    for (const { roles, input } of this.fields.filter((each) => each.kind === "distance")) {
      fields.prepend(...[...roles, input].flatMap((name) => this.control(name)?.closest("label") ?? []));
    }
    fields.after(this.hint);
  }

  /** @param {string} name */
  control(name) {
    const controls = /** @type {HTMLInputElement[]} */ (all("input[name], select[name]", this.form));
    return controls.find((each) => each.name === name);
  }

  /** Those that fill a field which can also be typed in. */
  get fields() {
    return this.fillings.filter((each) => !each.roles.includes(each.input) && this.control(each.input));
  }

  /** None, unless each of its roles names one. @param {Filling} filling */
  placesOf({ roles }) {
    const places = roles.flatMap((role) => this.world.byKey.get(this.control(role)?.value ?? "") ?? []);
    return places.length === roles.length ? places : [];
  }

  /** Null if the names give nothing, and blank if the calculator will say why not. @param {Filling} filling */
  given(filling) {
    const places = this.placesOf(filling);
    try {
      return places.length ? fillingFrom(filling, places, this.world) : null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { value: "", text: "", working: "" };
    }
  }

  /** @param {Filling} filling */
  show(filling) {
    const found = this.given(filling);
    const control = /** @type {HTMLInputElement} */ (this.control(filling.input));
    this.filled.delete(filling.input);
    if (!found) return;
    this.filled.add(filling.input);
    control.value = found.value;
    const unit = control.nextElementSibling;
    if (unit instanceof HTMLSelectElement) unit.selectedIndex = 0;
  }

  /** @param {URLSearchParams} linked in which a field is blank if the names filled it */
  follow(linked) {
    for (const filling of this.fields) if (!linked.get(filling.input)) this.show(filling);
  }

  /** @param {EventTarget | null} target */
  changed(target) {
    for (const filling of this.fields) {
      const field = this.control(filling.input)?.closest("label");
      if (filling.roles.some((role) => this.control(role) === target)) this.show(filling);
      else if (target instanceof Node && field?.contains(target)) this.giveWayToTyping(filling);
    }
  }

  /** A list that only served this field would now mislead. @param {Filling} filling */
  giveWayToTyping(filling) {
    this.filled.delete(filling.input);
    for (const role of filling.roles.filter((each) => this.extra.includes(each))) {
      /** @type {HTMLInputElement} */ (this.control(role)).value = "";
    }
  }

  /** What the calculator is given, beyond and in place of the fields. */
  get values() {
    const names = this.extra.map((role) => [role, this.control(role)?.value ?? ""]);
    return Object.fromEntries([...names, ...[...this.filled].map((input) => [input, ""])]);
  }

  explain() {
    const sentences = this.fillings.flatMap((filling) => this.sentence(filling) || []);
    this.hint.textContent = [...new Set(sentences)].join(" ");
  }

  /** @param {Filling} filling */
  sentence(filling) {
    const [place] = this.placesOf(filling);
    if (!place || filling.kind === "has") return "";
    const found = this.given(filling);
    if (filling.kind === "distance") {
      return found?.text && this.filled.has(filling.input) ? `${found.working}: ${found.text}.` : "";
    }
    const fact = this.world.facts[filling.fact].label.toLowerCase();
    return found
      ? `${place.name}: ${fact} ${found.text.toLowerCase()}.`
      : `${place.name} has no set ${fact}.`;
  }
}
