// The figures and charts of a forecast.

import { bars } from "../../../../core/charts.js";
import { make } from "../../../../core/page.js";
import { counted } from "../../../../desk/amounts.js";
import { figures, small } from "../../../../desk/controls.js";
import * as Exact from "../../../../engine/exact.js";
import { RUNS_AT_EACH_DISTANCE } from "../forecast.js";
import { money } from "../../shared/measures.js";

/** @import { Forecast } from "../forecast.js" */
/** @import { Sample } from "../../shared/sample.js" */

const BARS = 14;
const CAVEAT = "The figures rest partly on speeds and officers' levels that the source does not give.";

/** Adding zero turns −0 into 0. @param {number} amount */
const rounded = (amount) => Exact.readable(Math.round(amount) + 0);

/** @param {number} amount */
export const roundedMoney = (amount) => money(String(Math.round(amount)));

/** @param {number} part from 0 to 1 */
const points = (part) => (100 * part).toFixed(1);

/** @param {string[]} cells @param {number} amount */
const signedBar = (cells, amount) => ({ cells, size: Math.abs(amount), className: amount < 0 ? "loss" : "" });

/** The next round number. @param {number} rough */
function barWidth(rough) {
  const scale = 10 ** Math.floor(Math.log10(rough));
  const widths = [1, 2, 2.5, 5].map((step) => step * scale);
  return widths.find((width) => width >= rough && Number.isInteger(width)) ?? 10 * scale;
}

/** The rarest hundredth at each end joins the end bar. @param {Float64Array} sorted */
function spreadBars(sorted) {
  const low = sorted[Math.floor(0.01 * sorted.length)];
  const high = sorted[Math.floor(0.99 * sorted.length)];
  const width = barWidth(Math.max((high - low) / BARS, 1));
  const first = Math.floor(low / width);
  const last = Math.floor(high / width);
  const counts = Array(last - first + 1).fill(0);
  for (const profit of sorted) {
    const step = Math.min(Math.max(Math.floor(profit / width), first), last);
    counts[step - first]++;
  }

  /** @param {number} step */
  function label(step) {
    const from = rounded(step * width);
    const to = rounded((step + 1) * width);
    if (step === first) return `under ${to}`;
    return step === last ? `${from} or more` : `${from} to ${to}`;
  }

  return counts.map((size, index) => ({
    cells: [label(first + index), `${((100 * size) / sorted.length).toFixed(1)}%`],
    size,
    className: first + index < 0 ? "loss" : "",
  }));
}

/** @param {Sample} sample */
function distanceBar(sample) {
  const { mean, margin } = sample.profit();
  const loss = `${points(sample.loss().chance)}%`;
  return signedBar([Exact.readable(sample.miles), `${rounded(mean)} ± ${rounded(margin)}`, loss], mean);
}

/** @param {Sample} main @param {Float64Array} sorted its profits */
export function summaryView(main, sorted) {
  const profit = main.profit();
  const loss = main.loss();
  return [
    figures([
      ["Chance of a loss", `${points(loss.chance)}% ± ${points(loss.margin)}`],
      ["Mean profit", `${roundedMoney(profit.mean)} ± ${rounded(profit.margin)}`],
      ["Median", roundedMoney(sorted[Math.floor(sorted.length / 2)])],
      ["Mean days", rounded(main.mean("days"))],
    ]),
    small(
      `Sampled from ${counted(sorted.length, "voyage")}. Each ± is two standard errors, which holds about 19 times in 20. ${CAVEAT}`,
    ),
  ];
}

/** @param {Forecast} forecast @param {Float64Array} sorted the route's profits */
export function chartsView({ main, byDistance }, sorted) {
  const { unit } = main.profitLine;
  const accounts = main.accounts().map(({ label, amount }) => signedBar([label, rounded(amount)], amount));
  return [
    make("h3", {}, "The spread of profit"),
    bars("Gray bars are losses.", [`Profit (${unit})`, "Voyages"], spreadBars(sorted)),
    make("h3", {}, "Where the money goes"),
    bars("The mean of each line of the ledger.", ["Line", unit], accounts),
    make("h3", {}, "Profit against distance"),
    byDistance.length > 0 &&
      bars(
        `From ${counted(RUNS_AT_EACH_DISTANCE, "voyage")} each.`,
        ["Miles", `Mean (${unit})`, "Loss"],
        byDistance.map(distanceBar),
      ),
  ];
}
