// The runs between ports. Those that give the voyage the same inputs are one course, which is sampled once.

import * as Rules from "../../../desk/rules.js";
import * as Exact from "../../../engine/exact.js";
import { VOYAGE } from "../shared/sample.js";
import { theWorld } from "./model.js";

/** @import { Num } from "../../../engine/exact.js" */
/** @import { Place } from "../../../engine/world.js" */
/** @import { Choices } from "./model.js" */

/**
 * @typedef {{origin: Place, destination: Place}} Run
 * @typedef {{runs: Run[], length: Num}} Course
 */

/** For each place, all that it tells the voyage when it plays this part. @param {string} role */
function factsAs(role) {
  const used = Rules.fillings(VOYAGE).filter(({ kind, roles }) => kind !== "distance" && roles[0] === role);
  const told = (/** @type {Place} */ place) =>
    JSON.stringify(used.map(({ fact }) => place.facts[fact]?.value));
  return new Map(theWorld().places.map((place) => [place, told(place)]));
}

/**
 * Pauses after each port, since a large world takes a while.
 * @param {Place[]} origins @returns {Generator<void, {courses: Course[], routeless: Run[]}>}
 */
export const coursesFrom = function* (origins) {
  const world = theWorld();
  const asOrigin = factsAs("origin");
  const asDestination = factsAs("destination");
  /** @type {Map<string, Course>} */
  const courses = new Map();
  const routeless = [];
  for (const origin of origins) {
    const ways = world.waysFrom(origin);
    for (const destination of world.places) {
      const length = ways.get(destination)?.length;
      if (length === undefined) routeless.push({ origin, destination });
      if (length === undefined || destination === origin) continue;
      const miles = typeof length === "number" ? length : Exact.exact(length);
      const inputs = `${asOrigin.get(origin)}${asDestination.get(destination)}${miles}`;
      const course = courses.get(inputs) ?? { runs: [], length };
      course.runs.push({ origin, destination });
      courses.set(inputs, course);
    }
    yield;
  }
  return { courses: [...courses.values()], routeless };
};

/** What the voyage is given for a course. @param {Course} course @param {Choices} assumptions */
export function givenFor({ runs: [{ origin, destination }], length }, assumptions) {
  const { value } = theWorld().distance(length);
  const miles = `${value} ${theWorld().format.unit}`;
  return { ...assumptions, origin: origin.key, destination: destination.key, miles };
}
