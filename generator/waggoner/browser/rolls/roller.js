// Rolls a table to the end, with no page. calculator/table_rolls.py is its twin, and describes the data.

import { isIn, rowFinder } from "../core/bands.js";
import * as Dice from "../core/dice.js";
import { LIMITS } from "../core/limits.js";

/**
 * @import { Faces } from "../core/dice.js"
 * @typedef {{words: string, dice?: string, at_most?: number, repeat?: Piece, between?: string,
 *   table?: string, die?: number, column?: number, modifier?: number}} Piece
 * @typedef {Piece & {die: number}} Throw
 * @typedef {{dice: string, label: string, column: number, bands: number[][][], results: number[],
 *   reroll?: number[][]}} TableDie
 * @typedef {{title: string, headings: string[], dice: TableDie[], has_choice: boolean,
 *   rows: (string | Piece)[][][]}} RollTable
 * @typedef {{piece: Piece, title: string, content: (string | Part)[], dice?: string, faces?: number[],
 *   total?: number, row?: number, stopped?: string}} Part
 * @typedef {(name: string) => RollTable | undefined} Find
 * @typedef {{name: string, title: string}[]} Trail
 * @typedef {(piece: Piece, title: string, dice: string) => void} OnThrow told of each throw before its dice fall
 */

const EACH_COLUMN = -1;

/** @param {Piece} piece @param {Find} find @param {Faces} face @param {OnThrow} [onThrow] */
export const rollPiece = (piece, find, face, onThrow) => new Roller(find, face, onThrow).roll(piece, []);

/**
 * The same result, but with one of its parts rolled again.
 * @param {Part} whole @param {Part} part @param {Find} find @param {Faces} face
 */
export function reroll(whole, part, find, face) {
  /** @param {Part} outer @param {Trail} trail @returns {Part} */
  function within(outer, trail) {
    if (outer === part) return new Roller(find, face).roll(part.piece, trail);
    const name = outer.piece.table;
    const longer = name ? [...trail, { name, title: outer.title }] : trail;
    const content = outer.content.map((each) => (typeof each === "string" ? each : within(each, longer)));
    return { ...outer, content };
  }
  return within(whole, []);
}

/** @param {Part} part @returns {string} */
export const textOf = (part) =>
  part.content.map((each) => (typeof each === "string" ? each : textOf(each))).join("");

/** The part itself and all inside it, in reading order. @param {Part} part @returns {{part: Part, depth: number}[]} */
export const partsIn = (part, depth = 0) => [
  { part, depth },
  ...part.content.flatMap((each) => (typeof each === "string" ? [] : partsIn(each, depth + 1))),
];

/** One piece for each roll of a die that this one stands for. @param {Piece} piece @param {RollTable} table */
function throwsOf(piece, table) {
  /** @type {Throw[]} */
  const throws = [];
  const read = new Set();
  table.dice.forEach(({ results }, die) => {
    if ((piece.die ?? die) !== die || read.has(String(results))) return;
    read.add(String(results));
    if (piece.column === EACH_COLUMN) throws.push(...results.map((column) => ({ ...piece, die, column })));
    else if (piece.column === undefined || results.includes(piece.column)) throws.push({ ...piece, die });
  });
  return throws;
}

/** @param {Piece} piece @param {string} title @param {string} note @param {string} message @returns {Part} */
function stopped(piece, title, note, message) {
  return { piece, title, content: [`${piece.words} (${note})`], stopped: message };
}

/** @param {Throw} piece @param {RollTable} table */
const columnsOf = (piece, table) =>
  piece.column === undefined ? table.dice[piece.die].results : [piece.column];

/** A table that leads back to itself keeps to the die that was rolled. @param {Piece} inner @param {Throw} piece @param {TableDie} die */
function onTheSameDie(inner, piece, die) {
  const isItsColumn = inner.column === undefined || die.results.includes(inner.column);
  const isAgain = inner.table === piece.table && inner.die === undefined && isItsColumn;
  return isAgain ? { ...inner, die: piece.die } : inner;
}

/** @param {string} heading @param {boolean} follows */
const lead = (heading, follows) => (follows ? " · " : "") + (heading ? `${heading}: ` : "");

/** @param {Throw} piece @param {RollTable} table */
function titleOf(piece, table) {
  const label = table.dice.length > 1 ? table.dice[piece.die].label : "";
  const heading = piece.column === undefined ? "" : table.headings[piece.column];
  return [...new Set([table.title, label, heading].filter(Boolean))].join(", ");
}

