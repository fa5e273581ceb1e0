// A campaign's places, and the ways between them. rules/world.py is its twin.

import * as Exact from "./exact.js";
import * as Formats from "./formats.js";
import { asKey } from "./inputs.js";

/** @import { Num } from "./exact.js" */
/** @import { Format } from "./formats.js" */

/**
 * A `value` is what an input takes, and a `text` is for people. A place has only the facts that it gives.
 * @typedef {{key: string, name: string, facts: Record<string, {value: string, text: string}>, isSecret?: boolean}} Place
 * @typedef {{length: Num, stops: Place[]}} Way its stops are both ends, and all between
 * @typedef {{singular: string, plural: string, facts: Record<string, {label: string, unit: string}>,
 *   format: Format, places: Place[], routes: [number, number, Num][]}} SentWorld
 * @typedef {{length: Num, count: number, number: number, last: number}} Reach
 */

/** @param {string} name */
const placeKey = (name) => asKey(name.normalize("NFC").replace(/[’‘]/g, "'").toLowerCase());

/** Ties go to the fewest stops, and then to the places that were written first. @param {Reach} one @param {Reach} other */
const isBefore = (one, other) =>
  (Exact.compare(one.length, other.length) ||
    one.count - other.count ||
    one.number - other.number ||
    one.last - other.last) < 0;

export class World {
  /** @type {Map<Place, Map<Place, Way>>} */
  #ways = new Map();

  /** @param {SentWorld} sent */
  constructor({ singular, plural, facts, format, places, routes }) {
    this.singular = singular;
    this.plural = plural;
    this.facts = facts;
    this.format = format;
    this.places = places;
    this.byKey = new Map(places.map((place) => [place.key, place]));
    /** By each place's number. @type {[number, Num][][]} */
    this.neighbors = places.map(() => []);
    for (const [start, end, length] of routes) {
      this.neighbors[start].push([end, length]);
      this.neighbors[end].push([start, length]);
    }
  }

  /** @param {string} name or key */
  find(name) {
    return this.byKey.get(name) ?? this.byKey.get(placeKey(name)) ?? null;
  }

  /** @param {Num} length */
  distance(length) {
    return { value: Formats.plain(length, this.format), text: Formats.show(length, this.format) };
  }

  /** To each place that can be reached, nearest first, and so starting with itself. @param {Place} start */
  waysFrom(start) {
    const ways = this.#ways.get(start) ?? this.#findWays(start);
    this.#ways.set(start, ways);
    return ways;
  }

  /** @param {Place} start */
  #findWays(start) {
    /** @type {Map<Place, Way>} */
    const ways = new Map();
    const first = this.places.indexOf(start);
    /** The best reach so far of each place that has no way yet. @type {Map<number, Reach>} */
    const waiting = new Map([[first, { length: 0, count: 1, number: first, last: -1 }]]);
    while (waiting.size) {
      const next = [...waiting.values()].reduce((best, each) => (isBefore(each, best) ? each : best));
      waiting.delete(next.number);
      const place = this.places[next.number];
      const before = ways.get(this.places[next.last])?.stops ?? [];
      ways.set(place, { length: next.length, stops: [...before, place] });
      for (const [number, leg] of this.neighbors[next.number]) {
        const reach = {
          length: Exact.add(next.length, leg),
          count: next.count + 1,
          number,
          last: next.number,
        };
        const known = waiting.get(number);
        if (!ways.has(this.places[number]) && (!known || isBefore(reach, known))) waiting.set(number, reach);
      }
    }
    return ways;
  }
}
