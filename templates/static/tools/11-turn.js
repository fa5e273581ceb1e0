/** Thrown when the table is rolling its own dice and the next face is not known yet. */
class NeedsDice extends Error {}

/**
 * One action of a tool. It is run again from the same state to take real dice or an overruling,
 * so an action must do nothing but change `state` and call these methods.
 */
class Turn {
  /** @type {Call[]} */ calls = [];
  /** @type {string[]} */ notes = [];
  /** @type {Entry["lines"]} */ lines = [];

  /** @param {(sides: number, asking: string) => number} faces @param {Call[]} earlier whose dice and overrulings stand */
  constructor(faces, earlier) {
    this.faces = faces;
    this.earlier = [...earlier];
  }

  /** Runs a calculator, on the record and open to the GM's overruling. @param {string} name @param {Given} given */
  ask(name, given = {}) {
    const { title, results: slots } = Engine.signature(name);
    const place = this.earlier.findIndex((call) => call.name === name);
    const { faces: held = [], overruled = {} } = place < 0 ? {} : this.earlier.splice(place, 1)[0];
    /** @type {number[]} */
    const faces = [];
    /** @type {Telling} */
    const run = new Telling((sides) => {
      const kept = held[faces.length];
      faces.push(kept <= sides ? kept : this.faces(sides, `${title}: roll ${run.throwing}`));
      return faces[faces.length - 1];
    });
    for (const slot of slots)
      if (Object.hasOwn(overruled, slot.name))
        run.overruled.set(slot.name, Inputs.read(overruled[slot.name], slot));
    const { results, steps } = Engine.calculate(name, given, run);
    /** Only the results that the action uses are kept, so only those are offered for overruling. @type {Call["results"]} */
    const used = {};
    this.calls.push({ name, faces, overruled, results: used, steps });
    if (run.overruled.size) this.note(`The GM overruled “${title}”.`);
    return new Proxy(results, { get: (_, key) => (used[String(key)] = results[String(key)]) });
  }

  /** @param {string} words */
  note(words) {
    this.notes.push(words);
  }

  /** A line of the accounts. @param {string} label @param {string} amount */
  line(label, amount) {
    if (amount !== "0") this.lines.push([label, amount]);
  }
}

/** Questions put to the rules, and sums on their answers, which tools keep as exact text. */
const Ask = (() => {
  /** For what a view shows; an action uses `Turn.ask`. @param {string} name @param {Given} given */
  const rules = (name, given = {}) => Engine.calculate(name, given).results;

  /** Why a calculator refuses, or "" if it does not. @param {string} name @param {Given} given */
  function objection(name, given) {
    try {
      rules(name, given);
      return "";
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  }

  /** @param {string} name @param {string} input */
  function slot(name, input) {
    const { inputs, results } = Engine.signature(name);
    const found = [...inputs, ...results].find((each) => each.name === input);
    if (!found) throw new Refusal(`${name} has no ${input}, which this tool needs.`);
    return found;
  }

  /** What was typed for an input, checked and made exact. @param {string} name @param {string} input @param {Given} given */
  function typed(name, input, given, key = input) {
    const found = { ...slot(name, input), name: key };
    return Formats.plain(Inputs.read(String(given[key] ?? ""), found), found.format);
  }

  /** @param {string} amount */
  const number = (amount) => Exact.read(amount) ?? 0;

  return {
    rules,
    objection,
    slot,
    typed,
    count: (/** @type {Outcome} */ outcome) => Exact.approximate(number(outcome.value)),
    yes: (/** @type {Outcome} */ outcome) => outcome.value === "yes",
    sum: (/** @type {string[]} */ ...amounts) => Exact.exact(amounts.map(number).reduce(Exact.add, 0)),
    minus: (/** @type {string} */ amount) => Exact.exact(Exact.negate(number(amount))),
    sign: (/** @type {string} */ amount) => Math.sign(Exact.compare(number(amount), 0)),
    /** An amount written as one of a calculator's inputs or results is. @param {string} amount @param {string} name @param {string} input */
    written(amount, name, input) {
      const { format } = slot(name, input);
      return Formats.show(Exact.multiply(number(amount), format.size), format);
    },
    /** @param {string} table @param {string} row */
    rowName: (table, row) =>
      Engine.setOf(table).tables[table.split(".")[1]]?.rows.find(([key]) => key === row)?.[1] ?? row,
    /** @param {boolean} condition @param {string} message @returns {void} */
    require(condition, message, input = "") {
      if (!condition) throw new Refusal(message, input);
    },
  };
})();
