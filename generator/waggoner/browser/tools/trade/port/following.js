// Follows a link from the chart, such as #port=saltmarsh.

import { Refusal } from "../../../engine/refusal.js";
import { carriesAPort } from "../shared/link.js";
import { world } from "../shared/ports.js";
import { fresh } from "./model.js";

/** @import { Desk } from "../../../desk/desk.js" */

/** Opens that port's latest call, or else a new one. @param {Desk} desk @param {URLSearchParams} linked */
export function follow(desk, linked) {
  const wanted = linked.get("port");
  if (!wanted || carriesAPort(location.hash)) return false;
  const place = world()?.find(wanted);
  if (!place) throw new Refusal("This link is to a port that is not on the chart.");
  const saved = desk.records.findLast(({ state }) => state.harbor?.place?.key === place.key);
  if (saved) desk.open(saved.id);
  // A record's name outlasts its port, and may go into a link for the players.
  else desk.offer(desk.newRecord(place.isSecret ? "" : place.name, { ...fresh(), wanted: place.key }));
  return true;
}
