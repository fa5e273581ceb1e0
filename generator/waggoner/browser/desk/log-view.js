// The log, and each entry of it.

import { button, make } from "../core/page.js";
import * as Engine from "../engine/engine.js";
import * as Explanation from "../engine/explanation.js";
import { uncapitalized } from "../engine/throws.js";
import { sign } from "./amounts.js";
import { buttonBar, panel } from "./controls.js";

/** @import { Desk } from "./desk.js" */
/** @import { Entry, Saved } from "./record.js" */
/** @import { Call } from "./turn.js" */
/** @import { Tool } from "./registry.js" */

const RECENT = 10;

/** @param {Call[]} calls */
function workingView(calls) {
  const folds = calls.map(({ name, owner, steps }) => {
    const { title } = Engine.signature(name);
    const heading = owner ? `${owner}: ${uncapitalized(title)}` : title;
    return Explanation.folded(heading, steps ?? [], calls.length === 1);
  });
  return calls.length > 0 && make("details", { class: "working" }, make("summary", {}, "Working"), folds);
}

/** @param {Tool} tool @param {Entry} entry */
export function entryView(tool, entry) {
  const { title, notes, replay } = entry;
  /** @param {string} amount */
  const signed = (amount) => (sign(amount) > 0 ? "+" : "") + (tool.money?.(amount) ?? amount);
  const own = entry.items && tool.lines?.(entry);
  const lines = own ?? entry.lines.map(([label, amount]) => [label, signed(amount)]);
  const explained = (replay?.calls ?? []).filter(
    (call) => Array.isArray(call.steps) && Engine.setOf(call.name)?.calculators[call.name],
  );
  const marks = explained.flatMap((call) =>
    Object.values(call.results).flatMap((result) => result.marks ?? []),
  );
  return [
    make("p", {}, make("b", {}, title), Explanation.signs(marks)),
    ...notes.map((note) => make("p", {}, note)),
    ...lines.map(([label, text]) =>
      make("p", { class: "line" }, make("span", {}, label), make("span", {}, text)),
    ),
    workingView(explained),
  ];
}

/** @param {Desk} desk @param {Saved} record */
export function logView(desk, record) {
  const entries = record.log.slice(desk.showsWholeLog ? 0 : -RECENT).reverse();
  if (!entries.length) return false;

  function showAll() {
    desk.showsWholeLog = true;
    desk.draw();
  }

  function printAll() {
    showAll();
    print();
  }

  const items = entries.map((entry) => make("li", {}, entryView(desk.tool, { ...entry, replay: undefined })));
  return panel(
    `Log of ${record.name}`,
    make("ol", { class: "log" }, items),
    buttonBar(
      entries.length < record.log.length &&
        button(`Show all ${record.log.length.toLocaleString("en")}`, showAll),
      button("Print", printAll),
    ),
  );
}

/** A table's result may have no full stop, and would run into the next. @param {string[]} notes */
export const inOneLine = (notes) =>
  notes.map((words) => (/[.!?…]["”’)]?$/.test(words) ? words : `${words}.`)).join(" ");
