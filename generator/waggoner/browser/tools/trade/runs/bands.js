// Too many courses can't all be played. They are put in bands of like ones, a scout is played from each,
// and the other courses are tried where the scouts did best.

import { toNumber } from "../../../desk/amounts.js";
import * as Exact from "../../../engine/exact.js";

/** @import { Course } from "./courses.js" */

/**
 * `near` is the band itself, and those of the next shorter and longer courses between the same kinds of port.
 * @typedef {{scout: Course, others: Course[], near: Band[]}} Band
 */

/** A band's longest course is at most this many times its shortest. */
const SPAN = 1.2;

/** @param {Course} course */
const lengthOf = ({ length }) => Exact.approximate(length);

/** @param {Course} course */
const dutyOf = ({ runs }) => toNumber(runs[0].destination.facts.duty?.value ?? "0");

/** @param {Course} course */
function familyOf({ runs: [{ origin, destination }] }) {
  return [origin.facts.size?.value, destination.facts.size?.value, Boolean(destination.facts.duty)].join();
}

/** @param {Course[]} family @returns {Band[]} */
function bandsOfFamily(family) {
  /** @type {Course[][]} */
  const groups = [];
  for (const course of family.sort((one, other) => lengthOf(one) - lengthOf(other))) {
    const last = groups.at(-1);
    if (last && lengthOf(course) <= SPAN * lengthOf(last[0])) last.push(course);
    else groups.push([course]);
  }
  /** @type {Band[]} */
  const bands = groups.map((group) => {
    // A scout that paid a high duty would hide the better courses behind it.
    const byDuty = group.map((course) => ({ course, duty: dutyOf(course) }));
    const [scout, ...others] = byDuty.sort((one, other) => one.duty - other.duty).map(({ course }) => course);
    return { scout, others, near: [] };
  });
  bands.forEach((band, place) => (band.near = bands.slice(Math.max(place - 1, 0), place + 2)));
  return bands;
}

/** Pauses after each family. @param {Course[]} courses @returns {Generator<void, Band[]>} */
export const bandsOf = function* (courses) {
  /** @type {Map<string, Course[]>} */
  const families = new Map();
  for (const course of courses) {
    const key = familyOf(course);
    const family = families.get(key) ?? [];
    family.push(course);
    families.set(key, family);
  }
  const bands = [];
  for (const family of families.values()) {
    yield;
    bands.push(...bandsOfFamily(family));
  }
  return bands;
};

/**
 * The courses most worth trying next. A band is judged by the best scout near it, since the rules
 * change in steps with distance, and its own scout may fall just short of one.
 * @param {Band[]} bands @param {Course[]} scouts those that could sail, the best first @param {number} count
 */
export function mostPromising(bands, scouts, count) {
  const places = new Map(scouts.map((scout, place) => [scout, place]));
  const placeOf = (/** @type {Band} */ { scout }) => places.get(scout) ?? scouts.length;
  const judged = bands.map((band) => ({
    band,
    own: placeOf(band),
    near: Math.min(...band.near.map(placeOf)),
  }));
  judged.sort((one, other) => one.near - other.near || one.own - other.own);
  return judged.flatMap(({ band }) => band.others).slice(0, count);
}

/** At most `count`, from all along the list. @template Item @param {Item[]} items @param {number} count */
export function spread(items, count) {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, place) => items[Math.floor((place * items.length) / count)]);
}
