import * as Engine from "../engine/engine.js";
import * as Formats from "../engine/formats.js";
import * as Inputs from "../engine/inputs.js";
import { ThrowingRun, throwName, uncapitalized } from "../engine/throws.js";
import * as Rules from "./rules.js";

/** @import { Given } from "../engine/engine.js" */
/** @import { Value } from "../engine/formats.js" */
/** @import { Die } from "../engine/throws.js" */
/** @import { Step } from "../engine/working.js" */
/** @import { Entry, Saved } from "./record.js" */
/** @import { Results } from "./rules.js" */

/** @typedef {{id: string, label: string}} Owner whom a call is for, such as one gun of one ship */

/**
 * What stands when an action is worked out again.
 * @typedef {object} Held
 * @property {string} id the owner's id, the calculator, and the count among those alike
 * @property {Record<string, number>} dice faces by their place, with those that are no longer thrown
 * @property {Record<string, string>} overruled what the GM typed, by result
 */

/**
 * @typedef {Held & {name: string, owner: string, faces: number[], results: Results, steps?: Step[], thrown?: Die[]}} Call
 *   One that is no calculator's has no `name`, and the dice that it has `thrown` may be overruled
 * @typedef {{call: string, calculator: string, name: string, dice: Die[], notesBefore: number}} NamedThrow
 */

/**
 * One action of a tool. It is run again from the same state to take real dice or an overruling,
 * so an action must do nothing but change `state` and call these methods.
 */
export class Turn {
  /** @type {Call[]} */ calls = [];
  /** @type {NamedThrow[]} */ throws = [];
  /** @type {string[]} */ notes = [];
  /** @type {Entry["lines"]} */ lines = [];
  /** @type {Value[]} */ items = [];
  /** How many calls each owner has made of each calculator. @type {Map<string, number>} */
  counts = new Map();

  /**
   * @param {(sides: number) => number} faces for the dice that are not held
   * @param {Held[]} earlier whose dice and overrulings stand
   * @param {(tool: string) => Saved[]} recordsOf what another tool has saved
   * @param {Entry[]} log the entries before this one
   */
  constructor(faces, earlier = [], recordsOf = () => [], log = []) {
    this.faces = faces;
    this.unclaimed = new Map(earlier.map((held) => [held.id, held]));
    this.recordsOf = recordsOf;
    this.log = log;
  }

  /** What is held for calls that were not made this time, in case they come back. @returns {Held[]} */
  get spare() {
    return [...this.unclaimed.values()].map(({ id, dice, overruled }) => ({ id, dice, overruled }));
  }

  /**
   * Runs a calculator, on the record and open to the GM's overruling.
   * @param {string} name @param {Given} given @param {Owner} [owner] needless for a call that is made once
   */
  calculate(name, given = {}, owner = undefined) {
    const { title, results: slots } = Engine.signature(name);
    const { id, dice: heldDice, overruled } = this.claim(`${owner?.id ?? ""} ${name}`);
    const dice = { ...heldDice };
    const run = new ThrowingRun(title, (sides, place) => (dice[place] ??= this.faces(sides)));
    const changed = slots.filter((slot) => Object.hasOwn(overruled, slot.name));
    for (const slot of changed) run.overruled.set(slot.name, Inputs.read(overruled[slot.name], slot));
    /** Only the results that the action uses are kept, so only those are offered for overruling. @type {Results} */
    const used = {};
    const whose = owner?.label ?? title;
    let results;
    try {
      results = Rules.calculateIn(run, name, given, (result, outcome) => {
        if (run.top.steps.some((step) => step.name === result)) used[result] = outcome;
      });
    } finally {
      // A refusal may rest on these dice, so real ones must be asked for even then.
      for (const each of run.throws) {
        const thrown = { call: id, calculator: name, name: throwName(whose, each), dice: each.dice };
        this.throws.push({ ...thrown, notesBefore: this.notes.length });
      }
    }
    this.calls.push({
      id,
      name,
      owner: owner?.label ?? "",
      dice,
      faces: run.throws.flatMap((each) => each.dice.map((die) => die.face)),
      overruled,
      results: used,
      steps: run.top.steps,
    });
    for (const slot of changed) {
      const value = Formats.show(run.overruled.get(slot.name), slot.format);
      this.note(`The GM overruled “${whose}: ${uncapitalized(slot.label)}” to ${value}.`);
    }
    return results;
  }

  /**
   * For dice that no calculator throws, such as a table's. Each throw is asked for by itself.
   * @param {Owner} owner @param {string} purpose tells this throw from others of its owner's
   * @returns {(sides: number) => number} gives the faces of the one throw
   */
  throwFor({ id: ownerId, label }, purpose) {
    const { id, dice: heldDice, overruled } = this.claim(`${ownerId} ${purpose}`);
    /** @type {Die[]} */
    const thrown = [];
    /** @type {Call} */
    const call = {
      id,
      name: "",
      owner: label,
      dice: { ...heldDice },
      faces: [],
      overruled,
      results: {},
      thrown,
    };
    this.calls.push(call);
    this.throws.push({ call: id, calculator: id, name: label, dice: thrown, notesBefore: this.notes.length });
    return (sides) => {
      const place = `d${sides} ${thrown.length}`;
      const fallen = (call.dice[place] ??= this.faces(sides));
      const face = Number(overruled[place] ?? fallen);
      if (face !== fallen) this.note(`The GM overruled “${label}” from ${fallen} to ${face}.`);
      thrown.push({ place, sides, face });
      call.faces.push(fallen);
      return face;
    };
  }

  /** @param {string} kind an owner and a calculator @returns {Held} */
  claim(kind) {
    const count = (this.counts.get(kind) ?? 0) + 1;
    this.counts.set(kind, count);
    const id = `${kind} ${count}`;
    const held = this.unclaimed.get(id) ?? { id, dice: {}, overruled: {} };
    this.unclaimed.delete(id);
    return held;
  }

  /** @param {string} words */
  note(words) {
    this.notes.push(words);
  }

  /** A line of the accounts. @param {string} label @param {string} amount */
  line(label, amount) {
    if (amount !== "0") this.lines.push([label, amount]);
  }

  /** Adds to the new entry's `items`, from which desk/fold.js derives totals. @param {Value} item JSON data */
  write(item) {
    this.items.push(structuredClone(item));
  }
}
