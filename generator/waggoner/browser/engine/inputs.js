// Reads what a player types. language/amounts.py and calculator/answers.py hold its twins.

import * as Dice from "../core/dice.js";
import { tidied, wordsOf } from "../core/spaces.js";
import * as Exact from "./exact.js";
import { NO_OPTIONS } from "./formats.js";
import { InputRefusal, Refusal } from "./refusal.js";

/** @import { Faces } from "../core/dice.js" */
/** @import { Num } from "./exact.js" */
/** @import { Format, Value } from "./formats.js" */
/** @import { RuleDice } from "./operations.js" */

/**
 * @typedef {{value: Value, format: Format, marks: string[]}} Figure
 * @typedef {{name: string, label: string, format: Format, whole: boolean, least: Num | null, most: Num | null,
 *   above: Num | null, allowed: string, diceSize: Num, options: [string, string][], default?: Figure | null,
 *   example?: Value, quiet?: boolean, coins?: Record<string, string>,
 *   spellings: {units: Record<string, Num>, options: Record<string, Value>}}} Slot
 */

const LONGEST = 80;
const AMOUNT =
  /((?:\d+ )?\d+\/\d+|(?:\d+ ?)?[½⅓⅔¼¾⅛]|(?:\d{1,3}(?:[, ]\d{3}(?!\d))+|\d+)(?:\.\d+)?|\.\d+) ?(\D*)/g;

/** @param {Record<string, Value>} known @param {string} word */
const meaning = (known, word) => (Object.hasOwn(known, word) ? known[word] : null);

/** As in 1.125 sp. With no unit it may be a tool's exact text. @param {string} digits @param {string} unit */
const couldBeThousands = (digits, unit) => !["", "%"].includes(unit) && /^[1-9]\d{0,2}\.\d{3}$/.test(digits);

/** @param {string} text @param {Num} size of the unit that the dice count @returns {RuleDice | null} */
function parseDice(text, size) {
  const dice = Dice.parse(text);
  if (!dice) return null;
  const handfuls = dice.handfuls.map((each) => ({ ...each, weight: Exact.multiply(each.weight, size) }));
  return { text: dice.text, handfuls, constant: Exact.multiply(dice.constant, size) };
}

/** @param {string} text @param {Record<string, Num>} units @param {Format} format @returns {Num | null} */
function parseAmount(text, units, format) {
  const isMoney = format.coins.length > 0;
  const unsigned = text.replace(/^[-+] ?/, "");
  let coin = format.before ? unsigned.split(/[\d.½⅓⅔¼¾⅛]/)[0] : "";
  const rest = unsigned.slice(coin.length);
  const parts = [...rest.matchAll(AMOUNT)];
  if (!parts.length || parts.map((part) => part[0]).join("") !== rest) return null;
  /** @type {Num} */
  let total = 0;
  for (const [, digits, unit] of parts) {
    const word = (coin ? `${coin} ${unit}` : unit).replace(/ (?:per|a) /g, "/").replaceAll(" ", "");
    coin = "";
    const size = meaning(units, word);
    // Money only, since tools hand on exact times with their unit.
    const isAmbiguous = Dice.isAmbiguous(digits) || (isMoney && couldBeThousands(digits, word));
    const number = isAmbiguous ? null : Exact.read(digits);
    if (size === null || number === null || (parts.length > 1 && !word)) return null;
    total = Exact.add(total, Exact.multiply(number, size));
  }
  return text.startsWith("-") ? Exact.negate(total) : total;
}

/** @param {string} text in lower case */
export const asKey = (text) => tidied(text).replace(/ |(?<=[a-z])-(?=[a-z])/g, "_");

/** @param {string} text @param {Slot} slot @returns {Value} */
export const optionOf = (text, { spellings }) => meaning(spellings.options, asKey(text));

/** Commas part the items, and so do spaces where the words together are not one option.
 * @param {string} text @param {Slot} slot @returns {string[] | null} */
function parseList(text, slot) {
  const pieces = text.split(/[,;]/);
  const items = pieces.flatMap((piece) => (optionOf(piece, slot) === null ? wordsOf(piece) : piece));
  if (tidied(items.join()) === NO_OPTIONS) return [];
  const keys = new Set(items.map((item) => optionOf(item, slot)));
  return keys.has(null) ? null : slot.options.map(([key]) => key).filter((key) => keys.has(key));
}

/** @param {string} text @param {Slot} slot @returns {Value} */
function parse(text, slot) {
  const { format, spellings, diceSize } = slot;
  if (format.kind === "list") return parseList(text, slot);
  if ([...text].length > LONGEST) return null;
  if (format.kind === "dice") return parseDice(text, diceSize);
  return format.kind === "option" ? optionOf(text, slot) : parseAmount(text, spellings.units, format);
}

/** @param {RuleDice} dice */
function lowestRoll(dice) {
  let lowest = dice.constant;
  for (const { weight, number, sides, keep } of dice.handfuls) {
    const counted = Math.abs(keep) || number;
    const worstFace = Exact.compare(weight, 0) < 0 ? sides : 1;
    lowest = Exact.add(lowest, Exact.multiply(weight, counted * worstFace));
  }
  return lowest;
}

/** @param {Value} value @param {Slot} slot */
function admits(value, { format, whole, least, most, above }) {
  if (format.kind === "dice") return least === null || Exact.compare(lowestRoll(value), least) >= 0;
  if (format.kind !== "number") return true;
  if (whole && !Exact.isWhole(Exact.divide(value, format.size))) return false;
  return (
    (least === null || Exact.compare(value, least) >= 0) &&
    (most === null || Exact.compare(value, most) <= 0) &&
    (above === null || Exact.compare(value, above) > 0)
  );
}

/** @param {string} text @param {Slot} slot @returns {Value} */
export function read(text, slot) {
  const { allowed } = slot;
  const typed = tidied(text);
  if (!typed) {
    if (slot.default) return slot.default.value;
    throw new InputRefusal(slot, typed, `is needed: ${allowed}.`);
  }
  const tidy = typed.toLowerCase().replaceAll("−", "-");
  const value = parse(tidy, slot);
  if (value !== null && admits(value, slot)) return value;
  const shown = [...typed].slice(0, LONGEST).join("");
  let message = `must be ${allowed}, not "${shown}".`;
  if (value === null && /\d,\d/.test(tidy))
    message += " Its comma is ambiguous: write decimals with a point.";
  else if (value === null && /[1-9]\d*\.\d{3}(?!\d)/.test(tidy))
    message += " Its point is ambiguous: leave it out, or give a decimal a fourth place.";
  throw new InputRefusal(slot, typed, message);
}

/** A player's faces, in the order that the rule rolls them. @param {string} typed */
export function realDice(typed) {
  const faces = wordsOf(typed.replace(/[,;]/g, " "));
  let used = 0;
  return {
    left: () => faces.length - used,
    /** @type {Faces} */
    face(sides) {
      used += 1;
      if (used > faces.length)
        throw new Refusal(`dice needs another face: die ${used} is a d${sides}.`, "dice");
      const text = faces[used - 1];
      let face = /^\d{1,9}$/.test(text) ? Number(text) : 0;
      if (text === "00") face = 100;
      if (face >= 1 && face <= sides) return face;
      throw new Refusal(
        `dice: die ${used} is a d${sides}, which shows 1 to ${sides}, not "${text}".`,
        "dice",
      );
    },
    finish() {
      if (used < faces.length)
        throw new Refusal(`dice has ${faces.length} faces, but the rule rolls ${used}.`, "dice");
    },
  };
}
