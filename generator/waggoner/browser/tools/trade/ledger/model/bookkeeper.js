// Writes the journal. Nothing else does, and it can only move a sum from one account to another.

import { minus, sign, sum } from "../../../../desk/amounts.js";
import { refuseUnless } from "../../../../desk/rules.js";
import { inCoin, money } from "../../shared/measures.js";
import { balanceOf, dueOn, duesIn, totalDueIn } from "./accounts.js";
import { afterItems, booksOf, purseOf } from "./journal.js";

/** @import { Turn } from "../../../../desk/turn.js" */
/** @import { Balances } from "./accounts.js" */
/** @import { Item } from "./journal.js" */
/** @import { Ledger } from "./state.js" */

/** @typedef {Pick<Item, "ahead">} Timing */

/** For money that belongs to the passage to come. @type {Timing} */
export const AHEAD = { ahead: true };

/** @param {string} memo @param {string} amount */
export function needNotNegative(memo, amount) {
  refuseUnless(sign(amount) >= 0, `${memo} can't be less than nothing.`);
}

export class Bookkeeper {
  /** @param {Ledger} state @param {Turn} turn */
  constructor(state, turn) {
    this.state = state;
    this.turn = turn;
  }

  /** With all that this action has written so far. */
  get books() {
    return afterItems(booksOf(this.turn.log), this.turn.items);
  }

  /** @param {Item["event"]} event @param {Pick<Item, "miles" | "at" | "from" | "to" | "via">} details */
  mark(event, details = {}) {
    this.turn.write({ day: this.state.day, event, ...details });
  }

  /** Notes which port she is in, when that is not by arriving. @param {Item["at"]} at */
  locate(at) {
    this.turn.write({ day: this.state.day, at });
  }

  /** @param {string} memo @param {Balances} postings @param {Timing} timing */
  #write(memo, postings, timing = {}) {
    const purse = purseOf(this.books);
    const change = postings.purse ?? "0";
    const remedy = this.state.ship ? " A loan can be entered under “Prizes and other money”." : "";
    refuseUnless(
      sign(change) >= 0 || sign(sum(purse, change)) >= 0,
      `${memo} would take ${money(minus(change))}, and the purse holds ${money(purse)}.${remedy}`,
    );
    this.turn.write({ day: this.state.day, memo, postings, ...timing });
  }

  /** Gives the sum moved, in whole coins. A negative one goes the other way.
   * @param {string} memo @param {string} amount @param {{from: string, to: string} & Timing} way */
  move(memo, amount, { from, to, ...timing }) {
    const moved = inCoin(amount);
    if (sign(moved)) this.#write(memo, { [to]: moved, [from]: minus(moved) }, timing);
    return moved;
  }

  /** @param {string} account @param {string} memo @param {string} amount @param {Timing} timing */
  pay(account, memo, amount, timing = {}) {
    needNotNegative(memo, amount);
    return this.move(memo, amount, { from: "purse", to: account, ...timing });
  }

  /** @param {string} account @param {string} memo @param {string} amount @param {Timing} timing */
  receive(account, memo, amount, timing = {}) {
    needNotNegative(memo, amount);
    return this.move(memo, amount, { from: account, to: "purse", ...timing });
  }

  /** A cost that counts now and is paid later. @param {string} account @param {string} memo @param {string} amount @param {Timing} timing */
  owe(account, memo, amount, timing = {}) {
    this.move(memo, amount, { from: dueOn(account), to: account, ...timing });
  }

  /** @param {string} memo @param {Balances} costs in whole coins, by account */
  oweEach(memo, costs) {
    const owed = Object.entries(costs).filter(([, amount]) => sign(amount));
    const dues = owed.map(([account, amount]) => [dueOn(account), minus(amount)]);
    if (owed.length) this.#write(memo, Object.fromEntries([...owed, ...dues]));
  }

  /** Brings this visit's charge to `total`, whatever it was before. @param {string} account @param {string} memo @param {string} total */
  chargeForVisit(account, memo, total) {
    needNotNegative(memo, total);
    const { balances, atArrival } = this.books;
    const charged = sum(balanceOf(balances, account), minus(balanceOf(atArrival, account)));
    const words = sign(charged) ? `${memo}, corrected` : memo;
    this.owe(account, words, sum(inCoin(total), minus(charged)));
  }

  payDues() {
    const { balances } = this.books;
    const dues = duesIn(balances).map(({ account, amount }) => [account, amount]);
    if (dues.length)
      this.#write("Paying the dues", { ...Object.fromEntries(dues), purse: minus(totalDueIn(balances)) });
  }
}
