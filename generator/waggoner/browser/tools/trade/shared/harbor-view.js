// Shows a port, for the port call and for the ledger.

import { make } from "../../../core/page.js";
import { counted } from "../../../desk/amounts.js";
import { inputField, panel, row, rows, small } from "../../../desk/controls.js";
import * as Rules from "../../../desk/rules.js";
import { sizeInWords } from "./harbor.js";
import { distance, money } from "./measures.js";
import { portField } from "./ports-view.js";
import { courseBetween, legInWords, nameOf, portGiven, sizeOf, viaInWords, world } from "./ports.js";

/** @import { Place } from "../../../engine/world.js" */
/** @import { Leg } from "./ports.js" */
/** @import { Harbor, Outward } from "./harbor.js" */
/** @import { KnownOutward, KnownPort, KnownSeller } from "./known.js" */

/** @typedef {(seller: KnownSeller, index: number) => HTMLElement | false} SellerControl */

/** The nearest port, for a form to start with. @param {Place | null} here @returns {Leg | null} */
function nearestLeg(here) {
  const [, nearest] = (here && world()?.waysFrom(here).keys()) ?? [];
  const course = courseBetween(here, nearest);
  return course && { destination: sizeOf(nearest), place: nearest, ...course };
}

/** @param {Outward | null | undefined} last @param {Place | null} here */
export function outwardFields(last, here) {
  const leg = last ?? nearestLeg(here);
  const destination = leg ? portGiven(leg.destination, leg.place) : undefined;
  // Miles that came from the chart follow it, and typed ones stand.
  const miles = (leg?.via && courseBetween(here, leg.place)?.miles) ?? leg?.miles;
  return [
    portField("trade.passengers", "destination", { label: "Next port", value: destination }),
    inputField("trade.charts", "miles", { value: miles }),
    inputField("trade.freight_offer", "soliciting", { value: true }),
  ];
}

/** @param {{sellers: KnownSeller[]}} harbor @param {SellerControl} control */
export function sellersView({ sellers }, control) {
  const items = sellers.map((seller, index) => {
    const { loads, price, grade, commission, week } = seller;
    const how = commission ? `through an agent who takes ${commission}%` : `week ${week}`;
    const words = loads ? `${counted(loads, "load")} at ${money(price)}` : "Nothing to sell";
    return row(words, grade ? `${grade} goods, ${how}` : how, loads > 0 && control(seller, index));
  });
  return items.length ? rows(items) : small("Nobody is selling.");
}

/** @param {{buyers: number[]}} harbor */
export function buyersInWords({ buyers }) {
  const byWeek = [...new Set(buyers)].map(
    (week) => `${buyers.filter((each) => each === week).length} in week ${week}`,
  );
  return buyers.length ? `Buyers: ${byWeek.join(", ")}` : "No buyers";
}

/** With no ship, each type's. @param {string} miles @param {string} ship */
function charterFees(miles, ship) {
  const types = ship ? [[ship, ""]] : Rules.rowOptions("trade.ships");
  const fees = types
    .filter(([type]) => !Rules.objection("trade.charter", { ship: type, miles }))
    .map(([type, name]) => {
      const { fee } = Rules.calculate("trade.charter", { ship: type, miles });
      return name ? `${fee.text} for a ${name.toLowerCase()}` : fee.text;
    });
  return fees.length ? ` It pays ${fees.join(", or ")}.` : "";
}

/** @param {KnownOutward} outward @param {string} ship @param {HTMLElement | false} control */
function charterRow({ charter, charterTo }, ship, control) {
  if (!charter) return row("No charter", "");
  if (!charterTo) return row("A charter", `to the farthest port within ${distance(charter)}`, control);
  const { place, miles, via } = charterTo;
  const detail = `${distance(miles)}${viaInWords(via)}.${charterFees(miles, ship)}`;
  return row(`A charter to ${nameOf(place)}`, detail, control);
}

const NOTHING_TAKEN = { passengers: 0, freight: 0, chartered: false };

/**
 * What a ship has `taken` is no longer on offer, but must not read as if there had been none.
 * @param {KnownOutward} outward @param {Record<string, HTMLElement | false>} controls by the name of what they act on
 */
export function outwardView(outward, controls = {}, ship = "", taken = NOTHING_TAKEN) {
  const { passengers, freight, charts, miles } = outward;
  const fare = () => Rules.calculate("trade.fare", { passengers: 1, miles }).fare.text;
  const fee = () => Rules.calculate("trade.freight", { loads: freight, miles }).fee.text;
  const chartsForSale = charts.cost !== "0";
  const chartsPrice = chartsForSale ? `for ${money(charts.cost)}` : "aboard";
  return rows([
    taken.passengers > 0 && row(`Booked: ${counted(taken.passengers, "passenger")}`, ""),
    taken.freight > 0 && row(`Booked: ${counted(taken.freight, "load")} of freight`, ""),
    passengers
      ? row(counted(passengers, "passenger"), `${fare()} each`, controls.passengers)
      : !taken.chartered && !taken.passengers && row("No passengers", ""),
    freight
      ? row(`Freight: ${counted(freight, "load")}`, `pays ${fee()}`, controls.freight)
      : !taken.chartered && !taken.freight && row("No freight", ""),
    taken.chartered ? row("Chartered", "for this passage") : charterRow(outward, ship, controls.charter),
    row(
      `Charts to be had: ${charts.found} of ${charts.needed}`,
      charts.found ? chartsPrice : "",
      chartsForSale && controls.charts,
    ),
  ]);
}

/** @param {Harbor | KnownPort} port */
const berthRow = ({ berthFree, pilot }) =>
  row(berthFree ? "A berth is vacant" : "No berth is vacant", `A pilot costs ${money(pilot)}`);

/** @param {Harbor} harbor */
export function servicesView(harbor) {
  const { wait, valuation, rate } = harbor;
  return rows([
    berthRow(harbor),
    row(`Customs comes in ${wait}`, `Values goods at ${valuation}% of base price, and takes ${rate}%`),
  ]);
}

/** @param {string} name @param {Harbor | KnownPort} port */
function titleOf(name, port) {
  const title = name || "In harbor";
  return port.size ? `${title}: ${sizeInWords(port)} port` : title;
}

/** @param {KnownOutward} outward */
const onwardInWords = (outward) =>
  outward.place ? `For ${legInWords(outward)}` : `For ${distance(outward.miles)} onward`;

/** @param {Harbor | KnownPort} port @param {SellerControl} control */
function tradeView(port, control) {
  const { outward } = port;
  const onward = outward ? [make("h3", {}, onwardInWords(outward)), outwardView(outward)] : [];
  return [
    make("h3", {}, "Sellers"),
    sellersView(port, control),
    make("p", {}, `${buyersInWords(port)}.`),
    ...onward,
  ];
}

/** The GM's view. @param {string} name @param {Harbor} harbor @param {SellerControl} control */
export const harborView = (name, harbor, control) =>
  panel(
    titleOf(nameOf(harbor.place) || name, harbor),
    tradeView(harbor, control),
    make("h3", {}, "Harbor"),
    servicesView(harbor),
  );

/** The players' view. @param {KnownPort} port */
export const knownPortView = (port) =>
  panel(
    titleOf(port.name, port),
    small(port.weeks ? `As known in week ${port.weeks}.` : "As known before the first week."),
    tradeView(port, () => false),
    make("h3", {}, "Berth and pilot"),
    rows([berthRow(port)]),
  );
