// The chart as the build drew it, and what a script adds to it.

/** @import { Place, World } from "../engine/world.js" */
/** @typedef {{place: Place, element: SVGGElement, x: number, y: number}} Spot */

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) element.setAttribute(name, String(attributes[name]));
  return element;
}

const HALO = 3.5; // beyond a mark
const VESSEL = "M-9 2H9L5.5 7H-5.5ZM-1 0V-13Q-7-7-8 0ZM1 0V-15Q9-8 8 0Z";

export class Drawn {
  /** @param {HTMLElement} figure @param {World} world */
  constructor(figure, world) {
    this.world = world;
    this.svg = /** @type {SVGSVGElement} */ (figure.querySelector("svg.sea"));
    this.way = /** @type {SVGGElement} */ (this.svg.querySelector(".way"));
    const elements = /** @type {SVGGElement[]} */ ([...this.svg.querySelectorAll(".place")]);
    /** In the order of the world's places. @type {Spot[]} */
    this.spots = elements.map((element, number) => {
      const { e: x, f: y } = element.transform.baseVal.getItem(0).matrix;
      const disc = element.querySelector(".disc");
      disc?.before(shape("circle", { class: "halo", r: Number(disc.getAttribute("r")) + HALO }));
      return { place: world.places[number], element, x, y };
    });
    const routes = /** @type {SVGPathElement[]} */ ([...this.svg.querySelectorAll("[data-ends]")]);
    this.routes = new Map(routes.map((path) => [path.dataset.ends, path]));
  }

  /** @param {Place} place */
  spotOf(place) {
    return this.spots[this.world.places.indexOf(place)];
  }

  /** The line of the route between two places, if they have one. @param {Place} start @param {Place} end */
  #line(start, end) {
    const [one, other] = [start, end].map((place) => this.world.places.indexOf(place));
    const forward = this.routes.get(`${one} ${other}`);
    const path = forward ?? this.routes.get(`${other} ${one}`);
    return path && { path, isForward: Boolean(forward) };
  }

  clear() {
    this.way.replaceChildren();
    this.svg.querySelector(".vessel")?.remove();
  }

  /** @param {Place[]} stops each joined to the next by a route @param {string} kind */
  drawWay(stops, kind = "") {
    stops.slice(1).forEach((stop, number) => {
      const d = this.#line(stops[number], stop)?.path.getAttribute("d");
      if (d) this.way.append(shape("path", { d, class: kind }));
    });
  }

  /** Gives where it is. @param {Place} start @param {Place} end @param {number} share of the route between them */
  drawVessel(start, end, share) {
    const line = this.#line(start, end);
    const along = line?.isForward ? share : 1 - share;
    const { x, y } = line?.path.getPointAtLength(along * line.path.getTotalLength()) ?? this.spotOf(start);
    const vessel = shape("g", { class: "vessel", transform: `translate(${x} ${y})` });
    vessel.append(shape("path", { class: "mark", d: VESSEL }));
    this.svg.querySelector(".places")?.after(vessel);
    return { x, y };
  }
}
