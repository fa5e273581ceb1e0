// Plays a ranking a slice at a time, so that the page never freezes, and shows each round as it ends.

import { button, fill, make } from "../../../../core/page.js";
import { StandingView } from "./standing.js";

/** @import { Ranking } from "../ranking.js" */

const SLICE_MS = 12;
/** Rows keep still for this long after a finger or the mouse has moved over them. */
const STILL_MS = 1200;
const LOOK_AGAIN_MS = 200;

export class Board {
  /** @type {Ranking | null} */ ranking = null;
  touchedAt = -Infinity;
  /** Whether the rows are of earlier choices. */ isStale = true;
  isWaiting = false;
  view = new StandingView(() => this.wake());
  progress = make("progress", { "aria-label": "Voyages played", value: "0" });
  state = make("span", { role: "status" });
  update = button("Show newer", () => this.showNewer());
  element = make(
    "section",
    { class: "panel", "aria-label": "The ranking" },
    make("div", { class: "progress" }, this.state, this.update, this.progress),
    this.view.element,
  );
  channel = new MessageChannel(); // unlike a timer, it is not slowed when nested

  constructor() {
    this.channel.port1.onmessage = () => this.playOn();
    for (const kind of ["pointerdown", "pointermove", "touchmove"])
      this.view.list.addEventListener(kind, () => (this.touchedAt = performance.now()), { passive: true });
  }

  /** @param {Ranking} ranking */
  start(ranking) {
    this.stop();
    this.ranking = ranking;
    this.progress.hidden = false;
    this.showProgress(ranking);
    this.wake();
  }

  /** The old rows stay, faded, so that the page keeps its height. */
  stop() {
    this.ranking = null;
    this.isStale = true;
    this.view.element.inert = true;
    this.update.hidden = true;
    this.progress.hidden = true;
    this.element.ariaBusy = "false";
    fill(this.state, "Waiting for a choice that the rules allow.");
  }

  wake() {
    if (!this.isWaiting) this.channel.port2.postMessage(null);
    this.isWaiting = true;
  }

  playOn() {
    const { ranking, view } = this;
    this.isWaiting = false;
    if (!ranking) return;
    const until = performance.now() + SLICE_MS;
    while (!this.isStale && view.hasUnmarked && performance.now() < until) view.markNext();
    while (!ranking.isComplete && performance.now() < until) ranking.advance();
    if (this.isStale || !this.isInUse()) this.show(ranking);
    this.showProgress(ranking);
    if (!ranking.isComplete || view.hasUnmarked) this.wake();
    else if (view.standing !== ranking.standing) setTimeout(() => this.wake(), LOOK_AGAIN_MS);
  }

  isInUse() {
    const { list } = this.view;
    const isPointedAt = matchMedia("(hover: hover)").matches && list.querySelector("a:hover, summary:hover");
    const isTouched = performance.now() - this.touchedAt < STILL_MS;
    if (!this.update.hidden && this.update.matches(":focus, :hover")) return true;
    return Boolean(isTouched || isPointedAt || list.querySelector(":focus-visible"));
  }

  /** @param {Ranking} ranking */
  show({ standing, assumptions }) {
    if (!standing || standing === this.view.standing) return;
    if (this.isStale) this.view.reset(assumptions);
    this.view.show(standing);
    this.isStale = false;
    this.view.element.inert = false;
  }

  showNewer() {
    if (this.ranking) this.show(this.ranking);
    this.view.element.focus({ preventScroll: true });
    this.wake();
  }

  /** @param {Ranking} ranking */
  showProgress({ standing, isComplete, played, planned }) {
    const isBehind = !this.isStale && standing !== this.view.standing;
    const isDone = isComplete && !isBehind;
    let words = this.isStale ? "Sailing…" : "Sharpening…";
    if (isComplete) words = isBehind ? "Ready." : "Finished.";
    if (this.state.textContent !== words) fill(this.state, words);
    this.update.toggleAttribute("hidden", !isBehind);
    const part = isComplete ? 1 : Math.round((100 * played) / planned) / 100;
    if (this.progress.value !== part) this.progress.value = part;
    this.element.ariaBusy = String(!isDone || this.view.hasUnmarked);
  }
}
