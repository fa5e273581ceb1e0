// Zooms and pans a chart. It pans by scrolling, so the page takes over at its edges, or when it is whole.

import { all } from "../core/page.js";

/** @typedef {{x: number, y: number}} Point */

// Scales are in pixels to each unit of the chart, whose names are 12 units high.
const LEAST_READABLE = 0.68;
const READABLE = 1;
const LARGEST_TYPE = 1.35;
const STEP = 1.6;
const TALLEST = 0.78; // of the window's height
const DRAG = 5; // pixels

export class Viewer {
  /** How many times larger it is than when it is whole. */
  #zoom = 1;
  /** Whether the mouse has moved it since its button went down. */
  wasDragged = false;

  /** @param {HTMLElement} figure @param {SVGSVGElement} svg */
  constructor(figure, svg) {
    this.svg = svg;
    this.window = all(".window", figure)[0];
    this.size = svg.viewBox.baseVal;
    this.far = Number(svg.dataset.far);
    this.buttons = all("[data-zoom]", figure);
    for (const button of this.buttons) {
      const inward = () => (this.isAfar ? READABLE / this.scale : STEP);
      button.addEventListener("click", () => this.zoomBy(button.dataset.zoom === "in" ? inward() : 1 / STEP));
    }
    new ResizeObserver(() => this.#apply()).observe(all("figure", figure)[0]);
    this.#apply();
    this.#followTheMouse();
    this.#followPinches();
  }

  get #whole() {
    const tallest = Math.max(document.documentElement.clientHeight * TALLEST, 420);
    return Math.min(this.window.offsetWidth / this.size.width, tallest / this.size.height) || 1;
  }

  get scale() {
    return this.#whole * this.#zoom;
  }

  get #mostZoom() {
    return Math.max(2 / this.#whole, STEP);
  }

  /** Whether it is too small for any names but those that were set for that. */
  get isAfar() {
    return this.far > 1 && this.scale < LEAST_READABLE;
  }

  #apply() {
    const { svg, scale, isAfar } = this;
    const enlarged = scale * (isAfar ? this.far : 1);
    const type = Math.min(1, (isAfar ? READABLE : LARGEST_TYPE) / enlarged);
    this.window.classList.toggle("zoomed", this.#zoom > 1);
    svg.classList.toggle("afar", isAfar);
    svg.style.width = `${Math.floor(scale * this.size.width)}px`;
    svg.style.setProperty("--type", String(type));
    const marks = Math.sqrt(type) * (isAfar ? this.far * Number(svg.dataset.farMarks) : 1);
    svg.style.setProperty("--marks", String(marks));
    for (const button of this.buttons) {
      button.ariaDisabled = String(this.#zoom === (button.dataset.zoom === "in" ? this.#mostZoom : 1));
    }
  }

  /** Where something on the screen is on the chart. @param {Point} point */
  onChart({ x, y }) {
    const { left, top } = this.svg.getBoundingClientRect();
    return { x: (x - left) / this.scale, y: (y - top) / this.scale };
  }

  get #middle() {
    const { left, top, width, height } = this.window.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  /** @param {number} factor @param {Point} [about] on the screen, which stays where it is */
  zoomBy(factor, about) {
    const held = this.onChart(about ?? this.#middle);
    const wanted = Math.min(this.#zoom * factor, this.#mostZoom);
    this.#zoom = wanted < 1.01 ? 1 : wanted;
    this.#apply();
    this.#move(held, about ?? this.#middle);
  }

  /** @param {Point} point of the chart @param {Point} to on the screen */
  #move(point, to) {
    const now = this.onChart(to);
    this.window.scrollBy((point.x - now.x) * this.scale, (point.y - now.y) * this.scale);
  }

  /** Near enough to read every name. @param {Point} [about] on the screen */
  comeNear(about) {
    if (this.isAfar) this.zoomBy(READABLE / this.scale, about);
  }

  /** Brings these into view together, and moves nothing if they are in view. @param {Point[]} points */
  show(points) {
    const xs = points.map((each) => each.x);
    const ys = points.map((each) => each.y);
    const least = { x: Math.min(...xs) - 30, y: Math.min(...ys) - 30 };
    const most = { x: Math.max(...xs) + 30, y: Math.max(...ys) + 30 };
    const { left, top, right, bottom, width, height } = this.window.getBoundingClientRect();
    const start = this.onChart({ x: left, y: top });
    const end = this.onChart({ x: right, y: bottom });
    if (start.x <= least.x && start.y <= least.y && most.x <= end.x && most.y <= end.y) return;
    const fitting = Math.min(width / (most.x - least.x), height / (most.y - least.y));
    if (fitting < this.scale) this.zoomBy(fitting / this.scale);
    this.#move({ x: (least.x + most.x) / 2, y: (least.y + most.y) / 2 }, this.#middle);
  }

  #followTheMouse() {
    /** @type {{pressed: Point, held: Point} | null} */
    let drag = null;
    this.svg.addEventListener("pointerdown", (event) => {
      this.wasDragged = false;
      const pressed = { x: event.x, y: event.y };
      drag = event.pointerType === "mouse" ? { pressed, held: this.onChart(pressed) } : null;
    });
    addEventListener("pointerup", () => (drag = null));
    addEventListener("pointermove", (event) => {
      if (!drag) return;
      this.wasDragged ||= Math.hypot(event.x - drag.pressed.x, event.y - drag.pressed.y) > DRAG;
      if (this.wasDragged) this.#move(drag.held, event);
    });
    const onWheel = (/** @type {WheelEvent} */ event) => {
      if (!event.ctrlKey) return; // which is also how a touchpad sends a pinch
      event.preventDefault();
      this.zoomBy(STEP ** Math.max(-1, Math.min(1, -event.deltaY / 60)), event);
    };
    this.window.addEventListener("wheel", onWheel, { passive: false });
  }

  #followPinches() {
    let apart = 0;
    const onTouch = (/** @type {TouchEvent} */ event) => {
      if (event.touches.length !== 2) return;
      const [one, other] = event.touches;
      const now = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      if (event.type === "touchmove" && apart) {
        if (event.cancelable) event.preventDefault();
        const between = { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 };
        this.zoomBy(now / apart, between);
      }
      apart = now;
    };
    this.window.addEventListener("touchstart", onTouch, { passive: true });
    this.window.addEventListener("touchmove", onTouch, { passive: false });
  }
}
