// How the ship stands, and what needs seeing to.

import { count, counted, sign, yes } from "../../../../desk/amounts.js";
import { figures, fold, panel, row, rows, small, warning } from "../../../../desk/controls.js";
import { make } from "../../../../core/page.js";
import * as Rules from "../../../../desk/rules.js";
import { sizeInWords } from "../../shared/harbor.js";
import { capped, money } from "../../shared/measures.js";
import { nameOf, viaInWords } from "../../shared/ports.js";
import { duesIn, totalDueIn } from "../model/accounts.js";
import { lacksAGang } from "../model/days.js";
import { scurvyInWords } from "../model/health.js";
import { booksOf, profitSoFar, purseOf } from "../model/journal.js";
import { crowdingInWords } from "../model/ship.js";
import {
  carried,
  daysOfFood,
  hands,
  hullLeft,
  isStopped,
  roomAboard,
  shipFacts,
  shipOf,
  wornMiles,
} from "../model/state.js";

/** @import { Saved } from "../../../../desk/record.js" */
/** @import { Books } from "../model/journal.js" */
/** @import { Ledger } from "../model/state.js" */

/** @param {Ledger} state */
function worries(state) {
  const { health, booked, stay } = state;
  const ship = shipOf(state);
  const facts = shipFacts(state);
  const wear = Rules.calculate("trade.upkeep", { hull: ship.hull, miles: wornMiles(state) });
  const overhaul = Rules.calculate("trade.overhaul_due", {
    miles: capped(ship.overhaulMiles, "trade.overhaul_due", "miles"),
    days: capped(`${ship.overhaulDays}`, "trade.overhaul_due", "days"),
  });
  const reckoned = Rules.calculate("trade.stay", { waited: stay.waited, work: stay.work });
  const isUnreckoned = stay.load + stay.unload > 0 || (state.harbor && count(reckoned.days) > stay.days);
  const found = [
    isStopped(state) && "She has no hull points left, and is stopped.",
    health.hungry > 0 && `The crew has gone hungry for ${counted(health.hungry, "day")}.`,
    health.sick > 0 && `${scurvyInWords(state)} They need ${counted(health.recovery, "day")} of fresh food.`,
    count(wear.speed_lost) > 0 &&
      `Upkeep is due: she is ${wear.speed_lost.text} slower. It costs ${wear.cost.text}.`,
    yes(overhaul.due) && "An overhaul is due.",
    hands(state) < count(facts.crew) && `She is short of her standard crew of ${facts.crew.text}.`,
    crowdingInWords(state),
    !booked.chartered && carried(state) > count(facts.hold) && "She carries more than her hold takes.",
    isUnreckoned &&
      (lacksAGang(state)
        ? "She has too few hands to move her cargo. Hire dockers, under Harbor."
        : "Her stay here has yet to be charged."),
  ];
  return found.map((words) => Boolean(words) && warning(String(words)));
}

/** Nothing, unless a port has a name. @param {Ledger} state @param {Books} books */
function whereabouts({ harbor, passage }, { open }) {
  if (harbor?.place) return small(`She lies at ${nameOf(harbor.place)} (${sizeInWords(harbor)} port).`);
  if (!passage || !(open.ends.from || passage.place)) return false;
  const from = open.ends.from ? ` out of ${open.ends.from}` : "";
  const to = passage.place ? `, bound for ${nameOf(passage.place)}${viaInWords(passage.via)}` : "";
  return small(`At sea${from}${to}.`);
}

/** @param {Ledger} state @param {Books} books @param {string} name @param {HTMLElement | false} track */
export function statusView(state, books, name, track) {
  const facts = shipFacts(state);
  const owed = totalDueIn(books.balances);
  const dues = duesIn(books.balances).map(({ label, amount }) =>
    row(label, "", make("span", {}, money(amount))),
  );
  const takenBerths = count(facts.berths) - roomAboard(state).free;
  return panel(
    `${name}, day ${state.day}`,
    whereabouts(state, books),
    figures([
      ["Purse", money(purseOf(books))],
      ["Profit so far", money(profitSoFar(books))],
      sign(owed) !== 0 && ["Dues", money(owed)],
      ["Hold", state.booked.chartered ? "chartered" : `${carried(state)} of ${facts.hold.text}`],
      ["Berths", `${takenBerths} of ${facts.berths.text}`],
      ["Hull", `${hullLeft(state)} of ${shipOf(state).hull}`],
      ["Food", counted(daysOfFood(state), "day")],
    ]),
    worries(state),
    dues.length > 0 && fold("Dues, line by line", rows(dues)),
    track,
  );
}

/** @param {Ledger} state @param {Saved} record */
export function statusLine(state, { log }) {
  if (!state.ship) return "";
  const books = booksOf(log);
  const where = state.harbor?.place
    ? `At ${nameOf(state.harbor.place)}`
    : state.passage?.place && `For ${nameOf(state.passage.place)}`;
  const sums = [`Purse ${money(purseOf(books))}`, `Profit ${money(profitSoFar(books))}`];
  const unbroken = sums.map((words) => words.replaceAll(" ", "\u00a0"));
  return [where, ...unbroken].filter(Boolean).join(" · ");
}
