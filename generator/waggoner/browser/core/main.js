// Connects the page to the scripts.

import * as Landing from "./landing.js";
import * as Offline from "./offline.js";
import { all } from "./page.js";
import * as RollTables from "./roll-tables.js";
import { loadChart, loadDesk, loadForms, loadSearch } from "./scripts.js";
import * as Tables from "./tables.js";
import * as Tray from "./tray.js";

const searchField = all("#search")[0];

/** @param {Error} error */
const report = (error) => Tray.announce([error.message]);

/** A die in a table's heading rolls on that table. @param {Element} die */
function roll(die) {
  const rollOnTable = RollTables.rollers.get(die);
  if (rollOnTable) rollOnTable();
  else Tray.roll(die.getAttribute("data-dice") ?? "");
}

/** @param {MouseEvent} event */
function onClick(event) {
  const target = event.target instanceof Element ? event.target : null;
  const die = target?.closest("button[data-dice]");
  if (die) roll(die);
  const link = target?.closest("a[data-preview]");
  if (link instanceof HTMLAnchorElement && "popover" in link && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    loadSearch().then(
      (search) => search.showPreview(link),
      () => location.assign(link.href),
    );
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const typing =
    event.target instanceof Element && event.target.matches("input, select, textarea, [contenteditable]");
  if (event.key === "/" && !typing && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    searchField.focus();
  }
  if (event.key === "Escape") Tray.close();
}

function startForms() {
  const forms = all("form[data-calculator]");
  if (!forms.length) return;
  for (const form of forms) form.addEventListener("submit", (event) => event.preventDefault());
  const sets = forms.map((form) => (form.getAttribute("data-calculator") ?? "").split(".")[0]);
  loadForms(sets).then((Forms) => forms.forEach((form) => Forms.start(form)), report);
}

function startTools() {
  for (const element of all("[data-tool]")) {
    loadDesk(element.dataset.ruleset ?? "").then(({ Desk }) => Desk.start(element), report);
  }
}

function startCharts() {
  for (const element of all("[data-chart]")) {
    loadChart(element.dataset.chart ?? "").then((Chart) => Chart.start(element), report);
  }
}

document.addEventListener("click", onClick);
document.addEventListener("keydown", onKey);
searchField.addEventListener("focus", () => loadSearch().then((search) => search.startSearch(), report));
RollTables.start();
Tables.start();
startTools();
startForms();
startCharts();
Landing.start();
Offline.start();
