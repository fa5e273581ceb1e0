// Reads the journal. Every sum of money that the ledger shows or checks comes from here.

import { minus, sum } from "../../../../desk/amounts.js";
import { folded } from "../../../../desk/fold.js";
import { added, balanceOf, less, linesIn, profitIn, totalDueIn } from "./accounts.js";

/** @import { Entry } from "../../../../desk/record.js" */
/** @import { Named } from "../../shared/ports.js" */
/** @import { Balances } from "./accounts.js" */

/**
 * An item is a transaction (`memo` and `postings`) or an `event`. A transaction that is `ahead` is for the
 * passage to come, so it belongs to the next voyage if this one has had its passage. One that is `forward`
 * carries over the figures of a format 1 ledger. One that has `at` says which port she is in.
 * @typedef {{day?: number, memo?: string, postings?: Balances, ahead?: boolean, forward?: boolean,
 *   event?: "sailed" | "arrived" | "shared", miles?: string, at?: Named, from?: Named, to?: Named, via?: Named[]}} Item
 */

/** @typedef {{from?: string, to?: string}} Ends the names of a passage's ports, where they have any */

/**
 * @typedef {object} Voyage
 * @property {number} number
 * @property {number} firstDay
 * @property {number} lastDay
 * @property {string | null} miles null until she sails
 * @property {Ends} ends
 * @property {Balances} moved what it added to each account
 * @property {Balances} closing every account's balance at its end
 */

/**
 * @typedef {object} Books
 * @property {Balances} balances
 * @property {Balances} atSharing the balances when she last shared out
 * @property {Balances} atArrival the balances when she last made port
 * @property {Balances} ahead what belongs to the next voyage
 * @property {{number: number, firstDay: number, miles: string | null, ends: Ends, opening: Balances}} open the voyage in hand
 * @property {Voyage[]} closed
 * @property {number} day
 */

/** @type {Books} */
const EMPTY = {
  balances: {},
  atSharing: {},
  atArrival: {},
  ahead: {},
  open: { number: 1, firstDay: 0, miles: null, ends: {}, opening: {} },
  closed: [],
  day: 0,
};

/** An entry of format 1 has only what went in and out of the purse. @param {Pick<Entry, "lines" | "items">} entry @returns {Item[]} */
export function itemsOf({ lines = [], items = [] }) {
  const earlier = lines.map(([memo, amount]) => ({
    memo,
    postings: { purse: amount, earlier: minus(amount) },
  }));
  return [...earlier, ...items];
}

/** @param {Books} books @returns {Voyage} */
export function voyageInHand({ open, balances, ahead, day }) {
  const { number, firstDay, miles, ends, opening } = open;
  const moved = less(less(balances, ahead), opening);
  return { number, firstDay, lastDay: day, miles, ends, moved, closing: balances };
}

/** @param {Books} books @returns {Books} */
function withNextVoyage(books) {
  const { open, balances, ahead, closed, day } = books;
  const next = {
    number: open.number + 1,
    firstDay: day,
    miles: null,
    ends: {},
    opening: less(balances, ahead),
  };
  return { ...books, ahead: {}, open: next, closed: [...closed, voyageInHand(books)] };
}

/** A voyage has one passage. It ends when she next shares out or sails. @param {Books} before @param {Item} item @returns {Books} */
function afterItem(before, { day = before.day, postings, ahead, event, miles, at, from, to }) {
  const hasSailed = before.open.miles !== null;
  const books = { ...before, day };
  if (postings) books.balances = added(books.balances, postings);
  if (postings && ahead && hasSailed) books.ahead = added(books.ahead, postings);
  if (hasSailed && (at || event === "arrived"))
    books.open = { ...books.open, ends: { ...books.open.ends, to: at?.name } };
  if (!event) return books;
  if (event === "arrived") return { ...books, atArrival: books.balances };
  const onward = hasSailed ? withNextVoyage(books) : books;
  if (event === "shared") return { ...onward, atSharing: books.balances };
  return {
    ...onward,
    open: { ...onward.open, miles: miles ?? "0", ends: { from: from?.name, to: to?.name } },
  };
}

/** @param {Books} books @param {Item[]} items */
export const afterItems = (books, items) => items.reduce(afterItem, books);

/** @type {(log: Entry[]) => Books} */
export const booksOf = folded(EMPTY, (books, entry) => afterItems(books, itemsOf(entry)));

/** @param {Books} books */
export const purseOf = (books) => balanceOf(books.balances, "purse");

/** @param {Books} books */
export const unshared = (books) => less(books.balances, books.atSharing);

/** Since she last shared out. @param {Books} books */
export const profitSoFar = (books) => profitIn(unshared(books));

/** The purse and the goods at cost, less what she owes. @param {Balances} balances */
export const worthIn = (balances) => sum(balanceOf(balances, "purse", "hold"), minus(totalDueIn(balances)));

/** From the first to the one in hand, and the next if anything has been bought or booked for it. @param {Books} books */
export function voyagesOf(books) {
  const isNextBegun = Object.keys(books.ahead).length > 0;
  const latest = isNextBegun ? withNextVoyage(books) : books;
  return [...latest.closed, voyageInHand(latest)];
}

/** A voyage's `profit` and each of its lines, as exact text. @param {Entry[]} log @param {number} number from 1 */
export const profitByLine = (log, number = 1) => linesIn(voyagesOf(booksOf(log))[number - 1].moved);

/** Every transaction in turn, with its voyage's number and the name of the port that she lay in. @param {Entry[]} log */
export function transactionsOf(log) {
  const found = [];
  let number = 1;
  let hasSailed = false;
  let port = "";
  for (const entry of log) {
    for (const { day, memo = "", postings, ahead, forward, event, at } of itemsOf(entry)) {
      if (at || event === "arrived" || event === "sailed") port = at?.name ?? "";
      const voyage = ahead && hasSailed ? number + 1 : number;
      if (postings) found.push({ voyage, day, title: entry.title, memo, postings, forward, port });
      if (!event || event === "arrived") continue;
      if (hasSailed) number += 1;
      hasSailed = event === "sailed";
    }
  }
  return found;
}
