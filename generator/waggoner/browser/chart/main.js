// Brings a chart to life, for choosing places on.

import * as Engine from "../engine/engine.js";
import { Drawn } from "./drawn.js";
import { asHash, Panel } from "./panel.js";
import * as Pointing from "./pointing.js";
import * as Track from "./track.js";
import { Viewer } from "./viewer.js";

/** @import { Place } from "../engine/world.js" */

export const showTrack = Track.show;

/** @param {HTMLElement} figure */
export function start(figure) {
  const { world } = Engine.setOf(figure.dataset.chart ?? "");
  if (!world) return;
  const drawn = new Drawn(figure, world);
  const viewer = new Viewer(figure, drawn.svg);
  const panel = new Panel(figure, world);
  const roles = panel.ends.map((select) => select.name);
  const ends = () => panel.ends.map((select) => world.find(select.value));

  /** Gives the stops of the way that it has drawn. */
  const update = () => {
    const chosen = ends().flatMap((place) => place ?? []);
    const stops = (chosen[1] && world.waysFrom(chosen[0]).get(chosen[1])?.stops) || chosen;
    drawn.clear();
    drawn.drawWay(stops);
    for (const { element, place } of drawn.spots) element.ariaPressed = String(chosen.includes(place));
    panel.show(chosen);
    return stops.map((place) => drawn.spotOf(place));
  };

  /** @param {(Place | null)[]} places */
  const select = (places) => panel.ends.forEach((each, number) => (each.value = places[number]?.key ?? ""));

  const updateAndShow = () => {
    const spots = update();
    if (spots.length === 1) viewer.comeNear();
    if (spots.length) viewer.show(spots);
  };

  /** So that Back, a reload or a copied address shows the same. */
  const remember = () => {
    const hash = asHash(roles, ends(), panel.choices);
    history.replaceState(history.state, "", hash ? `#${hash}` : location.pathname + location.search);
  };

  const followTheAddress = () => {
    const given = new URLSearchParams(location.hash.slice(1));
    const isOurs = roles.some((role) => given.has(role));
    if (isOurs) {
      select(roles.map((role) => world.find(given.get(role) ?? "")));
      panel.takeChoices(given);
    }
    updateAndShow();
  };

  Pointing.listen(drawn, viewer, (place) => {
    const chosen = ends().filter(Boolean);
    if (chosen.length !== 1 || !place) select([place]);
    else select(chosen[0] === place ? [] : [chosen[0], place]);
    const spots = update();
    if (spots.length > 1) viewer.show(spots);
    remember();
    // Until the second is chosen, the whole chart must stay in reach.
    if (place) panel.comeIntoView(spots.length > 1 ? spots.map((spot) => spot.element) : [viewer.window]);
  });
  drawn.svg.setAttribute("aria-describedby", `${figure.id}-keys`);
  panel.element.addEventListener("input", (event) => {
    if (panel.ends.some((each) => each === event.target)) updateAndShow();
    else update();
    remember();
  });
  addEventListener("hashchange", followTheAddress);
  followTheAddress();
}
