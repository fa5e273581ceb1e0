// Runs the calculators that the build compiled.

import * as Dice from "../core/dice.js";
import { withPlaces } from "./by-name.js";
import * as Exact from "./exact.js";
import * as Formats from "./formats.js";
import * as Inputs from "./inputs.js";
import * as Operations from "./operations.js";
import { Refusal } from "./refusal.js";
import { ExplainedRun } from "./working.js";
import { World } from "./world.js";

/** @import { ByName } from "./by-name.js" */
/** @import { Num } from "./exact.js" */
/** @import { Value } from "./formats.js" */
/** @import { Slot } from "./inputs.js" */
/** @import { Compiled, Run, Step } from "./working.js" */

/**
 * @typedef {{title: string, rolls: boolean, inputs: Slot[], results: Slot[]} & ByName} Signature
 * @typedef {{kind: string, words: string, address: string}} MarkNote
 * @typedef {{key: string, name: string, cells: Record<string, {value: string}>}} Row
 * @typedef {{value: string, text: string, marks: string[]}} Outcome
 * @typedef {{results: Record<string, Outcome>, steps: Step[]}} Answer
 * @typedef {Record<string, string | number | boolean | undefined>} Given
 */

/**
 * What publish/web/rules_script.py sends. Values, tables, units and fields are those that tools declare.
 * @typedef {object} CompiledSet
 * @property {Record<string, Signature>} calculators
 * @property {Record<string, Compiled>} code
 * @property {Record<string, Compiled>} samplers as language/sampling/javascript.py prints them
 * @property {Record<string, MarkNote>} marks
 * @property {Record<string, string>} terms
 * @property {Record<string, {value: string}>} values
 * @property {Record<string, {rows: Row[]}>} tables
 * @property {Record<string, {size: Num}>} units
 * @property {Record<string, Slot>} fields
 * @property {World | null} world
 */

/** By the script that each came from. @type {WeakMap<object, CompiledSet>} */
const opened = new WeakMap();

/** JSON holds a number that a double can't as {"#": [top, bottom]}. @param {Value} data @returns {Value} */
function revive(data) {
  if (data === null || typeof data !== "object") return data;
  if (Array.isArray(data["#"])) return Exact.ratio(BigInt(data["#"][0]), BigInt(data["#"][1]));
  for (const key in data) data[key] = revive(data[key]);
  return data;
}

/** A rule set whose script has loaded. @param {string} name */
function ruleSet(name) {
  const script = Waggoner.rules[name];
  if (Object.hasOwn(Waggoner.rules, name) && !opened.has(script)) {
    const constants = revive(JSON.parse(script.constants));
    const code = script.compile(constants, Operations.table);
    const samplers = script.samplers(constants, Operations.table);
    const data = revive(JSON.parse(script.data));
    opened.set(script, { ...data, code, samplers, world: data.world ? new World(data.world) : null });
  }
  return /** @type {CompiledSet} */ (opened.get(script));
}

/** @param {string} name such as "trade.freight" */
export const setOf = (name) => ruleSet(name.split(".")[0]);

/** A mark that no rule set knows is of a house rule that was in force when a record was saved.
 * @param {string} mark @returns {MarkNote} */
export function noteOn(mark) {
  const notes = Object.keys(Waggoner.rules).map((name) => ruleSet(name).marks[mark]);
  return (
    notes.find(Boolean) ?? {
      kind: "house",
      words: "A house rule that is no longer in force",
      address: "house-rules.html",
    }
  );
}

/** @param {string} name */
export function signature(name) {
  const found = setOf(name)?.calculators[name];
  if (!found) throw new Refusal(`These rules have no calculator called ${name}.`);
  return found;
}

/** What is given as text, with the names of places turned into inputs. @param {string} name @param {Given} given */
function filled(name, given) {
  const typed = Object.entries(given).map(([input, value]) => [input, Formats.keyOf(value ?? "")]);
  return withPlaces(signature(name), setOf(name).world, new Map(/** @type {[string, string][]} */ (typed)));
}

/** @param {string} name @param {Map<string, string>} texts */
const read = (name, texts) =>
  signature(name).inputs.map((slot) => Inputs.read(texts.get(slot.name) ?? "", slot));

/** @param {string} name @param {Given} given @returns {Answer} */
export function calculate(name, given, run = new ExplainedRun(Dice.randomFace)) {
  const { inputs, results } = signature(name);
  const { texts, steps } = filled(name, given);
  const values = read(name, texts);
  // An input left at its default rests on whatever supplied that default.
  inputs.forEach(({ name, format, default: usual }, index) => {
    const same = usual && Formats.plain(usual.value, format) === Formats.plain(values[index], format);
    if (same) run.top.marksOf.set(name, usual.marks);
  });
  const frame = setOf(name).code[name](run, ...values);
  const outcomes = results.map(({ name, format }) => [
    name,
    {
      value: Formats.plain(frame[name], format),
      text: Formats.show(frame[name], format),
      marks: run.top.marksOf.get(name) ?? [],
    },
  ]);
  return { results: Object.fromEntries(outcomes), steps: [...steps, ...run.top.steps] };
}

/** With a player's real dice. @param {string} name @param {Given} given @param {string} faces */
export function calculateWith(name, given, faces) {
  const dice = Inputs.realDice(faces);
  const answer = calculate(name, given, new ExplainedRun(dice.face));
  dice.finish();
  return answer;
}

/** A function that runs the calculator afresh, without its working. @param {string} name @param {Given} given */
export function sampler(name, given) {
  const values = read(name, filled(name, given).texts);
  const code = setOf(name).samplers[name];
  return (/** @type {Run} */ run, /** @type {number} */ key) => code(run, key, ...values);
}
