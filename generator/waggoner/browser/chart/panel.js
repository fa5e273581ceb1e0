// Under the chart: what is known of one place, or what the calculators say of the way between two.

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
    const controls = /** @type {HTMLInputElement[]} */ (all(`.inputs [data-of="${name}"]`, this.element));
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
    for (const link of /** @type {HTMLAnchorElement[]} */ (all("[data-takes]", this.element))) {
      const roles = (link.dataset.takes ?? "").split(" ");
      link.hidden = roles.length !== places.length;
      if (!link.hidden) link.hash = asHash(roles, places);
    }
  }
}

/** @param {string[]} roles @param {(Place | null)[]} places */
export const asHash = (roles, places) =>
  roles
    .flatMap((role, number) => (places[number] ? `${role}=${encodeURIComponent(places[number].key)}` : []))
    .join("&");
