// Which changes would help: each of the party's choices is tried a step either way, on the same dice.

import { count } from "../../../desk/amounts.js";
import * as Rules from "../../../desk/rules.js";
import * as Exact from "../../../engine/exact.js";
import { Refusal } from "../../../engine/refusal.js";
import { inputs, inWords, isFixed } from "./model.js";
import { estimate, numericResults, VOYAGE } from "../shared/sample.js";
import { SamplingRun } from "../shared/sampling-run.js";

/** @import { Given } from "../../../engine/engine.js" */
/** @import { Num } from "../../../engine/exact.js" */
/** @import { Slot } from "../../../engine/inputs.js" */

/** @typedef {{slot: Slot, change: Given, voyage: ReturnType<typeof Rules.sampler>, gains: number[]}} Trial */

export const RUNS_OF_EACH_CHANGE = 3000;
const CHOICES = "trade.voyage_choices";
const MOST_SHOWN = 4;
// Among so many trials one would often pass its margin by luck, so a gain must pass it by half again.
const CLEAR_GAIN = 1.5;

/** What lies a step below and a step above, whether or not the rules allow it. @param {Slot} slot @param {Given} given */
function neighbors(slot, given) {
  const step = count(Rules.cell(CHOICES, slot.name, "step"));
  const now = Rules.read(slot, given);
  if (slot.format.kind === "number") {
    const amount = /** @type {Num} */ (Exact.read(now));
    return [Exact.subtract(amount, step), Exact.add(amount, step)].map(Exact.exact);
  }
  const keys = slot.options.map(([key]) => key);
  return keys.filter((_, place) => Math.abs(place - keys.indexOf(now)) === step);
}

/** @param {() => void} attempt */
function isAllowed(attempt) {
  try {
    attempt();
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export class Advice {
  /** @type {Trial[]} */ trials = [];
  played = 0;
  profitSize = numericResults().filter(({ name }) => name === "profit")[0].size;

  /** @param {Given} given @param {number} seed */
  constructor(given, seed) {
    this.run = new SamplingRun(seed);
    this.unchanged = Rules.sampler(VOYAGE, given);
    for (const slot of inputs().filter(({ name }) => Rules.hasRow(CHOICES, name) && !isFixed(name, given))) {
      for (const value of neighbors(slot, given)) {
        const change = { [slot.name]: value };
        isAllowed(() => {
          const voyage = Rules.sampler(VOYAGE, { ...given, ...change });
          this.trials.push({ slot, change, voyage, gains: [] });
        });
      }
    }
  }

  get isComplete() {
    return this.played >= RUNS_OF_EACH_CHANGE;
  }

  /** The profits of the next voyages. @param {Trial["voyage"]} voyage @param {number} runs */
  profits(voyage, runs) {
    const play = (/** @type {number} */ index) => this.run.play(voyage, this.played + index);
    return Array.from(
      { length: runs },
      (_, index) => Exact.approximate(play(index).profit) / this.profitSize,
    );
  }

  /** Plays more voyages in every way. A change that the rules ever refuse is dropped. @param {number} runs */
  add(runs) {
    const before = this.profits(this.unchanged, runs);
    this.trials = this.trials.filter(({ voyage, gains }) =>
      isAllowed(() =>
        this.profits(voyage, runs).forEach((profit, index) => gains.push(profit - before[index])),
      ),
    );
    this.played += runs;
  }

  /** Those that clearly help, the best first, and only the better way of each input. */
  best() {
    const helpful = this.trials
      .map(({ slot, change, gains }) => ({ slot, change, words: inWords(slot, change), ...estimate(gains) }))
      .filter(({ mean, margin }) => mean > CLEAR_GAIN * margin)
      .sort((a, b) => b.mean - a.mean);
    const distinct = helpful.filter((each) => each === helpful.find(({ slot }) => slot === each.slot));
    return distinct.slice(0, MOST_SHOWN);
  }
}
