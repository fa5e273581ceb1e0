// Choosing a place on the chart, by a tap or by the keyboard. The whole chart is one tab stop.

import { factsOf } from "./panel.js";

/** @import { Place } from "../engine/world.js" */
/** @import { Drawn, Spot } from "./drawn.js" */
/** @import { Viewer } from "./viewer.js" */

const REACH = 30; // pixels from a place, within which a tap is meant for it
const TOO_CLOSE_TO_CALL = 9;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Spot[]} spots @param {(spot: Spot) => number} far */
const nearestFirst = (spots, far) =>
  spots.map((spot) => ({ spot, far: far(spot) })).sort((one, other) => one.far - other.far);

/** @param {Spot[]} spots @param {Spot} from @param {number[]} direction */
function nextToward(spots, from, [across, down]) {
  const [next] = nearestFirst(spots, ({ x, y }) => {
    const ahead = (x - from.x) * across + (y - from.y) * down;
    const aside = Math.abs((x - from.x) * down - (y - from.y) * across);
    return ahead > 0 ? ahead + 2 * aside : Infinity;
  });
  return next.far < Infinity ? next.spot : from;
}

/** @param {Drawn} drawn @param {Viewer} viewer @param {(place: Place | null) => void} choose null starts again */
export function listen(drawn, viewer, choose) {
  const { svg, spots, world } = drawn;
  const spotAt = (/** @type {Event} */ event) =>
    spots.find(({ element }) => event.target instanceof Node && element.contains(event.target));

  svg.role = "group";
  for (const { element, place } of spots) {
    element.role = "button";
    element.ariaLabel = `${place.name}. ${factsOf(place, world)}`;
    element.tabIndex = element === spots[0].element ? 0 : -1;
    element.addEventListener("focus", () => {
      for (const each of spots) each.element.tabIndex = each.element === element ? 0 : -1;
    });
  }

  svg.addEventListener("click", (event) => {
    if (viewer.wasDragged) return;
    const isOnAName = event.target instanceof Element && event.target.closest(".place .label");
    const named =
      isOnAName || !event.detail || event.target === spotAt(event)?.element ? spotAt(event) : null;
    if (named) return choose(named.place);
    const point = viewer.onChart(event);
    const [first, second] = nearestFirst(
      spots,
      ({ x, y }) => Math.hypot(x - point.x, y - point.y) * viewer.scale,
    );
    const isClear = first.far < REACH && (!viewer.isAfar || second.far - first.far > TOO_CLOSE_TO_CALL);
    if (isClear) choose(first.spot.place);
    else viewer.comeNear(event);
  });

  svg.addEventListener("keydown", (event) => {
    const spot = spotAt(event);
    if (!spot || event.altKey || event.ctrlKey || event.metaKey) return;
    if (Object.hasOwn(ARROWS, event.key)) {
      const next = nextToward(spots, spot, ARROWS[event.key]);
      next.element.focus({ preventScroll: true });
      viewer.comeNear();
      viewer.show([next]);
    } else if (event.key === "Enter" || event.key === " ") choose(spot.place);
    else if (event.key === "Escape") choose(null);
    else return;
    event.preventDefault();
  });
}
