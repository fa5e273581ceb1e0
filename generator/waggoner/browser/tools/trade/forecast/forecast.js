// All that a forecast plays, in order: the route itself, changes to it if it loses, and other distances.

import * as Dice from "../../../core/dice.js";
import { Refusal } from "../../../engine/refusal.js";
import { Advice } from "./advice.js";
import { Sample } from "../shared/sample.js";
import { KEYS } from "../shared/sampling-run.js";

/** @import { Given } from "../../../engine/engine.js" */

const RUNS = 20000;
export const RUNS_AT_EACH_DISTANCE = 2000;
const DISTANCE_FACTORS = [0.125, 0.25, 0.5, 0.75, 1, 1.5, 2, 3];
const RUNS_AT_A_TIME = 20;

/** @param {Sample | Advice} work */
function* finishing(work) {
  while (!work.isComplete) yield work.add(RUNS_AT_A_TIME);
}

export class Forecast {
  /** @type {Sample[]} */ byDistance = [];
  /** Only for a route that loses. @type {Advice | null} */ advice = null;
  isComplete = false;

  /** @param {Given} given */
  constructor(given, seed = Dice.randomFace(KEYS) - 1) {
    this.seed = seed;
    this.main = new Sample(given, RUNS, seed);
    this.work = this.allWork(given);
  }

  /** Plays a little more. Refuses only if the route itself can't be sailed. */
  advance() {
    this.isComplete = Boolean(this.work.next().done);
  }

  /** @param {Given} given */
  *allWork(given) {
    yield* finishing(this.main);
    if (this.main.profit().mean < 0) {
      this.advice = new Advice(given, this.seed);
      yield* finishing(this.advice);
    }
    const distances = DISTANCE_FACTORS.map((factor) => Math.max(Math.round(this.main.miles * factor), 1));
    for (const miles of new Set(distances)) {
      try {
        const sample = new Sample({ ...given, miles }, RUNS_AT_EACH_DISTANCE, this.seed);
        yield* finishing(sample);
        this.byDistance.push(sample);
      } catch (error) {
        // That distance is just too far for this ship, and is left out.
        if (!(error instanceof Refusal)) throw error;
      }
    }
  }
}
