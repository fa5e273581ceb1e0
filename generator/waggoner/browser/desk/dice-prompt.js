// Asks the table for its real dice, with what has led up to them in view.

import { make } from "../core/page.js";
import { diceBoxes, readBox } from "../engine/dice-boxes.js";
import { showDialog } from "./dialog.js";
import { inOneLine } from "./log-view.js";
import { withDice } from "./wanted-dice.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Sequel } from "./dialog.js" */
/** @import { Wanted } from "./wanted-dice.js" */

/** @param {Attempt} attempt @param {string[]} soFar */
function storyView({ before }, soFar) {
  const last = before.log.at(-1);
  if (!last && !soFar.length) return false;
  // Each part scrolls by itself, so that neither pushes the other out of view.
  const earlier =
    last &&
    make("p", { class: "earlier", tabindex: "0" }, make("b", {}, last.title), " ", inOneLine(last.notes));
  const lines = soFar.map((words) => make("p", {}, words));
  const since = lines.length > 0 && make("div", { class: "since", tabindex: "0" }, make("div", {}, lines));
  return make("div", { class: "story log", role: "group", "aria-label": "So far" }, earlier, since);
}

/**
 * @param {Attempt} attempt @param {Wanted} wanted
 * @param {(earlier: Attempt["earlier"], rollTheRest: boolean) => Sequel} goOn
 */
export function askForDice(attempt, { throws, soFar }, goOn) {
  const askings = throws.map(({ name, call, dice }, index) => ({
    name,
    boxes: dice.map(({ place, sides }, die) => ({ field: `die-${index}-${die}`, sides, call, place })),
  }));
  const boxes = askings.flatMap((asking) => asking.boxes);

  /** @param {Record<string, string>} values @param {boolean} rollTheRest */
  function submit(values, rollTheRest) {
    const filled = boxes.filter((box) => !rollTheRest || values[box.field].trim());
    const typed = filled.map((box) => ({ ...box, face: readBox(box, values) }));
    return goOn(withDice(attempt.earlier, typed), rollTheRest);
  }

  showDialog(
    "Your dice",
    [diceBoxes(askings)],
    [
      { words: "Use these", submit: (values) => submit(values, false) },
      { words: "Roll the rest for me", submit: (values) => submit(values, true) },
    ],
    { pinned: storyView(attempt, soFar) },
  );
}
