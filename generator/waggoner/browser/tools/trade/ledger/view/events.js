// Where the GM enters whatever else happened.

import { check, choice, fold, form, ownField, panel, small, text } from "../../../../desk/controls.js";
import { explainingPorts, portField } from "../../shared/ports-view.js";
import { portGiven } from "../../shared/ports.js";
import { daysOfFood, lotInWords, shipOf } from "../model/state.js";

/** @import { Act } from "../../../../desk/controls.js" */
/** @import { Ledger } from "../model/state.js" */

/** @param {Ledger} state @param {Act} act */
export function repairForm(state, act) {
  const { damage } = shipOf(state);
  const fields = [
    ownField("trade.points", { value: damage }),
    check("free", "At no cost"),
    !state.harbor && check("allowed", "The GM allows it at sea, however bad"),
  ];
  return damage > 0 && form(act, "repair", "Mend her", { fields });
}

/** @param {Ledger} state @param {Act} act */
export function landfallForm({ passage }, act) {
  const fields = [
    portField("trade.merchants", "port", {
      value: passage ? portGiven(passage.destination, passage.place) : undefined,
    }),
    check("delivered", "It is where she was bound", true),
  ];
  return explainingPorts(form(act, "landfall", "Bring her into port", { fields }), ["port"]);
}

/** @param {Ledger} state @param {Act} act */
function cargoFold(state, act) {
  const { lots, booked } = state;
  /** @type {[string, string][]} */
  const options = lots.map((lot, index) => [`${index}`, lotInWords(lot)]);
  const loads = () => text("loads", "Loads", 1, "numeric");
  const fates = choice("fate", "They are", [
    ["lose", "Lost"],
    ["ashore", "Put ashore"],
  ]);
  /** @type {Act} */
  const writeOff = (_, { fate, ...given } = {}, element) => act(String(fate), given, element);
  const found = [loads(), ownField("trade.base_price", { value: "" }), check("precious", "Precious goods")];
  return fold(
    "Cargo and stores",
    lots.length > 0 && [
      small("What goods cost comes off the profit, whether they are lost or put ashore."),
      form(writeOff, "writeOff", "Write them off", {
        fields: [choice("index", "Lot", options), loads(), fates],
      }),
    ],
    booked.freight > 0 && form(act, "loseFreight", "Freight is lost", { fields: [loads()] }),
    form(act, "salvage", "Take goods for nothing", { fields: found }),
    form(act, "food", "Set the food", {
      fields: [ownField("trade.food_left", { value: daysOfFood(state) })],
    }),
  );
}

/** @param {Act} act */
function moneyFold(act) {
  const prize = [text("label", "What prize"), ownField("trade.worth", { value: "" })];
  const other = [
    text("label", "What for"),
    text("amount", "Amount, with − if paid out"),
    check("trading", "Counts toward profit"),
  ];
  return fold(
    "Prizes and other money",
    form(act, "prize", "Take the prize", { fields: prize }),
    small("The crew shares in a prize. Enter loans, gifts and fines below."),
    form(act, "adjust", "Enter it", { fields: other }),
  );
}

/** @param {Ledger} state @param {Act} act @param {string} name */
export function eventsView(state, act, name) {
  const events = panel(
    "Something happened",
    fold(
      "Damage and repairs",
      form(act, "damage", "Take damage", { fields: [ownField("trade.damage", { value: 1 })] }),
      repairForm(state, act),
    ),
    cargoFold(state, act),
    moneyFold(act),
    fold(
      state.passage ? "Days lost, or a tow" : "Days lost",
      form(act, "delay", "Let them pass", { fields: [ownField("trade.days_lost", { value: 1 })] }),
      state.passage !== null && landfallForm(state, act),
    ),
    fold("A new name", form(act, "rename", "Name her", { fields: [text("name", "Her name", name)] })),
  );
  events.classList.add("events");
  return events;
}