class Roller {
  tablesRolled = 0;
  hasLooped = false;

  /** @param {Find} find @param {Faces} face @param {OnThrow} [onThrow] */
  constructor(find, face, onThrow) {
    this.onThrow = onThrow;
    this.find = find;
    this.face = face;
  }

  /** @param {Piece} piece @param {Trail} trail @returns {Part} */
  roll(piece, trail) {
    return piece.table ? this.table(piece, trail) : this.dice(piece, trail);
  }

  /** @param {Piece} piece @param {string} title @param {string} notation @returns {Part} */
  thrown(piece, title, notation) {
    const dice = Dice.parse(notation);
    if (!dice) return stopped(piece, title, "not rolled", `A browser can't roll ${notation}.`);
    this.onThrow?.(piece, title, dice.text);
    const { total, tosses } = Dice.roll(dice, this.face);
    return { piece, title, content: [], dice: dice.text, faces: tosses.flatMap((each) => each.faces), total };
  }

  /** @param {Piece} piece @param {Trail} trail */
  dice(piece, trail) {
    const part = this.thrown(piece, "", piece.dice ?? "");
    const { total, content } = part;
    if (total === undefined) return part;
    if (piece.at_most !== undefined) {
      return { ...part, content: [`${piece.words} (${total <= piece.at_most ? "yes" : "no"})`] };
    }
    content.push(total.toLocaleString("en").replace("-", "−") + (piece.between ?? ""));
    for (let turn = 0; piece.repeat && turn < total; turn++) {
      if (turn) content.push(" and ");
      content.push(this.table(piece.repeat, trail));
      if (this.tablesRolled > LIMITS.TABLES_IN_A_ROLL) break;
    }
    return part;
  }

  /** @param {Piece} piece @param {Trail} outerTrail @returns {Part} */
  table(piece, outerTrail) {
    this.tablesRolled += 1;
    if (this.tablesRolled > LIMITS.TABLES_IN_A_ROLL) {
      const message = `Stopped after ${LIMITS.TABLES_IN_A_ROLL} rolls on tables, the limit.`;
      return stopped(piece, piece.words, "not rolled", message);
    }
    const name = piece.table ?? "";
    const table = this.find(name);
    if (!table) {
      const message = `“${piece.words}” could not be loaded. Reroll it when you have a connection.`;
      return stopped(piece, piece.words, "not rolled", message);
    }
    const earlier = outerTrail.flatMap((each, place) => (each.name === name ? [place] : []));
    const trail = [...outerTrail, { name, title: table.title }];
    if (earlier.length >= (this.hasLooped ? 1 : LIMITS.ROUNDS_OF_A_LOOP)) {
      this.hasLooped = true;
      const loop = trail.slice(earlier.at(-1)).map((each) => each.title);
      return stopped(piece, table.title, "loop stopped", `Stopped a loop: ${loop.join(" → ")}.`);
    }
    const throws = throwsOf(piece, table);
    if (throws.length === 1) return this.row(throws[0], table, trail);
    const content = throws.flatMap((each, place) => {
      const columns = columnsOf(each, table);
      const heading = columns.length === 1 ? table.headings[columns[0]] : "";
      return [lead(heading, place > 0), this.row(each, table, trail)];
    });
    return { piece, title: table.title, content };
  }

  /** @param {Throw} piece @param {RollTable} table @param {Trail} trail @returns {Part} */
  row(piece, table, trail) {
    const die = table.dice[piece.die];
    const modifier = piece.modifier ?? 0;
    const notation = modifier ? `${die.dice} ${modifier > 0 ? "+" : ""}${modifier}` : die.dice;
    let part = this.thrown(piece, titleOf(piece, table), notation);
    while (part.total !== undefined && isIn(die.reroll ?? [], part.total - modifier)) {
      part = this.thrown(piece, part.title, notation);
    }
    const { total, content } = part;
    if (total === undefined) return part;
    const row = rowFinder(die.bands, modifier !== 0)(total);
    if (row < 0) {
      const message = `No row of ${table.title} has the total ${total}.`;
      return { ...part, content: [`${piece.words} (no row)`], stopped: message };
    }
    const columns = columnsOf(piece, table);
    for (const column of columns) {
      const cell = table.rows[row][column];
      if (!cell.length) continue;
      content.push(lead(columns.length > 1 ? table.headings[column] : "", content.length > 0));
      for (const each of cell)
        content.push(typeof each === "string" ? each : this.roll(onTheSameDie(each, piece, die), trail));
    }
    return { ...part, row, content: content.length ? content : ["—"] };
  }
}
