/**
 * @typedef {{title: string, rolls: boolean, inputs: Slot[], results: Slot[]}} Signature
 * @typedef {{name: string, summary: string, calculators: Record<string, Signature>, values: Record<string, Figure>,
 *   tables: Record<string, {rows: [string, string][], cells: Record<string, Record<string, string>>}>,
 *   marks: Record<string, string>, book: Record<string, string>, terms: Record<string, string>,
 *   code: Record<string, Compiled>}} CompiledSet
 * @typedef {{value: string, text: string, marks: string[]}} Outcome
 * @typedef {{results: Record<string, Outcome>, steps: Step[]}} Answer
 * @typedef {Record<string, string | number | boolean | undefined>} Given
 */

/** Runs the calculators that the build compiled. */
const Engine = (() => {
  /** @type {Record<string, CompiledSet>} */
  const sets = {};

  /** Called by each rule set's script. @param {string} json @param {number} place @param {Function} compile */
  function define(json, place, compile) {
    const revive = (/** @type {Value} */ data) => {
      if (data === null || typeof data !== "object") return data;
      if (Array.isArray(data["#"])) return { top: BigInt(data["#"][0]), bottom: BigInt(data["#"][1]) };
      for (const key in data) data[key] = revive(data[key]);
      return data;
    };
    const constants = revive(JSON.parse(json));
    sets[constants[place].name] = { ...constants[place], code: compile(constants, Operations.table) };
  }

  /** @param {string} name */
  const setOf = (name) => sets[name.split(".")[0]];

  /** @param {string} name */
  function signature(name) {
    const found = setOf(name)?.calculators[name];
    if (!found) throw new Refusal(`These rules have no calculator called ${name}.`);
    return found;
  }

  /** @param {string} name @param {Given} given */
  const read = (name, given) =>
    signature(name).inputs.map((slot) =>
      Inputs.read(Object.hasOwn(given, slot.name) ? Formats.keyOf(given[slot.name] ?? "") : "", slot),
    );

  /** @param {string} name @param {Given} given @returns {Answer} */
  function calculate(name, given, run = new Telling(Dice.randomFace)) {
    const [{ inputs, results }, values] = [signature(name), read(name, given)];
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
    return { results: Object.fromEntries(outcomes), steps: run.top.steps };
  }

  /** With a player's real dice. @param {string} name @param {Given} given @param {string} faces */
  function calculateWith(name, given, faces) {
    const dice = Inputs.realDice(faces);
    const answer = calculate(name, given, new Telling(dice.face));
    dice.finish();
    return answer;
  }

  /** A function that runs the calculator afresh, without its working. @param {string} name @param {Given} given */
  function sampler(name, given) {
    const [values, code] = [read(name, given), setOf(name).code[name]];
    return () => code(new Run(Dice.randomFace), ...values);
  }

  return { sets, define, setOf, signature, calculate, calculateWith, sampler };
})();
