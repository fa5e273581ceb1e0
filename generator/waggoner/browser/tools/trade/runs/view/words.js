// A standing in words.

import { counted } from "../../../../desk/amounts.js";
import { overlap } from "../figures.js";

/** @import { Run } from "../courses.js" */
/** @import { Standing } from "../ranking.js" */

export const KEY =
  "Each bar, and each range in figures, holds the true average about 19 times in 20 or better. " +
  "One voyage may do far better or far worse. ≈ marks a run whose range overlaps that of the run above, " +
  "so the two may belong the other way round. A figure with † rests on one that we supplied, and with ‡ on a house rule.";

/** @param {number} number */
const grouped = (number) => number.toLocaleString("en");

/** @param {Run} run */
export const runName = ({ origin, destination }) => `${origin.name} to ${destination.name}`;

/** @param {Standing} standing */
export function verdict({ order, rows, refused, runs }) {
  if (!runs) return "A run needs two ports.";
  if (!rows.length)
    return refused.length < runs ? "None of the runs tried can be sailed." : "No run can be sailed.";
  const [first, ...others] = rows;
  const rivals = others.filter(
    ({ figures }) =>
      figures.voyages === first.figures.voyages && overlap(figures[order], first.figures[order]),
  );
  const tried = rows.length + refused.length;
  const among = tried < runs ? `Tried ${grouped(tried)} of ${grouped(runs)} runs.` : "";
  const lead = rivals.length
    ? `Too close to call between the first run and ${counted(rivals.length, "other")}.`
    : `The first run is clearly the ${order === "risk" ? "safest" : "best"}.`;
  const loses = first.figures.profit.high < 0 ? "Even the first loses money on average." : "";
  return [among, others.length > 0 && lead, loses].filter(Boolean).join(" ");
}

/** @param {Standing} standing */
export function refusedTitle({ rows, refused, runs }) {
  const isWhole = rows.length + refused.length === runs;
  return `${isWhole ? "" : "At least "}${counted(refused.length, "run")} can't be sailed`;
}

/** How much has been tried. @param {Standing} standing */
export function extent({ rows, refused, runs }) {
  if (!rows.length) return "";
  const tried = rows.length + refused.length;
  const { voyages } = rows[0].figures;
  const leaders = rows.filter(({ figures }) => figures.voyages === voyages).length;
  const whose = leaders < rows.length ? `The first ${grouped(leaders)} have` : "Each has";
  const caution =
    tried < runs ? " A run that was not tried may be better. Choose a port to try all of its runs." : "";
  return `Tried ${grouped(tried)} of ${counted(runs, "run")}, each one way. ${whose} figures from ${counted(voyages, "voyage")}.${caution}`;
}
