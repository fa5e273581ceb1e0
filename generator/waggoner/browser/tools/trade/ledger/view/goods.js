// What is for sale, and what is in the hold.

import { counted, timesInto } from "../../../../desk/amounts.js";
import { buttonBar, check, form, panel, row, rows, small, text } from "../../../../desk/controls.js";
import { costOfAWeekInPort } from "../model/days.js";
import { feeOnOffer, isAgentFree, mayRollOffer, maySell } from "../model/goods.js";
import { basePrice, harborOf, room } from "../model/state.js";
import { buyersInWords, sellersView } from "../../shared/harbor-view.js";
import { sizeInWords } from "../../shared/harbor.js";
import { nameOf } from "../../shared/ports.js";
import { distance, money } from "../../shared/measures.js";

/** @import { Act } from "../../../../desk/controls.js" */
/** @import { Ledger, Lot } from "../model/state.js" */
/** @import { SellerControl } from "../../shared/harbor-view.js" */

/** @param {Ledger} state */
const waitingInWords = (state) =>
  `To deal with a merchant she must stay until that week, at ${money(costOfAWeekInPort(state))} a week. So far: ${counted(state.stay.days, "day")}.`;

/** @param {Ledger} state @param {number} index @param {Act} act */
function sellingControls(state, index, act) {
  const lot = state.lots[index];
  if (!state.harbor || !maySell(lot)) return [];
  const mayRoll = mayRollOffer(lot);
  const fixed = { index };
  const controls = [
    lot.offer !== null &&
      form(act, "sell", `Sell for ${money(lot.offer.proceeds)} (${lot.offer.rate})`, {
        fixed,
        primary: true,
      }),
    mayRoll && state.harbor.buyers.length > 0 && form(act, "offer", "Get an offer", { fixed }),
    mayRoll && isAgentFree(state) && form(act, "offer", "By agent", { fixed: { index, agent: true } }),
  ].filter(Boolean);
  return controls.length ? [buttonBar(...controls)] : [];
}

/** @param {Lot} lot */
function lotDetail(lot) {
  const bought = lot.consigned ? " on consignment" : `, bought for ${money(lot.paid)}`;
  const fee = feeOnOffer(lot);
  const agent = fee === null ? "" : `. The agent's fee would be ${money(fee)}`;
  return `${lot.grade} goods${bought}, hauled ${distance(lot.hauled)}${agent}`;
}

/** @param {Ledger} state @param {Act} act */
export function holdView(state, act) {
  const { lots, harbor } = state;
  if (!lots.length) return false;
  const items = lots.map((lot, index) =>
    row(
      `${counted(lot.loads, "load")} at ${money(basePrice(lot))}`,
      lotDetail(lot),
      ...sellingControls(state, index, act),
    ),
  );
  const buyers = harbor && lots.some(maySell) && small(`${buyersInWords(harbor)}. ${waitingInWords(state)}`);
  return panel("In the hold", buyers, rows(items));
}

/** @param {Ledger} state @param {string} purse @param {Act} act */
export function marketView(state, purse, act) {
  const harbor = harborOf(state);
  const free = room(state);
  /** @type {SellerControl} */
  const buy = (seller, index) => {
    const most = Math.min(seller.loads, free, timesInto(purse, seller.price));
    const fields = [
      text("loads", "Loads", Math.max(most, 1), "numeric"),
      state.guild && check("consigned", "On consignment"),
    ];
    return form(act, "buy", "Buy", { fields, fixed: { index } });
  };
  return panel(
    harbor.place ? `For sale at ${nameOf(harbor.place)}` : `For sale in this ${sizeInWords(harbor)} port`,
    sellersView(harbor, buy),
    small(waitingInWords(state)),
    buttonBar(
      form(act, "wait", "Wait a week"),
      isAgentFree(state) && form(act, "agentLot", "Ask an agent for a lot"),
    ),
  );
}
