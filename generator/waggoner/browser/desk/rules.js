// A tool's only way to the rules. Names carry their rule set, as in "trade.freight".
// Whatever a tool names here must be in its uses.yaml, which `check` holds the rules to.

import * as Engine from "../engine/engine.js";
import * as Formats from "../engine/formats.js";
import * as Inputs from "../engine/inputs.js";
import { Refusal } from "../engine/refusal.js";

/** @import { CompiledSet, Given, Outcome } from "../engine/engine.js" */
/** @import { Slot } from "../engine/inputs.js" */
/** @import { ExplainedRun } from "../engine/working.js" */

/** @typedef {Record<string, Outcome>} Results */

/** @type {(...path: string[]) => void} */
let noteUse = () => {};

/** Reports each use of a name, so that tests can compare it with the declaration. @param {typeof noteUse} listener */
export function watchUses(listener) {
  noteUse = listener;
}

/** What the build sent for a name that a tool declares. @template {"values" | "tables" | "units" | "fields"} Section
 * @param {Section} section @param {string} name @returns {CompiledSet[Section][string]} */
function declared(section, name) {
  noteUse(section, name);
  const found = Engine.setOf(name)[section][name];
  if (!found) throw new Refusal(`These rules have no ${name}, which this tool needs.`);
  return /** @type {CompiledSet[Section][string]} */ (found);
}

/** The row that an input is for, if a table has one for each. @param {Slot & {row?: string}} slot */
export const rowOf = (slot) => slot.row ?? "";

/** Rows come and go, and places fill the quiet inputs, so no tool declares those. @param {string} name @param {string} side @param {Slot} slot */
function noteSlot(name, side, slot) {
  if (!rowOf(slot) && !slot.quiet) noteUse("calculators", name, side, slot.name);
}

/** @param {string} name @param {Given} given */
function noteInputs(name, given) {
  noteUse("calculators", name);
  for (const slot of Engine.signature(name).inputs) {
    if (Object.hasOwn(given, slot.name)) noteSlot(name, "inputs", slot);
  }
}

const MOST_REMEMBERED = 200;
/** By each calculator's signature, and then by what it was given. @type {WeakMap<object, Map<string, Results>>} */
const answers = new WeakMap();

/** Each drawing of a tool asks much the same as the last. @param {string} name @param {Given} given */
function remembered(name, given) {
  const signature = Engine.signature(name);
  if (signature.rolls) return Engine.calculate(name, given).results;
  const known = answers.get(signature) ?? new Map();
  answers.set(signature, known);
  if (known.size > MOST_REMEMBERED) known.clear();
  const question = JSON.stringify(given);
  if (!known.has(question)) known.set(question, Engine.calculate(name, given).results);
  return /** @type {Results} */ (known.get(question));
}

/** @param {string} name @param {Given} given */
export const calculate = (name, given = {}) => calculateIn(undefined, name, given);

/**
 * @param {ExplainedRun | undefined} run @param {string} name @param {Given} given
 * @param {(result: string, outcome: Outcome) => void} [onRead] called for each result that the caller reads
 * @returns {Results}
 */
export function calculateIn(run, name, given, onRead = undefined) {
  noteInputs(name, given);
  const outcomes = run ? Engine.calculate(name, given, run).results : remembered(name, given);
  return new Proxy(outcomes, {
    get(results, /** @type {string} */ result) {
      noteUse("calculators", name, "results", result);
      onRead?.(result, results[result]);
      return results[result];
    },
  });
}

/** The inputs of a calculator that the names of places fill. @param {string} name */
export const fillings = (name) => Engine.signature(name).fillings ?? [];

/** Why a calculator refuses, or "" if it does not. @param {string} name @param {Given} given */
export function objection(name, given) {
  try {
    calculate(name, given);
    return "";
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** A function that runs the calculator afresh, without its working. @param {string} name @param {Given} given */
export function sampler(name, given) {
  noteInputs(name, given);
  return Engine.sampler(name, given);
}

/** Those that may be shown. @param {string} name @param {"inputs" | "results"} side */
export function slots(name, side) {
  const found = Engine.signature(name)[side].filter((slot) => !slot.quiet);
  for (const slot of found) noteSlot(name, side, slot);
  return found;
}

/** @param {string} name @param {string} inputName */
export function input(name, inputName) {
  noteUse("calculators", name, "inputs", inputName);
  const found = Engine.signature(name).inputs.find((slot) => slot.name === inputName);
  if (!found) throw new Refusal(`${name} has no ${inputName}, which this tool needs.`);
  return found;
}

/** One of the tool's own fields, which no calculator takes as it stands. @param {string} name */
export const field = (name) => declared("fields", name);

/** What was typed for a slot, checked and made exact. @param {Slot} slot @param {Given} given */
export function read(slot, given) {
  return Formats.plain(Inputs.read(String(given[slot.name] ?? ""), slot), slot.format);
}

/** @param {string} name @param {string} inputName @param {Given} given */
export const readInput = (name, inputName, given) => read(input(name, inputName), given);

/** @param {string} name @param {Given} given */
export const readField = (name, given) => read(field(name), given);

/** @param {string} name */
export const value = (name) => declared("values", name);

/** @param {string} name */
export const unitSize = (name) => declared("units", name).size;

/** A key as words, for when the rules no longer have its name. @param {string} key */
export const keyInWords = (key) => key.replaceAll("_", " ");

/** @param {string} table @param {string} key */
export const rowName = (table, key) => findRow(table, key)?.name ?? keyInWords(key);

/** @param {string} table @returns {[key: string, name: string][]} */
export const rowOptions = (table) => declared("tables", table).rows.map((row) => [row.key, row.name]);

/** @param {string} table @param {string} key */
const findRow = (table, key) => declared("tables", table).rows.find((row) => row.key === key);

/** @param {string} table */
export const rowNames = (table) => declared("tables", table).rows.map((row) => row.name);

/** @param {string} table @param {string} key */
export const hasRow = (table, key) => Boolean(findRow(table, key));

/** @param {string} table @param {string} key @param {string} column */
export function cell(table, key, column) {
  noteUse("tables", table, column);
  const found = findRow(table, key)?.cells[column];
  if (!found) throw new Refusal(`These rules have no ${table}.${key}.${column}, which this tool needs.`);
  return found;
}

/** The campaign's places, or null if it has none. @param {string} ruleSet */
export const world = (ruleSet) => Engine.setOf(ruleSet).world;

/** A glossary entry's words, or "" if the rules have none. @param {string} name */
export const term = (name) => Engine.setOf(name).terms[name] ?? "";

/** @param {boolean} condition @param {string} message @returns {void} */
export function refuseUnless(condition, message, blamedField = "") {
  if (!condition) throw new Refusal(message, blamedField);
}
