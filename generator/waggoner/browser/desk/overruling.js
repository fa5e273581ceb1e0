// The dialog in which the GM changes results that the last action used.

import * as Dice from "../core/dice.js";
import { make } from "../core/page.js";
import { readBox } from "../engine/dice-boxes.js";
import * as Engine from "../engine/engine.js";
import * as Inputs from "../engine/inputs.js";
import { Refusal } from "../engine/refusal.js";
import { overruling, played, turnFor } from "./attempt.js";
import { fieldGroup, forSlot, small, text } from "./controls.js";
import { showDialog } from "./dialog.js";
import { recordsOf } from "./records.js";
import { refuseUnless } from "./rules.js";

/** @import { Slot } from "../engine/inputs.js" */
/** @import { Die } from "../engine/throws.js" */
/** @import { Attempt, Change } from "./attempt.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Saved } from "./record.js" */
/** @import { Call } from "./turn.js" */

/** @typedef {{field: string, call: string, slot: Slot, shown: string}} ResultOffer */
/** @typedef {{field: string, call: string, die: Die, shown: string}} DieOffer */
/** @typedef {ResultOffer | DieOffer} Offer one thing that may be changed */

const ADVICE =
  "Change any result. The dice stand, and all that follows is worked out again. An empty box goes back to the rule.";

/** @param {Call} call @param {number} index @returns {Offer[]} */
function offersOf({ id, name, results, thrown }, index) {
  if (thrown)
    return thrown.map((die) => ({ field: `${index} ${die.place}`, call: id, die, shown: `${die.face}` }));
  const slots = Engine.setOf(name)?.calculators[name]?.results ?? [];
  return slots
    .filter((slot) => Object.hasOwn(results, slot.name))
    .map((slot) => ({ field: `${index} ${slot.name}`, call: id, slot, shown: results[slot.name].value }));
}

/** @param {Offer} offer */
const offerField = (offer) =>
  "die" in offer
    ? text(offer.field, `d${offer.die.sides}`, offer.shown, "numeric")
    : forSlot(offer.slot, { name: offer.field, value: offer.shown });

/** @param {Call} call @param {number} index */
function callView(call, index) {
  const offers = offersOf(call, index);
  if (!offers.length) return false;
  const title = call.thrown ? call.owner : Engine.signature(call.name).title;
  const dice = call.faces.length > 0 && `rolled ${call.faces.join(", ")}`;
  const saysMore = call.owner && !call.owner.startsWith(title) && !title.startsWith(call.owner);
  const detail = [saysMore && title, dice].filter(Boolean).join(", ");
  const legend = make("legend", {}, call.owner || title, " ", detail && make("small", {}, detail));
  return make("fieldset", {}, legend, fieldGroup(offers.map(offerField)));
}

/** @param {Offer} offer @param {string} typed @returns {Change} */
function changeOf(offer, typed) {
  const { field, call } = offer;
  if ("die" in offer) {
    const face = typed.trim() && readBox({ field, sides: offer.die.sides }, { [field]: typed });
    return { call, result: offer.die.place, typed: `${face}` };
  }
  if (typed.trim()) Inputs.read(typed, { ...offer.slot, name: field });
  return { call, result: offer.slot.name, typed };
}

/** @param {Attempt} attempt */
function isRefused(attempt) {
  try {
    played(attempt, turnFor(attempt, Dice.randomFace));
    return false;
  } catch (error) {
    if (error instanceof Refusal) return true;
    throw error;
  }
}

/** @param {Desk} desk @param {Saved} record */
export function offerOverruling(desk, record) {
  const calls = record.log.at(-1)?.replay?.calls ?? [];

  /** @param {Record<string, string>} values */
  function submit(values) {
    const current = desk.unchanged(record);
    const changed = calls.flatMap(offersOf).filter(({ field, shown }) => values[field] !== shown);
    refuseUnless(changed.length > 0, "No result has been changed.");
    const changes = changed.map((offer) => changeOf(offer, values[offer.field]));
    /** @param {number} count how many of the changes to make */
    const attemptWith = (count) => overruling(desk.tool, current, changes.slice(0, count), recordsOf);
    try {
      return desk.prepare({ attempt: attemptWith(changes.length), seen: record, spent: [] });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const culprit = changed.find((_, index) => isRefused(attemptWith(index + 1))) ?? changed[0];
      throw new Refusal(error.message, culprit.field);
    }
  }

  // A keypad would hide most of the results.
  const options = { startsTyping: false };
  showDialog("Overrule", [small(ADVICE), ...calls.map(callView)], [{ words: "Overrule", submit }], options);
}
