// Many voyages on one set of assumptions.

import { yes } from "../../../desk/amounts.js";
import * as Rules from "../../../desk/rules.js";
import * as Exact from "../../../engine/exact.js";
import { SamplingRun } from "./sampling-run.js";

/** @import { Given } from "../../../engine/engine.js" */
/** @import { Frame } from "../../../engine/working.js" */

export const VOYAGE = "trade.voyage";

/** The margin is two standard errors. @param {number[]} amounts */
export function estimate(amounts) {
  const mean = amounts.reduce((total, each) => total + each, 0) / amounts.length;
  const squares = amounts.reduce((total, each) => total + (each - mean) ** 2, 0);
  return { mean, margin: (2 * Math.sqrt(squares)) / amounts.length };
}

/** The voyage's results that are numbers, each with the size of its unit. */
export const numericResults = () =>
  Rules.slots(VOYAGE, "results")
    .filter(({ format }) => format.kind === "number")
    .map(({ name, label, format }) => ({
      name,
      label,
      unit: format.unit,
      size: Exact.approximate(format.size),
    }));

/** @param {string} line */
const isIncome = (line) =>
  Rules.hasRow("trade.voyage_lines", line) && yes(Rules.cell("trade.voyage_lines", line, "income"));

export class Sample {
  /** @type {number[]} */ profits = [];
  lines = numericResults().map((line) => ({ ...line, total: 0 }));

  /** @param {Given} given @param {number} wanted @param {number} seed */
  constructor(given, wanted, seed) {
    this.miles = Number(Rules.readInput(VOYAGE, "miles", given));
    this.wanted = wanted;
    this.run = new SamplingRun(seed);
    this.voyage = Rules.sampler(VOYAGE, given);
    this.profitLine = this.line("profit");
  }

  get isComplete() {
    return this.profits.length >= this.wanted;
  }

  /** @param {string} name */
  line(name) {
    return this.lines.filter((line) => line.name === name)[0];
  }

  /** @param {number} count */
  add(count) {
    const last = Math.min(this.profits.length + count, this.wanted);
    while (this.profits.length < last) this.record(this.run.play(this.voyage, this.profits.length));
  }

  /** @param {Frame} frame */
  record(frame) {
    for (const line of this.lines) line.total += Exact.approximate(frame[line.name]);
    this.profits.push(Exact.approximate(frame.profit) / this.profitLine.size);
  }

  /** @param {string} name */
  mean(name) {
    const { total, size } = this.line(name);
    return total / size / this.profits.length;
  }

  profit() {
    return estimate(this.profits);
  }

  loss() {
    const { mean, margin } = estimate(this.profits.map((each) => Number(each < 0)));
    return { chance: mean, margin };
  }

  /** The mean of each line of money, with costs below zero. */
  accounts() {
    const lines = this.lines.filter((line) => line.unit === this.profitLine.unit && line !== this.profitLine);
    return lines.map(({ name, label }) => ({
      label,
      amount: isIncome(name) ? this.mean(name) : -this.mean(name),
    }));
  }
}
