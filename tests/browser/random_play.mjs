// Plays seeded games of any tool, with no page, for `random_play` in driving.py.
//
// The tool's model.js exports `fresh`, `actions` and, if it has them, `faults`. The test's own module exports:
//   moves(state, log, random) -> [action, given][]   one of which is tried
//   check(record, {before, kind, load})              optional: throws if anything is wrong after a step
//   records(tool, random)                            optional: what `turn.recordsOf` gives
//   isImpossible(action)                             optional: whether these rules never allow it
// `random()` is from 0 up to 1. It also has `pick(items)`, `int(least, most)`, `chance(odds)` and `junk()`.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const plan = JSON.parse(process.argv[2]);
const load = (path) => import(pathToFileURL(`${plan.browser}/${path}`));
const model = await (plan.model ? import(pathToFileURL(plan.model)) : load(`tools/${plan.tool}/model.js`));
const own = await import(pathToFileURL(plan.moves));
const { canOverrule, overruling, played, turnFor } = await load("desk/attempt.js");
const { fieldOf, REPLACE } = await load("desk/losses.js");
const { FORMAT, undone } = await load("desk/record.js");
const { watchUses } = await load("desk/rules.js");
const { isSound } = await load("desk/shapes.js");
const Engine = await load("engine/engine.js");
const { Refusal } = await load("engine/refusal.js");
Waggoner.modules["rolls/roller.js"] = await load("rolls/roller.js");

const JUNK = ["", " ", "0", "1", "2", "-1", "-4", "1.5", "7/3", "12", "300", "99999", "1e9", "x", "<b>"];
const INNER_WORDS = /\b[a-z]+_[a-z_]+\b|\bundefined\b|\bNaN\b|\[object /;
const successes = {};
const uses = new Set();

function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  function random() {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  }
  random.int = (least, most) => least + Math.floor(random() * (most - least + 1));
  random.pick = (items) => items[random.int(0, items.length - 1)];
  random.chance = (odds) => random() < odds;
  random.junk = () => random.pick(JUNK);
  return random;
}

/** Whatever changes a frozen record throws, so a refusal that passes has changed nothing. */
function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const key in value) if (key !== "steps") frozen(value[key]);
  return Object.freeze(value);
}

const wordsOf = ({ title, notes, lines, items }) => ({ title, notes, lines, items });
const faultsOf = ({ state, log }) => model.faults?.(state, log) ?? [];

class Game {
  /** The record before each entry of the log. */
  history = [];
  story = [];

  constructor(seed) {
    this.random = seeded(seed);
    this.switchRules();
    const tool = plan.tool.split("/")[1];
    this.record = frozen({ format: FORMAT, id: "game", tool, name: "Gull", state: model.fresh(), log: [] });
  }

  recordsOf = (tool) => frozen(own.records?.(tool, this.random) ?? []);

  /** The record after the attempt, or null if it is refused. */
  tried(attempt) {
    const turn = turnFor(attempt, (sides) => this.random.int(1, sides));
    let after;
    try {
      after = played(attempt, turn);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.story.push(`  refused: ${error.message}`);
      assert.doesNotMatch(error.message.replace(/not ".*"/, ""), INNER_WORDS);
      return null;
    }
    const had = faultsOf(attempt.before);
    assert.deepEqual(
      faultsOf(after).filter((fault) => !had.includes(fault)),
      [],
    );
    const { title, notes, lines } = after.log.at(-1);
    assert.doesNotMatch([title, ...notes, ...lines.flat()].join(" "), INNER_WORDS);
    return after;
  }

