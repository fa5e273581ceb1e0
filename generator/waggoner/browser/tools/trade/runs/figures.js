// What many voyages on one course say of it, and how surely.

import * as Rules from "../../../desk/rules.js";
import * as Exact from "../../../engine/exact.js";
import { Sample } from "../shared/sample.js";

/** @import { Frame } from "../../../engine/working.js" */

/**
 * @typedef {{value: number, low: number, high: number}} Interval
 * @typedef {{voyages: number, days: number, profit: Interval, risk: Interval}} Figures profit is for a month
 */

/** The chance of a loss has no long tail. This is over two only because the safest of many is picked. */
const RISK_ERRORS = 2.5;

/**
 * The total of `tops` over the total of `bottoms`, give or take so many standard errors of that ratio.
 * @param {number[]} tops @param {number[]} bottoms @param {number} errors @returns {Interval}
 */
export function ratioOfTotals(tops, bottoms, errors) {
  const total = (/** @type {number[]} */ amounts) => amounts.reduce((sum, each) => sum + each, 0);
  const bottom = total(bottoms);
  const value = total(tops) / bottom;
  const misses = tops.map((top, index) => top - value * bottoms[index]);
  const squares = total(misses.map((miss) => miss * miss));
  const margin = (errors * Math.sqrt((squares * tops.length) / (tops.length - 1))) / bottom;
  return { value, low: value - margin, high: value + margin };
}

/** Wilson's interval, which has a width even if none or all were hits.
 * @param {number} hits @param {number} tries @param {number} errors @returns {Interval} */
export function proportion(hits, tries, errors) {
  const square = errors * errors;
  const middle = (hits + square / 2) / (tries + square);
  const margin = (errors * Math.sqrt((hits * (tries - hits)) / tries + square / 4)) / (tries + square);
  return { value: hits / tries, low: Math.max(middle - margin, 0), high: Math.min(middle + margin, 1) };
}

/** @param {Interval} one @param {Interval} other */
export const overlap = (one, other) => one.low <= other.high && other.low <= one.high;

/** A sample that also keeps how long each voyage took. */
export class TimedSample extends Sample {
  /** @type {number[]} */ months = [];
  month = Exact.approximate(Rules.unitSize("trade.month"));

  /** @override @param {Frame} frame */
  record(frame) {
    super.record(frame);
    this.months.push(Exact.approximate(frame.days) / this.month);
  }

  /** @param {number} errors how many standard errors the profit's bar reaches each way @returns {Figures} */
  figures(errors) {
    const { profits, months } = this;
    const days = this.mean("days");
    Rules.refuseUnless(days > 0, "It takes no time, so it has no profit a month.");
    return {
      voyages: profits.length,
      days,
      profit: ratioOfTotals(profits, months, errors),
      risk: proportion(profits.filter((profit) => profit < 0).length, profits.length, RISK_ERRORS),
    };
  }
}
