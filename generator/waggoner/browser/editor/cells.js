// A table is one stop for the Tab key, and the arrow keys move among its cells.

import { all } from "../core/page.js";

/** @type {Record<string, [down: number, across: number]>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {HTMLElement} body @param {HTMLElement | undefined} stop */
function makeTheStop(body, stop) {
  for (const each of all("[data-edit]", body)) each.tabIndex = each === stop ? 0 : -1;
}

/** @param {HTMLElement} body @param {KeyboardEvent} event */
function onKey(body, event) {
  const target = event.target instanceof Element && event.target.matches("[data-edit]") ? event.target : null;
  const cell = target?.closest("td, th");
  if (!(event.key in MOVES) || event.altKey || !(cell instanceof HTMLTableCellElement)) return;
  const [down, across] = MOVES[event.key];
  const rows = all("tr:not([hidden], .headings-again)", body);
  const row = rows[rows.findIndex((each) => each === cell.parentElement) + down];
  const next = row?.children[cell.cellIndex + across];
  const figure = next && all("[data-edit]", next)[0];
  if (!figure) return;
  event.preventDefault();
  makeTheStop(body, figure);
  figure.focus();
}

export function start() {
  for (const body of all("tbody")) {
    // In a table that the GM typed, figures may be anywhere, and each stays a stop.
    if (!body.closest("figure")?.querySelector(".add-row, [data-edit^=grid]")) continue;
    makeTheStop(body, all("[data-edit]", body)[0]);
    body.addEventListener("keydown", (event) => onKey(body, event));
  }
}
