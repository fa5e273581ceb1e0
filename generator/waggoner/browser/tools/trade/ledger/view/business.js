// The ship's less frequent business, each part in a fold.

import { make } from "../../../../core/page.js";
import {
  check,
  choice,
  fold,
  form,
  forSlot,
  inputField,
  ownField,
  panel,
  small,
  text,
} from "../../../../desk/controls.js";
import { recordsOf } from "../../../../desk/records.js";
import * as Rules from "../../../../desk/rules.js";
import { diskAdvice } from "../../../../desk/storage-view.js";
import { placeOptions } from "../../../../engine/place-choice.js";
import { rolledPorts } from "../model/port-calls.js";
import { harborOf, shipOf } from "../model/state.js";
import { servicesView } from "../../shared/harbor-view.js";
import { FIRST_WEEK } from "../../shared/known.js";
import { linkToPort } from "../../shared/link-view.js";
import { distance } from "../../shared/measures.js";
import { nameOf, world } from "../../shared/ports.js";

/** @import { Act } from "../../../../desk/controls.js" */
/** @import { Saved } from "../../../../desk/record.js" */
/** @import { Ledger } from "../model/state.js" */

/** @param {Ledger} state @param {Act} act */
function crewFold({ crew, skills }, act) {
  const fields = [
    ...Rules.slots("trade.payroll", "inputs").map((slot) => forSlot(slot, { value: crew[slot.name] })),
    ...Object.entries(skills).map(([skill, value]) => ownField(`trade.${skill}`, { value })),
  ];
  return fold(
    "Crew and skills",
    form(act, "crew", "Sign them on", { fields }),
    small(
      "Change the numbers when hands are lost or hired. Leave Trade or Bargaining empty if nobody tries it.",
    ),
  );
}

/** @param {Saved} record a port call */
function callInWords({ name, state }) {
  const port = nameOf(state.harbor.place);
  return port && port !== name ? `${name}, at ${port}` : name;
}

/** For a ship that came in by size, as one from before the world was written. @param {Ledger} state @param {Act} act */
function namingForm(state, act) {
  const seas = world();
  if (!seas || harborOf(state).place?.key) return false;
  const list = make(
    "label",
    {},
    "Which port this is",
    make("select", { name: "port", required: true }, placeOptions(seas, "")),
  );
  return form(act, "locate", "Name it", { fields: [list] });
}

/** @param {Ledger} state @param {Act} act */
function harborFold(state, act) {
  const { stay } = state;
  const harbor = harborOf(state);
  const fields = [
    check("berth", "Take the berth", stay.berth),
    check("pilot", "Pilot", stay.pilot),
    check("tow", "Tow", stay.tow),
    text("dockers", "Dockers", stay.dockers, "numeric"),
  ];
  /** @type {[string, string][]} */
  const ports = rolledPorts(recordsOf).map((record) => [record.id, callInWords(record)]);
  const advice = diskAdvice("a port call can be used only once you export it and import it here");
  return fold(
    "Harbor",
    servicesView(harbor),
    namingForm(state, act),
    form(act, "harbor", "Arrange it", { fields }),
    ports.length > 0 &&
      form(act, "usePort", "Use it", { fields: [choice("id", "A port call rolled earlier", ports)] }),
    ports.length === 0 && advice !== "" && small(advice),
    // The record's name is the ship's, and no part of the port.
    linkToPort(harbor, "", Math.max(stay.week, FIRST_WEEK)),
  );
}

/** @param {Ledger} state @param {Act} act */
function upkeepFold(state, act) {
  const job = [inputField("trade.overhaul", "work"), inputField("trade.overhaul", "beached")];
  return fold(
    "Upkeep and overhaul",
    small(`${distance(shipOf(state).worn)} since upkeep.`),
    shipOf(state).worn !== "0" &&
      form(act, "upkeep", "Do the upkeep", { fields: [check("dock", "In dry dock")] }),
    form(act, "overhaul", "Overhaul", { fields: job }),
  );
}

/** @param {Ledger} state @param {Act} act */
export function businessView(state, act) {
  const inPort = state.harbor && [
    form(act, "share", "Pay up and share out"),
    harborFold(state, act),
    upkeepFold(state, act),
  ];
  return panel("The ship's business", inPort, crewFold(state, act));
}
