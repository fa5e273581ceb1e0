// A tool's whole page: its records, its own view, its log, and where its data is kept.

import { button, make } from "../core/page.js";
import { barView } from "./bar.js";
import { buttonBar, choice, form, panel, small, text, warning } from "./controls.js";
import { showDialog } from "./dialog.js";
import { logView } from "./log-view.js";
import { distinct, fieldOf, mostPressing, REPLACE } from "./losses.js";
import { storageView, storageWarning } from "./storage-view.js";
import * as Store from "./store.js";

/** @import { Desk } from "./desk.js" */
/** @import { Loss } from "./losses.js" */
/** @import { Saved } from "./record.js" */

/** @param {Desk} desk */
function offerNewRecord(desk) {
  showDialog(
    `A new ${desk.tool.noun}`,
    [text("name", "Name")],
    [{ words: "Start", submit: ({ name }) => desk.keep(desk.newRecord(name)) }],
  );
}

/** @param {Desk} desk @param {Saved} record */
function offerDeletion(desk, record) {
  const body = [small("Its whole log goes with it, and this can't be undone.")];
  const submit = () => desk.remove(desk.unchanged(record).id);
  showDialog(`Delete ${record.name}?`, body, [{ words: "Delete it", submit }]);
}

/** @param {Desk} desk @param {Saved} record */
function offerEditing(desk, record) {
  showDialog(
    record.name,
    [text("name", "Name", record.name)],
    [
      {
        words: "Rename",
        submit: ({ name }) => desk.keep({ ...desk.current(record), name: name.trim() || record.name }),
      },
      { words: "Delete", submit: () => () => offerDeletion(desk, record) },
    ],
  );
}

/** @param {Desk} desk @param {Saved} record */
function recordBar(desk, record) {
  const { records } = desk;
  const options = (record === desk.blank ? [...records, record] : records).map((each) =>
    make("option", { value: each.id, selected: each.id === record.id }, each.name),
  );
  /** @type {HTMLSelectElement} */
  const picker = make(
    "select",
    {
      "aria-label": `Which ${desk.tool.noun}`,
      "data-key": "picker",
      onchange: () => desk.open(picker.value),
    },
    options,
  );
  return buttonBar(
    picker,
    button("New", () => offerNewRecord(desk)),
    button("Edit", () => offerEditing(desk, record)),
  );
}

/** @param {Desk} desk */
function screenTabs(desk) {
  const screens = Object.keys(desk.tool.screens ?? {});
  const tabs = ["", ...screens].map((screen) => {
    function onclick() {
      desk.screen = screen;
      desk.draw();
    }
    const isOpen = String(screen === desk.screen);
    const attributes = { type: "button", "aria-pressed": isOpen, "data-key": `screen ${screen}`, onclick };
    return make("button", attributes, screen || "Play");
  });
  return screens.length > 0 && make("div", { class: "toolbar screens" }, tabs);
}

/** @param {Loss} loss */
const lossField = (loss) => choice(fieldOf(loss), loss.what, [["", "Choose…"], ...loss.options]);

/** @param {Desk} desk @param {Loss[]} losses */
const lostPlacesView = ({ tool, act }, losses) =>
  panel(
    "No longer on the chart",
    small(
      `This ${tool.noun} keeps its names and figures, and plays on. Say which each is now, when you like.`,
    ),
    form(act, REPLACE, "Carry on", { fields: losses.map(lossField) }),
  );

/** @param {Desk} desk @param {Loss[]} losses */
function lossesView({ tool, act }, losses) {
  const fields = losses.map(lossField);
  const these = losses.length > 1 ? "each counts" : "it counts";
  return panel(
    "The rules have changed",
    warning(`This ${tool.noun} holds something that the rules no longer have. Choose what ${these} as now.`),
    small("Everything else is kept."),
    form(act, REPLACE, "Carry on", { fields, primary: true }),
  );
}

/** @param {Desk} desk @param {Saved} record */
function toolView(desk, record) {
  try {
    const losses = desk.screen ? [] : distinct(mostPressing(desk.tool.losses?.(record.state) ?? []));
    if (losses.some((loss) => !loss.place)) return [lossesView(desk, losses)];
    const view = desk.tool.screens?.[desk.screen] ?? desk.tool.view;
    return [losses.length > 0 && lostPlacesView(desk, losses), ...view(record.state, desk.act, record)];
  } catch (error) {
    // Undo and Export must stay within reach, whatever the rules have become.
    const reason = error instanceof Error ? error.message : "";
    return [warning(`These rules can't show this ${desk.tool.noun}, but its data is safe. ${reason}`)];
  }
}

/** @param {Desk} desk @param {Saved} record */
export function deskView(desk, record) {
  const linked = desk.tool.linkedView?.(desk);
  if (linked) return linked;
  const work = make(
    "div",
    { class: "work" },
    Store.isFailing() && storageWarning(desk),
    recordBar(desk, record),
    screenTabs(desk),
    toolView(desk, record),
    !desk.screen && logView(desk, record),
    storageView(desk),
  );
  return [work, barView(desk, record)];
}
