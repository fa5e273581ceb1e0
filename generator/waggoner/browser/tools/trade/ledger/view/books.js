// The books, voyage by voyage: to read, to print and to export.

import { button, fill, make } from "../../../../core/page.js";
import { minus, sign, sum } from "../../../../desk/amounts.js";
import { buttonBar, choice, fold, panel, small } from "../../../../desk/controls.js";
import { distance, money } from "../../shared/measures.js";
import { balanceOf, LINES, linesIn, profitIn } from "../model/accounts.js";
import { csvOf } from "../model/csv.js";
import { booksOf, transactionsOf, voyagesOf, worthIn } from "../model/journal.js";
import { fortunesChart } from "./chart.js";
import { linesOfTransaction, signed } from "./entries.js";

/** @import { Child } from "../../../../core/page.js" */
/** @import { Act } from "../../../../desk/controls.js" */
/** @import { Ledger } from "../model/state.js" */
/** @import { Entry, Saved } from "../../../../desk/record.js" */
/** @import { Voyage } from "../model/journal.js" */

/** @typedef {ReturnType<typeof transactionsOf>} Transactions */

/** The voyage that is being read, by record. It outlasts a redraw. @type {Map<string, number>} */
const chosenVoyages = new Map();

/** @param {string} caption @param {string[]} headings @param {(string | number)[][]} body @param {(string | number)[][]} totals */
function table(caption, headings, body, totals = []) {
  /** @param {(string | number)[]} cells */
  const line = ([first, ...others]) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, first),
      others.map((cell) => make("td", {}, cell)),
    );
  return make(
    "table",
    { class: "books" },
    make("caption", {}, caption),
    make(
      "thead",
      {},
      make(
        "tr",
        {},
        headings.map((heading) => make("th", { scope: "col" }, heading)),
      ),
    ),
    make("tbody", {}, body.map(line)),
    make("tfoot", {}, totals.map(line)),
  );
}

/** @param {Voyage} voyage */
function titleOf({ number, firstDay, lastDay, miles, ends: { from, to } }) {
  const sailed = miles && miles !== "0" ? `, ${distance(miles)}` : "";
  const ends = `${from ? ` from ${from}` : ""}${to ? ` to ${to}` : ""}`;
  return `Voyage ${number}: days ${firstDay} to ${lastDay}${sailed}${ends}`;
}

/** @param {Voyage} voyage */
function statement(voyage) {
  const lines = linesIn(voyage.moved);
  const shares = balanceOf(voyage.moved, "shares");
  const body = Object.entries(LINES)
    .filter(([name]) => sign(lines[name]))
    .map(([name, { label, income }]) => [label, signed(income ? lines[name] : minus(lines[name]))]);
  const totals = [[sign(lines.profit) < 0 ? "Loss" : "Profit", signed(lines.profit)]];
  if (sign(shares)) {
    totals.push(
      ["Shares paid", signed(minus(shares))],
      ["After shares", signed(sum(lines.profit, minus(shares)))],
    );
  }
  return table(titleOf(voyage), ["Line", "Amount"], body, totals);
}

/** @param {Voyage} voyage @param {Transactions} transactions those of that voyage */
function journalTable({ number }, transactions) {
  const body = transactions
    .filter((each) => !each.forward)
    .flatMap(({ day = "–", memo, postings }) =>
      linesOfTransaction(memo, postings).map((line) => [day, ...line]),
    );
  const element = table(`Journal of voyage ${number}`, ["Day", "For", "Amount"], body);
  element.classList.add("journal");
  return element;
}

/** @param {Voyage[]} voyages @param {Entry[]} log */
function voyagePages(voyages, log) {
  const byVoyage = new Map(voyages.map(({ number }) => [number, /** @type {Transactions} */ ([])]));
  for (const each of transactionsOf(log)) byVoyage.get(each.voyage)?.push(each);
  return voyages.map((voyage) =>
    make(
      "div",
      { class: "voyage" },
      statement(voyage),
      journalTable(voyage, byVoyage.get(voyage.number) ?? []),
    ),
  );
}

/** @param {Voyage[]} voyages */
const voyagesTable = (voyages) =>
  table(
    "Every voyage",
    ["Voyage", "Profit", "Purse and goods, less dues"],
    voyages.map(({ number, moved, closing }) => [number, signed(profitIn(moved)), money(worthIn(closing))]),
  );

/** Its contents are made only while it is open, so that a tap stays quick. @param {string} title @param {() => Child[]} contents */
function lazyFold(title, contents) {
  const inside = make("div");
  const element = fold(title, inside);
  element.addEventListener("toggle", () => fill(inside, element.open ? contents() : []));
  return element;
}

/** The style sheet prints this in place of the page. @param {string} name @param {Child[]} contents */
function printAlone(name, contents) {
  document.querySelector(".printed-books")?.remove();
  const sheet = make("div", { class: "printed-books" }, make("h1", {}, `The books of ${name}`), contents);
  document.body.append(sheet);
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  print();
}

/** @param {Saved} record @param {string} name @param {Voyage[]} voyages */
function voyageReader({ id, log }, name, voyages) {
  const lastSailed = voyages.findLast((voyage) => voyage.miles !== null) ?? voyages[0];
  const chosen = () => voyages[(chosenVoyages.get(id) ?? 0) - 1] ?? lastSailed;
  const pages = make("div", {}, voyagePages([chosen()], log));
  /** @type {[string, string][]} */
  const options = voyages.map(({ number }) => [`${number}`, `Voyage ${number}`]);
  const picker = choice("voyage", "Which voyage", options.reverse(), `${chosen().number}`);
  picker.addEventListener("change", (event) => {
    chosenVoyages.set(id, Number(/** @type {HTMLSelectElement} */ (event.target).value));
    fill(pages, voyagePages([chosen()], log));
  });
  const printIt = button("Print this voyage", () => printAlone(name, voyagePages([chosen()], log)));
  return [make("div", { class: "inputs" }, picker, printIt), pages];
}

/** @param {Entry[]} log @param {string} name */
function exportCsv(log, name) {
  const href = URL.createObjectURL(new Blob([csvOf(log)], { type: "text/csv" }));
  make("a", { href, download: `${name} books.csv` }).click();
}

/** Sharing out opens a voyage, which is left out until she sails or a sum is written in it. @param {Entry[]} log */
function voyagesBegun(log) {
  const voyages = voyagesOf(booksOf(log));
  const { number, miles } = voyages[voyages.length - 1];
  const isBegun =
    number === 1 || miles !== null || transactionsOf(log).some((each) => each.voyage === number);
  return isBegun ? voyages : voyages.slice(0, -1);
}

/** @param {Ledger} state @param {Act} _ @param {Saved} record */
export function booksView(state, _, record) {
  if (!state.ship) return [small("The books open when she is bought.")];
  const { log } = record;
  const name = state.name || record.name;
  const voyages = voyagesBegun(log);
  const everything = () => [fortunesChart(voyages), voyagesTable(voyages), ...voyagePages(voyages, log)];
  const fortunes = panel(
    `The fortunes of ${name}`,
    voyages.length > 1 ? fortunesChart(voyages) : small("The chart starts with her second voyage."),
    lazyFold("Every voyage, in figures", () => [voyagesTable(voyages)]),
    buttonBar(
      button("Print the books", () => printAlone(name, everything())),
      button("Export as CSV", () => exportCsv(log, name)),
    ),
  );
  return [fortunes, panel("Voyage by voyage", voyageReader(record, name, voyages))];
}
