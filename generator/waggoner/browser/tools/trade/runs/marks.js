// Which house rules and supplied figures a course's profit rests on.

import * as Rules from "../../../desk/rules.js";
import { Refusal } from "../../../engine/refusal.js";
import { ExplainedRun } from "../../../engine/working.js";
import { VOYAGE } from "../shared/sample.js";
import { SamplingRun } from "../shared/sampling-run.js";

/** @import { Given } from "../../../engine/engine.js" */

/** One voyage may sell nothing, and so miss the rules of selling. */
const VOYAGES = 3;

/** Sampling keeps no marks, so a few voyages are played with their working. @param {Given} given */
export function marksOf(given) {
  const { faces } = new SamplingRun(0);
  const marks = [];
  try {
    for (let played = 0; played < VOYAGES; played++)
      marks.push(...Rules.calculateIn(new ExplainedRun(faces), VOYAGE, given).profit.marks);
  } catch (error) {
    // The ranking lists a run as refused once its own dice meet this.
    if (!(error instanceof Refusal)) throw error;
  }
  return marks;
}