  act() {
    const before = this.record;
    const losses = model.losses?.(before.state) ?? [];
    const answers = losses.map((loss) => [fieldOf(loss), this.random.pick(loss.options)[0]]);
    // As on the page, only a lost place can be left unanswered.
    const moves = losses.some((loss) => !loss.place || this.random.chance(0.1))
      ? [[REPLACE, Object.fromEntries(answers)]]
      : own.moves(before.state, before.log, this.random);
    assert.ok(moves.length, "No move is left.");
    const [action, given = {}] = this.random.pick(moves);
    this.story.push(`${action} ${JSON.stringify(given)}`);
    const after = this.tried({ tool: model, before, action, given, earlier: [], recordsOf: this.recordsOf });
    if (!after) return null;
    this.history.push(before);
    this.record = after;
    return action;
  }

  overrule() {
    const { random } = this;
    const { calls, spare = [] } = this.record.log.at(-1).replay;
    const call = random.pick(calls.filter((each) => Object.keys(each.results).length));
    const result = random.pick(Object.keys(call.results));
    const slot = Engine.signature(call.name).results.find((each) => each.name === result);
    const near = String(Math.round(Number(call.results[result].value) * random() * 2));
    const likely = slot.options?.length ? random.pick(slot.options)[0] : near;
    const change = { call: call.id, result, typed: random.chance(0.6) ? likely : random.junk() };
    this.story.push(`overrule ${JSON.stringify(change)}`);
    const after = this.tried(overruling(model, this.record, [change], this.recordsOf));
    if (!after) return null;
    const again = after.log.at(-1).replay;
    const held = new Map([...again.calls, ...(again.spare ?? [])].map((each) => [each.id, each]));
    for (const { id, dice } of [...calls, ...spare]) {
      const kept = held.get(id)?.dice;
      assert.deepEqual(kept, { ...kept, ...dice }, `The dice of ${id} have changed.`);
    }
    this.record = after;
    return "(overrule)";
  }

  undo() {
    this.story.push("undo");
    const expected = this.history.pop();
    this.record = undone(this.record);
    assert.deepEqual(this.record.state, expected.state);
    assert.deepEqual(this.record.log.map(wordsOf), expected.log.map(wordsOf));
    return "(undo)";
  }

  reload() {
    this.story.push("reload");
    const read = JSON.parse(JSON.stringify(this.record));
    assert.ok(plan.model || isSound(read), `It does not fit its shape: ${JSON.stringify(read.state)}`);
    assert.deepEqual(read.state, this.record.state);
    assert.deepEqual(read.log.map(wordsOf), this.record.log.map(wordsOf));
    this.record = read;
    return "(reload)";
  }

  switchRules() {
    const edition = this.random.int(0, Waggoner.editions.length - 1);
    this.story.push(`house rules ${edition}`);
    Waggoner.rules = Waggoner.editions[edition];
    return "(rules)";
  }

  nextStep() {
    const last = this.record.log.at(-1);
    const drawn = this.random();
    if (drawn < 0.02) return this.switchRules();
    if (drawn < 0.04) return this.reload();
    if (drawn < 0.09 && last?.replay) return this.undo();
    if (drawn < 0.25 && canOverrule(last)) return this.overrule();
    return this.act();
  }

  async play() {
    for (let step = 0; step < plan.steps; step++) {
      const before = this.record;
      const kind = this.nextStep();
      if (!kind) continue;
      successes[kind] = (successes[kind] ?? 0) + 1;
      frozen(this.record);
      await own.check?.(this.record, { before, kind, load });
    }
    this.reload();
  }
}

watchUses((...path) => uses.add(path.join(" ")));
for (let seed = plan.seed; seed < plan.seed + plan.games; seed++) {
  const game = new Game(seed);
  try {
    await game.play();
  } catch (error) {
    console.error(`The game of seed ${seed} went:\n${game.story.join("\n")}\n`);
    throw error;
  }
}
const unplayed = Object.keys(model.actions).filter(
  (action) => !successes[action] && !own.isImpossible?.(action),
);
assert.deepEqual(unplayed, [], `These actions never succeeded: ${unplayed}`);
console.log(JSON.stringify({ successes, uses: [...uses] }));
