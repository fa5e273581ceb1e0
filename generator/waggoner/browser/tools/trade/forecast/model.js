// The assumptions of a route.

import { lostCounts } from "../../../desk/losses.js";
import * as Rules from "../../../desk/rules.js";
import * as Formats from "../../../engine/formats.js";
import * as Inputs from "../../../engine/inputs.js";
import { charted, courseBetween, lostPlace, milesGiven, named, sizeOf, world } from "../shared/ports.js";
import { VOYAGE } from "../shared/sample.js";
import { SamplingRun } from "../shared/sampling-run.js";

/** @import { Loss } from "../../../desk/losses.js" */
/** @import { Actions } from "../../../desk/record.js" */
/** @import { Given } from "../../../engine/engine.js" */
/** @import { Slot } from "../../../engine/inputs.js" */
/** @import { Named } from "../shared/ports.js" */

/**
 * `given` holds sizes and miles as they last stood, which serve if a port leaves the chart.
 * @typedef {{given: Given, ports?: Record<string, Named>, hasOwnMiles?: boolean}} Route
 */

export const ENDS = ["origin", "destination"];

/** @returns {Route} */
export const fresh = () => ({ given: {} });

export const inputs = () => Rules.slots(VOYAGE, "inputs");

/** The port that an input names, if it does. @param {string} input @param {Given} given */
const placeIn = (input, given) => (ENDS.includes(input) && world()?.find(String(given[input]))) || null;

/** Whether the names of ports decide an input, so that it is no choice of the party's. @param {string} input @param {Given} given */
export const isFixed = (input, given) =>
  (input === "miles" ? ENDS : [input]).every((each) => placeIn(each, given));

/** As the calculator takes them, with the chart as it is today. @param {Route} route @returns {Given} */
export function assumptions({ given, ports = {}, hasOwnMiles }) {
  const usual = (/** @type {Slot} */ slot) => Formats.plain(slot.example, slot.format);
  const all = Object.fromEntries(inputs().map((slot) => [slot.name, given[slot.name] ?? usual(slot)]));
  for (const end of ENDS) if (charted(ports[end])) all[end] = ports[end].key;
  const course = !hasOwnMiles && courseBetween(ports.origin, ports.destination);
  return course ? { ...all, miles: course.miles } : all;
}

/** The saved options, extra hands and ports that are no more. @param {Route} route @returns {Loss[]} */
export function losses({ given, ports = {} }) {
  const saved = inputs().filter(
    ({ name, options }) => options.length && given[name] !== undefined && !charted(ports[name]),
  );
  const lost = saved.filter((slot) => !slot.options.some(([key]) => key === Formats.keyOf(given[slot.name])));
  const choices = lost.map(({ name, label, options }) => ({
    id: name,
    what: `${label}, which was “${Rules.keyInWords(String(given[name]))}”`,
    options,
    replace: (/** @type {string} */ chosen) => void (given[name] = chosen),
  }));
  return [
    ...choices,
    ...lostCounts(given, inputs(), "Left ashore"),
    ...ENDS.flatMap((end) => lostPlace(ports, end)),
  ];
}

/** Such as "Distance: 300 miles". @param {Slot} slot @param {Given} given */
export function inWords(slot, given) {
  const place = placeIn(slot.name, given);
  if (place) return `${slot.label}: ${place.name}`;
  const value = Inputs.read(Formats.keyOf(given[slot.name]), slot);
  return `${slot.label}: ${Formats.show(value, slot.format)}`;
}

/** @param {Route} state @param {Given} changes @returns {Route} */
export function changed(state, changes) {
  const before = assumptions(state);
  const given = assumptions({ given: { ...before, ...changes } });
  const moved = ENDS.filter((end) => given[end] !== before[end]);
  const ports = { ...state.ports };
  for (const end of moved) delete ports[end];
  for (const end of ENDS) {
    const place = placeIn(end, given);
    if (place) [ports[end], given[end]] = [named(place), sizeOf(place)];
  }
  if (!Object.keys(ports).length) return { given };
  if (!ENDS.every((end) => charted(ports[end]))) return { given, ports };
  const typed = moved.length ? changes.miles : given.miles;
  given.miles = Rules.readInput(VOYAGE, "miles", {
    miles: milesGiven(typed, ports.origin, ports.destination),
  });
  return { given, ports, hasOwnMiles: given.miles !== courseBetween(ports.origin, ports.destination)?.miles };
}

/** @param {Route} state @param {Given} changes */
function keep(state, changes) {
  const route = changed(state, changes);
  Rules.refuseUnless(
    losses(route).every((loss) => loss.place),
    "The rules no longer have that choice.",
  );
  const [before, after] = [state, route].map(assumptions);
  const words = inputs()
    .filter(({ name }) => after[name] !== before[name])
    .map((slot) => inWords(slot, after));
  delete state.ports;
  delete state.hasOwnMiles;
  Object.assign(state, route);
  return words.length ? `${words.join("; ")}.` : "Ran it again.";
}

/** @type {Actions<Route>} */
export const actions = {
  /** Whatever is not given stays as it was. */
  assume(state, given) {
    const words = keep(state, given);
    new SamplingRun(0).play(Rules.sampler(VOYAGE, assumptions(state)), 0); // refuses what she can't sail
    return words;
  },
};
