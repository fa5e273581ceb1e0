// The next passage, and the one under way.

import { count, counted, minus, sign, sum } from "../../../../desk/amounts.js";
import {
  check,
  choice,
  fieldGroup,
  fold,
  form,
  inputField,
  panel,
  small,
  text,
  warning,
} from "../../../../desk/controls.js";
import * as Rules from "../../../../desk/rules.js";
import { totalDueIn } from "../model/accounts.js";
import { purseOf } from "../model/journal.js";
import { tripOf } from "../model/passage.js";
import { harborOf, isBooked, isStopped, passageOf, rationsFor, roomAboard, shipOf } from "../model/state.js";
import { outwardFields, outwardView } from "../../shared/harbor-view.js";
import { landfallForm } from "./events.js";
import { distance } from "../../shared/measures.js";
import { explainingPorts } from "../../shared/ports-view.js";
import { charted, nameOf, viaInWords } from "../../shared/ports.js";

/** @import { Act } from "../../../../desk/controls.js" */
/** @import { Given } from "../../../../engine/engine.js" */
/** @import { Books } from "../model/journal.js" */
/** @import { Ledger } from "../model/state.js" */
/** @import { Outward } from "../../shared/harbor.js" */

/** @param {Ledger} state @param {Outward} outward @param {Act} act */
function bookingControls(state, outward, act) {
  const berths = roomAboard(state).free;
  const boarding = [text("passengers", "Number", Math.min(outward.passengers, berths), "numeric")];
  const terms = [
    !outward.charterTo && text("miles", "Miles", outward.charter ?? "", "numeric"),
    check("round_trip", "Round trip"),
  ];
  return {
    passengers: berths > 0 && form(act, "passengers", "Board", { fields: boarding }),
    freight: form(act, "freight", "Take it"),
    charter: form(act, "charter", "Accept", { fields: terms }),
    charts: outward.charts.found > state.charts.onward && form(act, "charts", "Buy charts"),
  };
}

/** @param {Ledger} state @param {Outward} outward @param {Act} act */
function chartsView({ charts }, outward, act) {
  const { needed } = outward.charts;
  return [
    charts.onward > 0 &&
      small(`Charts aboard for this passage: ${Math.min(charts.onward, needed)} of ${needed}.`),
    charts.kept > 0 && charts.onward < needed && form(act, "oldCharts", "Her old charts cover these waters"),
  ];
}

/** @param {Books} books @param {Act} act */
function debtView(books, act) {
  const isShort = sign(sum(purseOf(books), minus(totalDueIn(books.balances)))) < 0;
  return (
    isShort && [
      warning(
        "The purse can't meet her dues. Sell something, borrow under “Prizes and other money”, or sail in debt.",
      ),
      form(act, "sail", "Sail in debt", { fixed: { owing: "yes" } }),
    ]
  );
}

/** @param {Ledger} state @param {Outward} outward @param {Act} act */
function departureView(state, outward, act) {
  const trip = tripOf(state, outward.miles);
  const sail = (/** @type {boolean} */ primary) => form(act, "sail", "Pay up and sail", { primary });
  const objection = Rules.objection("trade.passage", trip);
  if (objection) return [warning(objection), sail(true)];
  const { days, checks } = Rules.calculate("trade.passage", trip);
  const isShort = count(rationsFor(state, count(days)).short) > 0;
  const fields = [text("weeks", "Weeks of food", count(checks) + 1, "numeric")];
  return [
    form(act, "provision", "Provision", { fields, primary: isShort }),
    isShort && warning(`There is not enough food for ${days.text} at sea.`),
    sail(!isShort),
  ];
}

/** @param {Ledger} state @param {Books} books @param {Act} act */
export function onwardView(state, books, act) {
  const { outward, place } = harborOf(state);
  const here = charted(place);
  /** @param {{primary?: boolean, fixed?: Given}} options */
  const planForm = (options) =>
    explainingPorts(
      form(act, "plan", "Look for work", { fields: outwardFields(outward, here), ...options }),
      ["destination"],
      here,
    );
  if (!outward) return panel("Where next?", planForm({ primary: true }));
  // Unlike the first form, so that the page does not follow that one down here, past the offers.
  const plan = planForm({ fixed: { another: true } });
  return panel(
    `Onward${outward.place ? ` to ${nameOf(outward.place)}` : ""}: ${distance(outward.miles)}`,
    Boolean(outward.via?.length) && small(`Her course is the shortest${viaInWords(outward.via)}.`),
    outwardView(outward, bookingControls(state, outward, act), shipOf(state).type, state.booked),
    chartsView(state, outward, act),
    departureView(state, outward, act),
    debtView(books, act),
    fold(
      "Another destination",
      isBooked(state) ? form(act, "cancel", "Cancel her bookings, and pay them back") : plan,
    ),
  );
}

/** @param {Ledger} state @param {Act} act */
export function atSeaView(state, act) {
  const { orders } = state;
  const { miles, charted: hasCharts } = passageOf(state);
  if (isStopped(state)) {
    const advice = small("She can't go on. Mend her, under “Damage and repairs”, or have her towed in.");
    return panel(`Adrift: ${distance(miles)} to go`, advice, landfallForm(state, act));
  }
  /** @type {[string, string][]} */
  const edible = state.lots.map((lot, index) => [
    `${index}`,
    `${lot.grade} goods, ${counted(lot.loads, "load")}`,
  ]);
  const options = [
    inputField("trade.navigation", "overcast"),
    check("fishing", "Try fishing", orders.fishing),
    inputField("trade.fishing", "offshore", { value: orders.offshore || undefined }),
    edible.length > 0 && choice("eat", "Eat the cargo", [["", "No"], ...edible]),
  ];
  const week = form(act, "week", "Sail a week", { primary: true });
  week.append(fold("Fog, fishing and hunger", fieldGroup(options)));
  return panel(
    `At sea: ${distance(miles)} to go`,
    week,
    !hasCharts && small("She lacks a full set of charts."),
  );
}
