// The run that a sampler takes. Its dice are drawn by key, so that two plans can meet the same luck.

import * as Exact from "../../../engine/exact.js";
import * as Operations from "../../../engine/operations.js";
import { Run } from "../../../engine/working.js";

/** @import { Num } from "../../../engine/exact.js" */
/** @import { RuleDice } from "../../../engine/operations.js" */
/** @import { Frame } from "../../../engine/working.js" */

/** Stirs a number into a hash. Browsers are fastest with integers of 30 bits.
 * @param {number} hash @param {number} number */
function stirred(hash, number) {
  let bits = Math.imul(hash, 0x9e3779b1) + number;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 2;
}

export const KEYS = 2 ** 30;

export class SamplingRun extends Run {
  rollKey = 0;
  drawn = 0;
  tally = Operations.tally;

  /** @param {number} seed under KEYS */
  constructor(seed) {
    super((sides) => Math.floor((stirred(this.rollKey, this.drawn++) / KEYS) * sides) + 1);
    this.seed = seed;
  }

  /** Plays with the same number have the same dice.
   * @param {(run: Run, key: number) => Frame} sampler @param {number} number */
  play(sampler, number) {
    this.work = 0;
    return sampler(this, stirred(this.seed, number));
  }

  /** @param {number} outer the key of the call or turn @param {number} place within it */
  key(outer, place) {
    return stirred(outer, place);
  }

  /** @param {number} key @param {Num} times @param {RuleDice} dice */
  rollBy(key, times, dice) {
    this.rollKey = key;
    this.drawn = 0;
    const handful = dice.handfuls[0];
    if (times !== 1 || dice.handfuls.length !== 1 || handful.keep || dice.reroll)
      return this.roll(times, dice);
    // The usual case needs no list of its faces.
    let sum = 0;
    for (let die = 0; die < handful.number; die++) sum += this.faces(handful.sides);
    this.spend(handful.number);
    const total = Exact.multiply(handful.weight, sum);
    return dice.constant === 0 ? total : Exact.add(total, dice.constant);
  }
}
