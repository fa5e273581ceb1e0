// Draws a tool's track on the chart that `{{ set.places.track }}` has put on its page.

import * as Engine from "../engine/engine.js";
import { approximate } from "../engine/exact.js";
import { Drawn } from "./drawn.js";
import { Viewer } from "./viewer.js";

/**
 * Places are keys, and any that the world no longer has is passed over.
 * @typedef {object} Track
 * @property {string[]} visited in order. The last is where the traveller is, or has left
 * @property {string} [bound] where the traveller is going
 * @property {number} [share] of the way there that is behind, from 0 to 1
 */

/** @type {WeakMap<HTMLElement, {drawn: Drawn, viewer: Viewer}>} */
const tracking = new WeakMap();

/** Null hides the chart. @param {HTMLElement} figure one with data-track @param {Track | null} track */
export function show(figure, track) {
  const { world } = Engine.setOf(figure.dataset.track ?? "");
  const visited = (track?.visited ?? []).flatMap((key) => world?.find(key) ?? []);
  figure.hidden = !visited.length;
  if (!world || !track || figure.hidden) return;
  const drawn = tracking.get(figure)?.drawn ?? new Drawn(figure, world);
  const viewer = tracking.get(figure)?.viewer ?? new Viewer(figure, drawn.svg);
  tracking.set(figure, { drawn, viewer });

  drawn.clear();
  visited
    .slice(1)
    .forEach((stop, number) => drawn.drawWay(world.waysFrom(visited[number]).get(stop)?.stops ?? []));
  const last = visited[visited.length - 1];
  const bound = world.find(track.bound ?? "");
  const way = bound && bound !== last ? world.waysFrom(last).get(bound) : null;
  for (const { element, place } of drawn.spots)
    element.classList.toggle("here", place === (way ? bound : last));
  /** @type {{x: number, y: number}} */
  let where = drawn.spotOf(last);
  if (way) {
    const reached = way.stops.map((stop) => approximate(world.waysFrom(last).get(stop)?.length ?? 0));
    const sailed = Math.min(track.share ?? 0, 1) * approximate(way.length);
    const next = Math.max(
      reached.findIndex((length) => length >= sailed),
      1,
    );
    drawn.drawWay(way.stops.slice(0, next));
    drawn.drawWay(way.stops.slice(next - 1), "ahead");
    const share = (sailed - reached[next - 1]) / (reached[next] - reached[next - 1]);
    where = drawn.drawVessel(way.stops[next - 1], way.stops[next], share);
  }
  viewer.show([where]);
}
