// Follows a link from the chart, such as #origin=saltmarsh&destination=farrow.

import { refuseUnless } from "../../../desk/rules.js";
import { world } from "../shared/ports.js";
import { assumptions, changed, ENDS, inputs, losses } from "./model.js";

/** @import { Desk } from "../../../desk/desk.js" */
/** @import { Route } from "./model.js" */

/**
 * Opens the route that is saved for these ports, or else a new one with the open route's ship and crew.
 * The link may give any other assumption too.
 * @param {Desk} desk @param {URLSearchParams} linked
 */
export function follow(desk, linked) {
  const ends = ENDS.filter((end) => linked.get(end));
  if (!ends.length) return false;
  const places = ends.flatMap((end) => world()?.find(linked.get(end) ?? "") ?? []);
  refuseUnless(places.length === ends.length, "This link is to a port that is not on the chart.");
  const asked = inputs().flatMap(({ name }) => (linked.get(name) ? [[name, linked.get(name)]] : []));
  const changes = Object.fromEntries([...asked, ...ends.map((end, index) => [end, places[index].key])]);

  /** @param {Route} route */
  function isAsAsked(route) {
    const given = assumptions(route);
    const hasItsMiles = "miles" in changes || !route.hasOwnMiles;
    return hasItsMiles && Object.keys(changes).every((name) => String(given[name]) === changes[name]);
  }

  const saved = desk.records.findLast(({ state }) => isAsAsked(state));
  if (saved) {
    desk.open(saved.id);
    return true;
  }
  const { state } = desk.record;
  const start = { given: losses({ given: state.given }).length ? {} : state.given };
  desk.offer(desk.newRecord(places.map(({ name }) => name).join(" to "), changed(start, changes)));
  return true;
}
