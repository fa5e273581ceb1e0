// The journal as a spreadsheet, with a row for each posting.

import { toNumber } from "../../../../desk/amounts.js";
import * as Rules from "../../../../desk/rules.js";
import { labelOf } from "./accounts.js";
import { transactionsOf } from "./journal.js";

/** @import { Entry } from "../../../../desk/record.js" */

/** Tells a spreadsheet that the file is UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";
const COULD_BE_FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;

/** @param {string} words */
const textCell = (words) => `"${COULD_BE_FORMULA.test(words) ? "'" : ""}${words.replaceAll('"', '""')}"`;

/** A spreadsheet would take an exact fraction for a date. @param {string} amount */
const numberCell = (amount) => (amount.includes("/") ? String(toNumber(amount)) : amount);

/** @param {Entry[]} log */
export function csvOf(log) {
  const coin = Rules.field("trade.money").format.unit;
  const transactions = transactionsOf(log);
  const hasPorts = transactions.some(({ port }) => port);
  const headings = [
    "Voyage",
    "Day",
    "Transaction",
    "Entry",
    "For",
    "Account",
    `Debit (${coin})`,
    `Credit (${coin})`,
    ...(hasPorts ? ["Port"] : []),
  ];
  const rows = transactions.flatMap(({ voyage, day = "", title, memo, postings, port }, index) =>
    Object.entries(postings).map(([account, amount]) => {
      const sides = amount.startsWith("-") ? ["", numberCell(amount.slice(1))] : [numberCell(amount), ""];
      const where = hasPorts ? [textCell(port)] : [];
      return [voyage, day, index + 1, ...[title, memo, labelOf(account)].map(textCell), ...sides, ...where];
    }),
  );
  return BYTE_ORDER_MARK + [headings.map(textCell), ...rows].map((row) => `${row.join(",")}\r\n`).join("");
}
