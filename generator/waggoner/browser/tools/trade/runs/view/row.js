// One run in the ranking.

import { make } from "../../../../core/page.js";
import { counted } from "../../../../desk/amounts.js";
import * as Exact from "../../../../engine/exact.js";
import { money } from "../../shared/measures.js";
import { theWorld } from "../model.js";
import { runName } from "./words.js";

/** @import { Child } from "../../../../core/page.js" */
/** @import { Run } from "../courses.js" */
/** @import { Interval } from "../figures.js" */
/** @import { Choices } from "../model.js" */
/** @import { Refused, Row } from "../ranking.js" */

/** @typedef {{low: number, high: number}} Scale */

const CLOSE = "Too close to the run above to tell apart";

/** Adding zero turns −0 into 0. @param {number} amount */
const whole = (amount) => Exact.readable(amount + 0);

/** @param {string} page @param {Run} run @param {Choices} choices */
const addressOf = (page, { origin, destination }, choices = {}) =>
  `${page}#${new URLSearchParams({ origin: origin.key, destination: destination.key, ...choices })}`;

/** It gives every choice, or the forecast would use those of its open route. @param {Run} run @param {Choices} assumptions */
const forecastLink = (run, assumptions) =>
  make(
    "a",
    { href: addressOf("forecast.html", run, assumptions), class: "run", "data-key": `run ${runName(run)}` },
    make("bdi", {}, run.origin.name),
    make("span", {}, " to "),
    make("bdi", {}, run.destination.name),
  );

/** Wide enough for every row's profit, and for nothing gained. @param {Row[]} rows @returns {Scale} */
export const scaleOf = (rows) => ({
  low: Math.min(0, ...rows.map(({ figures }) => figures.profit.low)),
  high: Math.max(0, ...rows.map(({ figures }) => figures.profit.high)),
});

/** The figures beside it say the same. @param {Interval} interval @param {Scale} scale */
function errorBar({ value, low, high }, scale) {
  const width = scale.high - scale.low || 1;
  const style = Object.entries({ value, low, high, zero: 0 })
    .map(([name, amount]) => `--${name}:${((100 * (amount - scale.low)) / width).toFixed(2)}%`)
    .join(";");
  return make("div", { class: "error-bar", style }, make("i", {}));
}

/** @param {string} kind @param {Child[]} figure @param {string} range @param {HTMLElement} bar */
const measure = (kind, figure, range, bar) =>
  make("div", { class: kind }, make("div", {}, figure), bar, make("small", {}, range));

/** A range is rounded outwards, so that it never claims more than is known.
 * @param {Interval} profit @param {Scale} scale @param {HTMLElement} signs */
function profitView(profit, scale, signs) {
  const figure = [make("b", {}, money(String(Math.round(profit.value)))), " a month", signs];
  const range = `${whole(Math.floor(profit.low))} to ${whole(Math.ceil(profit.high))}`;
  return measure(profit.value < 0 ? "profit loses" : "profit", figure, range, errorBar(profit, scale));
}

/** @param {Interval} risk */
function riskView(risk) {
  const percent = (/** @type {number} */ thousandths) => `${(thousandths / 10).toFixed(1)}%`;
  const figure = [make("b", {}, percent(Math.round(1000 * risk.value))), " risk of loss"];
  const range = `${percent(Math.floor(1000 * risk.low))} to ${percent(Math.ceil(1000 * risk.high))}`;
  return measure("risk", figure, range, errorBar(risk, { low: 0, high: 1 }));
}

/** @param {Row} row @param {number} place @param {Row | undefined} above
 * @param {{scale: Scale, signs: HTMLElement, assumptions: Choices}} setting */
export function rowView({ run, course, figures, isClose }, place, above, { scale, signs, assumptions }) {
  const isRougher = above && above.figures.voyages !== figures.voyages;
  const chart = make(
    "a",
    {
      href: addressOf("world.html", run, { ship: assumptions.ship }),
      "aria-label": `Chart: ${runName(run)}`,
    },
    "Chart",
  );
  const passage = `${theWorld().distance(course.length).text} · ${counted(Math.round(figures.days), "day")} in all · `;
  return make(
    "li",
    { class: isClose && "close" },
    isRougher &&
      make(
        "p",
        { class: "rougher" },
        `These fell behind sooner, after ${counted(figures.voyages, "voyage")} each.`,
      ),
    make(
      "div",
      { class: "place" },
      isClose && make("span", { role: "img", title: CLOSE, "aria-label": CLOSE }, "≈"),
      place + 1,
    ),
    make("div", { class: "ends" }, forecastLink(run, assumptions), make("small", {}, passage, chart)),
    profitView(figures.profit, scale, signs),
    riskView(figures.risk),
  );
}

/** @param {Refused} refused */
export const refusedView = ({ run, reason }) =>
  make(
    "li",
    {},
    make(
      "div",
      {},
      make("a", { href: addressOf("world.html", run) }, runName(run)),
      make("small", {}, reason),
    ),
  );
