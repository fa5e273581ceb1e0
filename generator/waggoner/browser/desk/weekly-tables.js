// Rolls the tables of world.yaml's each_week with a turn's dice, into the log.

/** @import { Faces } from "../core/dice.js" */
/** @import { OnThrow, Piece } from "../rolls/roller.js" */
/** @import { Turn } from "./turn.js" */

/** Only a page that has such tables loads it. @returns {typeof import("../rolls/roller.js")} */
const roller = () => Waggoner.modules["rolls/roller.js"];

export const hasWeeklyTables = () => Boolean(Waggoner.eachWeek);

/** @param {Turn} turn @param {Piece} piece @param {string} id */
function rollToTheEnd(turn, piece, id) {
  /** @type {Faces} */
  let face;
  /** @type {OnThrow} */
  const onThrow = (thrown, title, dice) => {
    const label = `${title || `${piece.words}: dice in the result`}, ${dice}`;
    face = turn.throwFor({ id, label }, `${thrown.table ?? ""} ${dice}`);
  };
  const find = (/** @type {string} */ name) => Waggoner.eachWeek?.tables[name];
  return roller().rollPiece(piece, find, (sides) => face(sides), onThrow);
}

/** @param {Turn} turn @param {number} weeks */
export function rollWeeklyTables(turn, weeks) {
  const { partsIn, textOf } = roller();
  for (let week = 1; week <= weeks; week++) {
    Waggoner.eachWeek?.pieces.forEach((piece, index) => {
      const whole = rollToTheEnd(turn, piece, `week ${week} table ${index + 1}`);
      const rolled = whole.total === undefined ? "" : ` (${whole.total})`;
      if (!whole.stopped) turn.note(`${piece.words}${rolled}: ${textOf(whole)}`);
      const stops = new Set(partsIn(whole).flatMap(({ part }) => part.stopped ?? []));
      for (const words of stops) turn.note(words);
    });
  }
}
