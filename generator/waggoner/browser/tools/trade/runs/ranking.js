// Ranks runs in rounds, each with more voyages on fewer courses.
//
// Within a round all courses meet the same dice, so that luck moves them together. Each round has new dice,
// so a figure owes nothing to the luck that brought its course so far. The size of every round is fixed
// beforehand, so that no result decides when to stop.

import { Refusal } from "../../../engine/refusal.js";
import { bandsOf, mostPromising, spread } from "./bands.js";
import { coursesFrom, givenFor } from "./courses.js";
import { overlap, TimedSample } from "./figures.js";
import { assumptions, ORDER, ORIGIN, theWorld } from "./model.js";

/** @import { Course, Run } from "./courses.js" */
/** @import { Figures } from "./figures.js" */
/** @import { Choices } from "./model.js" */

/**
 * @typedef {{courses: number, voyages: number, errors: number}} Round
 * @typedef {{course: Course, figures: Figures}} Result
 * @typedef {Result & {run: Run, isClose: boolean}} Row `isClose` if it can't be told from the row above
 * @typedef {{run: Run, reason: string}} Refused
 * @typedef {{order: "profit" | "risk", rows: Row[], refused: Refused[], runs: number}} Standing
 */

/**
 * A rare precious cargo makes much of the spread of profit, and a small sample often has none. So two
 * standard errors hold too seldom, and the smaller the sample, the more of them a bar reaches.
 * @type {Round[]}
 */
export const ROUNDS = [
  { courses: 90, voyages: 100, errors: 4 },
  { courses: 1500, voyages: 500, errors: 3.5 },
  { courses: 120, voyages: 4000, errors: 2.75 },
  { courses: 30, voyages: 20000, errors: 2.5 },
];
const VOYAGES_AT_A_TIME = 50;
const NO_ROUTE = "No known route joins them.";

/** @type {Record<Standing["order"], (one: Figures, other: Figures) => number>} */
const ORDERS = {
  profit: (one, other) => other.profit.value - one.profit.value,
  risk: (one, other) => one.risk.value - other.risk.value || other.profit.value - one.profit.value,
};

export class Ranking {
  /** Replaced whenever there is a better one. @type {Standing | null} */ standing = null;
  /** Each course's latest. @type {Map<Course, Figures>} */ figures = new Map();
  /** @type {Map<Course, string>} */ refusals = new Map();
  /** @type {Run[]} */ routeless = [];
  played = 0;
  planned = 1;
  isComplete = false;

  /** @param {Choices} choices */
  constructor(choices, rounds = ROUNDS, seed = 0) {
    const world = theWorld();
    const origin = world.find(choices[ORIGIN]);
    this.origins = origin ? [origin] : world.places;
    this.runs = this.origins.length * (world.places.length - 1);
    /** @type {Standing["order"]} */
    this.order = choices[ORDER] === "risk" ? "risk" : "profit";
    this.assumptions = assumptions(choices);
    this.rounds = rounds;
    this.seed = seed;
    this.work = this.allWork();
  }

  /** Plays a little more. */
  advance() {
    this.isComplete = Boolean(this.work.next().done);
  }

  *allWork() {
    const { courses, routeless } = yield* coursesFrom(this.origins);
    const [glimpse, survey, ...heats] = this.rounds;
    this.routeless = routeless;
    for (const round of this.rounds) this.planned += Math.min(courses.length, round.courses) * round.voyages;
    yield* this.play(spread(courses, glimpse.courses), glimpse);
    if (courses.length <= survey.courses) yield* this.play(courses, survey);
    else yield* this.search(courses, survey);
    for (const round of heats) yield* this.play(this.leaders().slice(0, round.courses), round);
  }

  /** Tries as many courses as the round allows, where they are likeliest to lead. @param {Course[]} courses @param {Round} round */
  *search(courses, round) {
    const bands = yield* bandsOf(courses);
    const everyScout = bands.map(({ scout }) => scout);
    const scouts = spread(everyScout, Math.floor(round.courses / 2));
    yield* this.play(scouts, round);
    yield* this.play(mostPromising(bands, this.leaders(), round.courses - scouts.length), round);
  }

  /** @param {Course[]} courses @param {Round} round */
  *play(courses, round) {
    const seed = this.seed * this.rounds.length + this.rounds.indexOf(round);
    for (const course of courses) {
      const playedAfter = this.played + round.voyages;
      if (!this.refusals.has(course)) yield* this.sample(course, round, seed);
      this.played = playedAfter;
      yield;
    }
    this.standing = { order: this.order, rows: this.rows(), refused: this.refused(), runs: this.runs };
    yield;
  }

  /** @param {Course} course @param {Round} round @param {number} seed */
  *sample(course, { voyages, errors }, seed) {
    try {
      const sample = new TimedSample(givenFor(course, this.assumptions), voyages, seed);
      while (!sample.isComplete) yield sample.add(VOYAGES_AT_A_TIME);
      this.figures.set(course, sample.figures(errors));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.figures.delete(course);
      this.refusals.set(course, error.message);
    }
  }

  /** Those that came through more rounds go first, so that no rough and lucky figure can head the list. */
  results() {
    const results = [...this.figures].map(([course, figures]) => ({ course, figures }));
    const compare = ORDERS[this.order];
    return results.sort(
      ({ figures: one }, { figures: other }) => other.voyages - one.voyages || compare(one, other),
    );
  }

  leaders() {
    return this.results().map(({ course }) => course);
  }

  /** @returns {Row[]} */
  rows() {
    const { order } = this;
    const rows = this.results().flatMap((result) => result.course.runs.map((run) => ({ ...result, run })));
    return rows.map((row, place) => ({
      ...row,
      isClose: place > 0 && overlap(row.figures[order], rows[place - 1].figures[order]),
    }));
  }

  /** @returns {Refused[]} */
  refused() {
    const byRules = [...this.refusals].flatMap(([{ runs }, reason]) => runs.map((run) => ({ run, reason })));
    return [...byRules, ...this.routeless.map((run) => ({ run, reason: NO_ROUTE }))];
  }
}
