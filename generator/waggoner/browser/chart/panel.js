// With the chart: what is known of one place, or what the calculators say of the way between two.

import { all, fill, make } from "../core/page.js";
import { wayBetween } from "../engine/by-name.js";
import * as Engine from "../engine/engine.js";
import { signs } from "../engine/explanation.js";
import { placeOptions } from "../engine/place-choice.js";
import { Refusal } from "../engine/refusal.js";

/** @import { Place, World } from "../engine/world.js" */

/** @param {Place} place @param {World} world */
export const factsOf = (place, world) =>
  Object.entries(place.facts)
    .map(([name, { text }]) => `${world.facts[name].label}: ${text}.`)
    .join(" ");

export class Panel {
  /** @param {HTMLElement} figure @param {World} world */
  constructor(figure, world) {
    this.world = world;
    this.element = all(".chosen", figure)[0];
    /** Each place's page, by its key. @type {Map<string, string>} */
    this.pages = new Map(Object.entries(JSON.parse(figure.dataset.pages ?? "{}")));
    this.ends = /** @type {HTMLSelectElement[]} */ (all(".ends select", figure));
    for (const select of this.ends) fill(select, placeOptions(world, ""));
    /** What the calculators ask for, besides the places. */
    this.controls = /** @type {HTMLInputElement[]} */ (all(".inputs [data-of]", figure));
    this.usual = new Map(this.controls.map((control) => [control, control.value]));
  }

  /** Those that have been changed, by name. */
  get choices() {
    const changed = this.controls.filter((control) => control.value !== this.usual.get(control));
    return Object.fromEntries(changed.map(({ name, value }) => [name, value]));
  }

  /** @param {URLSearchParams} given */
  takeChoices(given) {
    for (const [control, usual] of this.usual) {
      control.value = given.get(control.name) ?? usual;
      control.value ||= usual; // a list is left empty by an option that it lacks
    }
  }

  /** @param {string} selector */
  #part(selector) {
    return all(selector, this.element)[0];
  }

  /** @param {Place[]} places none, one or two */
  show(places) {
    for (const each of all("[data-for]", this.element)) each.hidden = each.dataset.for !== `${places.length}`;
    const [first, second] = places;
    fill(
      this.#part(".summary"),
      first && !second && [make("b", {}, first.name), `. ${factsOf(first, this.world)}`],
    );
    fill(this.#part(".refusal"), second && this.#answer(first, second).join(" "));
    this.#link(places);
  }

  /** Scrolls toward the answer, but not so far that any of these is lost. @param {Element[]} kept */
  comeIntoView(kept) {
    const { scrollPaddingTop, scrollPaddingBottom } = getComputedStyle(document.documentElement);
    const answer = this.#part(kept.length > 1 ? "[role=status]" : ".onward");
    const hidden = answer.getBoundingClientRect().bottom - innerHeight + parseFloat(scrollPaddingBottom);
    const top = Math.min(...kept.map((each) => each.getBoundingClientRect().top));
    scrollBy(0, Math.max(0, Math.min(hidden, top - parseFloat(scrollPaddingTop))));
    // On a wide screen the chart stays in view, while this scrolls away with the table.
    scrollBy(0, Math.min(0, this.element.getBoundingClientRect().top - parseFloat(scrollPaddingTop)));
  }

  /** Gives the reasons for whatever has no answer. @param {Place} start @param {Place} end */
  #answer(start, end) {
    const outputs = /** @type {HTMLOutputElement[]} */ (all("output", this.element));
    /** @type {Set<string>} */
    const refusals = new Set();
    /** @template T @param {() => T} work */
    const attempt = (work) => {
      try {
        return work();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refusals.add(error.message);
        return null;
      }
    };
    const way = attempt(() => wayBetween(this.world, start, end));
    fill(this.#part(".summary"), way && `${way.working}.`);
    for (const name of new Set(outputs.map((output) => output.dataset.of ?? ""))) {
      const answer = attempt(() => Engine.calculate(name, this.#given(name, [start, end])));
      for (const output of outputs.filter((each) => each.dataset.of === name)) {
        const result = answer?.results[output.name];
        output.value = result?.text ?? "—";
        if (output.nextElementSibling) fill(output.nextElementSibling, signs(result?.marks ?? []));
      }
    }
    return [...refusals];
  }

  /** @param {string} name a calculator's @param {Place[]} places */
  #given(name, places) {
    const controls = this.controls.filter((control) => control.dataset.of === name);
    const roles = Object.keys(Engine.signature(name).roles ?? {});
    return Object.fromEntries([
      ...controls.map((control) => [control.name, control.value]),
      ...places.map((place, number) => [roles[number], place.key]),
    ]);
  }

  /** @param {Place[]} places */
  #link(places) {
    const written = places.filter((place) => this.pages.has(place.key));
    const pages = written.map((place) =>
      make("a", { href: this.pages.get(place.key) }, `About ${place.name}`),
    );
    fill(this.#part(".pages"), pages);
    const [first, second] = places;
    const isJoined = !second || (first !== second && this.world.waysFrom(first).has(second));
    for (const link of /** @type {HTMLAnchorElement[]} */ (all("[data-takes]", this.element))) {
      const roles = (link.dataset.takes ?? "").split(" ");
      link.hidden = roles.length !== places.length || !isJoined;
      if (!link.hidden) link.hash = asHash(roles, places, second && this.choices);
    }
  }
}

/** @param {string[]} roles @param {(Place | null)[]} places @param {Record<string, string>} choices */
export function asHash(roles, places, choices = {}) {
  const named = roles.flatMap((role, number) => (places[number] ? [[role, places[number].key]] : []));
  return named.length ? String(new URLSearchParams([...named, ...Object.entries(choices)])) : "";
}
