import { sum } from "../../../desk/amounts.js";
import { check, choice, figures, form, inputField, ownField, panel } from "../../../desk/controls.js";
import * as Rules from "../../../desk/rules.js";
import { money } from "../shared/measures.js";
import { explainingPorts, portField } from "../shared/ports-view.js";
import { world } from "../shared/ports.js";
import { booksOf, purseOf } from "./model/journal.js";
import { typeInWords } from "./model/ship.js";
import { businessView } from "./view/business.js";
import { eventsView } from "./view/events.js";
import { holdView, marketView } from "./view/goods.js";
import { atSeaView, onwardView } from "./view/passage.js";
import { statusView } from "./view/status.js";
import { trackView } from "./view/track.js";

/** @import { Act } from "../../../desk/controls.js" */
/** @import { Saved } from "../../../desk/record.js" */
/** @import { Ledger } from "./model/state.js" */

/** @param {Act} act @param {boolean} primary */
function startingView(act, primary) {
  /** @type {[string, string][]} */
  const deals = [
    ["new", "Buy her new"],
    ["used", "See a used one"],
    ["owned", "We own her"],
  ];
  const { price } = Rules.calculate("trade.ship_facts", {
    ship: Rules.input("trade.ship_facts", "ship").example,
  });
  const fields = [
    inputField("trade.ship_facts", "ship"),
    choice("deal", "How", deals),
    ownField("trade.purse", { value: sum(price.value, price.value) }),
    portField("trade.merchants", "port", { label: "Home port", value: world()?.places[0].key }),
    ownField("trade.charisma"),
    check("guild", "Sail on guild terms"),
  ];
  return panel("Find a ship", explainingPorts(form(act, "start", "Begin", { fields, primary }), ["port"]));
}

/** @param {NonNullable<Ledger["quote"]>} quote @param {Act} act */
const quoteView = ({ type, price, refit, given }, act) =>
  panel(
    `A used ${typeInWords(type)}`,
    figures([
      ["Price", money(price)],
      ["Refit", money(refit)],
      ["In all", money(sum(price, refit))],
    ]),
    form(act, "buyUsed", "Buy her", {
      fields: [ownField("trade.purse", { value: given.purse })],
      primary: true,
    }),
  );

/** @param {Ledger} state @param {Act} act @param {Saved} record @returns {(HTMLElement | false)[]} */
export function view(state, act, record) {
  const { ship, quote, harbor, passage } = state;
  if (!ship) return [quote !== null && quoteView(quote, act), startingView(act, !quote)];
  const name = state.name || record.name;
  const books = booksOf(record.log);
  return [
    passage ? atSeaView(state, act) : false,
    statusView(state, books, name, trackView(state, record.log)),
    holdView(state, act),
    ...(harbor ? [marketView(state, purseOf(books), act), onwardView(state, books, act)] : []),
    businessView(state, act),
    eventsView(state, act, name),
  ];
}
