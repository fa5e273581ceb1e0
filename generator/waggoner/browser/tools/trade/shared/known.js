// What the players may know of a port (the ruling port_knowledge). Each part is named here, or left out.

import * as Rules from "../../../desk/rules.js";
import { fits } from "../../../desk/shapes.js";
import { charted } from "./ports.js";

/** @import { Harbor, Outward, Seller } from "./harbor.js" */
/** @import { Leg, Named } from "./ports.js" */

/**
 * A name, size or grade is "" if it is withheld.
 * @typedef {Omit<Seller, "precious">} KnownSeller
 * @typedef {Omit<Outward, "destination" | "charterTo"> & {charterTo?: Omit<Leg, "destination">}} KnownOutward
 * @typedef {{name: string, size: string, weeks: number, sellers: KnownSeller[], buyers: number[],
 *   berthFree: boolean, pilot: string, outward: KnownOutward | null}} KnownPort
 */

/** It begins when the ship comes in. */
export const FIRST_WEEK = 1;

const NAMED = { key: "", name: "" };
const SHAPE = {
  name: "",
  size: "",
  weeks: 0,
  sellers: [{ week: 0, grade: "", price: "0", loads: 0, "commission?": "0" }],
  buyers: [0],
  berthFree: false,
  pilot: "0",
  "outward?": {
    miles: "0",
    passengers: 0,
    freight: 0,
    "charter?": "0",
    "place??": NAMED,
    "charterTo??": { place: NAMED, miles: "0" },
    charts: { needed: 0, found: 0, cost: "0" },
  },
};

/** @param {unknown} value @returns {value is KnownPort} */
export const isKnownPort = (value) => fits(value, SHAPE);

/** "" if it is secret, or is not on this edition's chart and so may be. @param {Named | undefined} named */
function openName(named) {
  const place = charted(named);
  return place && !place.isSecret ? place.name : "";
}

/** A route through a secret port is secret too. @param {Leg | undefined} leg @param {Named | undefined} from */
function knownEnd(leg, from) {
  if (!leg?.place) return null;
  const isOpen = [from ?? leg.place, ...(leg.via ?? []), leg.place].every(openName);
  return isOpen ? { place: { key: "", name: openName(leg.place) }, miles: leg.miles } : null;
}

/** @param {Outward} outward @param {Named | undefined} from @returns {KnownOutward} */
function knownOutward(outward, from) {
  const { miles, passengers, freight, charter, charterTo, charts } = outward;
  const charterEnd = knownEnd(charterTo, from);
  return {
    miles,
    passengers,
    freight,
    charter: charterTo && !openName(charterTo.place) ? null : charter,
    charts: { needed: charts.needed, found: charts.found, cost: charts.cost },
    ...knownEnd(outward, from),
    ...(charterEnd && { charterTo: charterEnd }),
  };
}

/**
 * A row is named only if the players' edition has it, since a record may have come from the GM's.
 * The GM's edition can't tell its secret rows from the rest, so it names none.
 * A port of the chart goes by the chart's name, and never by its record's.
 * @param {Harbor} harbor @param {{name: string, weeks: number, inPlayersEdition: boolean}} telling
 * @returns {KnownPort}
 */
export function knownPort(harbor, { name, weeks, inPlayersEdition }) {
  const openGrades = inPlayersEdition ? Rules.rowNames("trade.goods") : [];
  const isOpenSize = inPlayersEdition && Rules.hasRow("trade.ports", harbor.size);
  const ownName = inPlayersEdition ? name : "";
  /** @param {Seller} seller @returns {KnownSeller} */
  const knownSeller = ({ week, grade, price, loads, commission }) => ({
    week,
    grade: openGrades.includes(grade) ? grade : "",
    price,
    loads,
    commission,
  });
  return {
    name: harbor.place ? openName(harbor.place) : ownName,
    size: isOpenSize ? harbor.size : "",
    weeks,
    sellers: harbor.sellers.filter((seller) => seller.week <= weeks).map(knownSeller),
    buyers: harbor.buyers.filter((week) => week <= weeks),
    berthFree: harbor.berthFree,
    pilot: harbor.pilot,
    outward: harbor.outward && knownOutward(harbor.outward, harbor.place),
  };
}
