// The named ports of world.yaml. A record keeps each one's name, size and miles as they were played.

import { minus, sign, sum } from "../../../desk/amounts.js";
import { NOTHING } from "../../../desk/losses.js";
import * as Rules from "../../../desk/rules.js";
import { byWayOf, wayBetween } from "../../../engine/by-name.js";
import { distance } from "./measures.js";

/** @import { Loss } from "../../../desk/losses.js" */
/** @import { Given } from "../../../engine/engine.js" */
/** @import { Place, Way } from "../../../engine/world.js" */

/**
 * @typedef {{key: string, name: string}} Named its key is "" once it is known to be off the chart
 * @typedef {{miles: string, via: Named[]}} Course the shortest way, and the ports between its ends
 * @typedef {{destination: string, miles: string, place?: Named, via?: Named[]}} Leg `destination` is a size, and typed miles have no `via`
 */

const MOST_STOPS_TOLD = 5;

export const world = () => Rules.world("trade");

/** The port as the world has it today. @param {{key: string} | null | undefined} named */
export const charted = (named) => (named && world()?.byKey.get(named.key)) ?? null;

/** @param {Place} place @returns {Named} */
export const named = ({ key, name }) => ({ key, name });

/** @param {Place} place */
export const sizeOf = (place) => place.facts.size.value;

/** "" for a port that has none. @param {Named | undefined} place */
export const nameOf = (place) => charted(place)?.name ?? place?.name ?? "";

/** @param {Named | undefined} one @param {Named | undefined} other */
export const isSamePort = (one, other) => (one?.key || one?.name) === (other?.key || other?.name);

/** To spread into a state, which holds nothing for a port with no name. @param {Named | undefined} place */
export const withPlace = (place) => (place ? { place } : {});

/** As a calculator takes it. @param {string} size @param {Named | undefined} place */
export const portGiven = (size, place) => charted(place)?.key ?? size;

/** @param {string} calculator @param {string} input which takes a size @param {Given} given @returns {{size: string, place?: Named}} */
export function readPort(calculator, input, given) {
  const place = world()?.find(String(given[input] ?? ""));
  if (place) return { size: sizeOf(place), place: named(place) };
  return { size: Rules.readInput(calculator, input, given) };
}

/** @param {Way} way @returns {Course} */
const courseOf = ({ length, stops }) => ({
  miles: world()?.distance(length).value ?? "",
  via: stops.slice(1, -1).map(named),
});

/** Null unless the chart joins two different ports. @param {Named | null | undefined} from @param {Named | null | undefined} to */
export function courseBetween(from, to) {
  const [start, end] = [from, to].map(charted);
  const way = start && end && start !== end && world()?.waysFrom(start).get(end);
  return way ? courseOf(way) : null;
}

/** What was typed, or else the chart's. @param {Given[string]} typed @param {Named | undefined} from @param {Named | undefined} to */
export function milesGiven(typed, from, to) {
  const [seas, start, end] = [world(), charted(from), charted(to)];
  if (String(typed ?? "").trim() || !seas || !start || !end) return typed;
  return wayBetween(seas, start, end, "destination").value;
}

/** Without what else its holder has. @param {Leg} holder @returns {Leg} */
export const legOf = ({ destination, miles, place, via }) => ({
  destination,
  miles,
  ...withPlace(place),
  ...(via && { via }),
});

/** Where she goes next. @param {Named | undefined} from @param {Given} given @returns {Leg} */
export function readLeg(from, given) {
  const { size: destination, place } = readPort("trade.passengers", "destination", given);
  const miles = Rules.readInput("trade.charts", "miles", { miles: milesGiven(given.miles, from, place) });
  const course = courseBetween(from, place);
  return { destination, miles, ...withPlace(place), ...(course?.miles === miles && { via: course.via }) };
}

/** @param {string} one @param {string} other */
export const isFarther = (one, other) => sign(sum(one, minus(other))) > 0;

/** The ruling charter_port. @param {Named | undefined} from @param {string} range @returns {Leg | null} */
export function farthestWithin(from, range) {
  const [seas, start] = [world(), charted(from)];
  if (!seas || !start) return null;
  /** @type {Leg | null} */
  let farthest = null;
  for (const place of seas.places) {
    const course = courseBetween(start, place);
    if (!course || isFarther(course.miles, range) || !isFarther(course.miles, farthest?.miles ?? "0"))
      continue;
    farthest = { destination: sizeOf(place), place: named(place), ...course };
  }
  return farthest;
}

/** Such as ", by way of Highwater". @param {Named[]} via */
export function viaInWords(via = []) {
  const names = via.map(nameOf);
  if (names.length > MOST_STOPS_TOLD)
    names.splice(MOST_STOPS_TOLD - 1, Infinity, `${names.length - MOST_STOPS_TOLD + 1} more ports`);
  return byWayOf(names);
}

/** Such as "Farrow: 960 miles, by way of Highwater". @param {Omit<Leg, "destination">} leg one that has a name */
export const legInWords = ({ place, miles, via }) => `${nameOf(place)}: ${distance(miles)}${viaInWords(via)}`;

/**
 * `holder[property]`, if that is a port which the world no longer has.
 * @param {Record<string, any> | null | undefined} holder @returns {Loss[]}
 */
export function lostPlace(holder, property = "place") {
  /** @type {Named | undefined} */
  const place = holder?.[property];
  if (!holder || !place?.key || charted(place)) return [];
  const places = [...(world()?.places ?? [])].sort((one, other) => one.name.localeCompare(other.name));
  /** @type {Loss["options"]} */
  const ports = places.map(({ key, name }) => [key, name]);
  /** @param {string} key */
  function replace(key) {
    const chosen = charted({ key });
    if (holder) holder[property] = chosen ? named(chosen) : { key: "", name: place?.name };
  }
  const id = `port.${encodeURIComponent(place.key)}`;
  const what = `The port “${place.name}”`;
  return [{ id, what, options: [[NOTHING, "Off the chart"], ...ports], replace, place: place.key }];
}
