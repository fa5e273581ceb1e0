// The choices above the ranking. They are kept as a setting, and the port is in the address too.

import { button, fill, make } from "../../../core/page.js";
import { choice, fieldGroup, fold, forSlot, warning } from "../../../desk/controls.js";
import { pointOutRefusal } from "../../../desk/messages.js";
import * as Store from "../../../desk/store.js";
import * as Forms from "../../../engine/forms.js";
import { placeOptions } from "../../../engine/place-choice.js";
import { Refusal } from "../../../engine/refusal.js";
import { assumptions, inForce, inputs, ORDER, ORIGIN, theWorld } from "./model.js";
import { Ranking } from "./ranking.js";
import { Board } from "./view/board.js";

/** @import { Choices } from "./model.js" */

const SETTING = "runs";
/** @type {[string, string][]} */
const ORDERS = [
  ["profit", "Most profit"],
  ["risk", "Least risk"],
];

/** @returns {Choices} */
function savedChoices() {
  const saved = Store.attempt(() => JSON.parse(Store.setting(SETTING) ?? "{}")) ?? {};
  return Object.fromEntries(Object.entries(saved).filter(([, value]) => typeof value === "string"));
}

const linkedOrigin = () => new URLSearchParams(location.hash.slice(1)).get(ORIGIN);

class RunsPage {
  /** It keeps a port or a ship that has gone, until another is chosen. */
  saved = savedChoices();
  /** Those that the board is ranking. @type {Choices} */ choices = {};
  /** @type {string | null} */ linked = linkedOrigin();
  notes = make("div", {});
  board = new Board();

  constructor() {
    const { choices } = inForce(this.wanted);
    const [, ...ports] = placeOptions(theWorld(), choices[ORIGIN]);
    this.origin = make("select", { name: ORIGIN }, make("option", { value: "" }, "Every port"), ports);
    const [ship, ...others] = inputs().map((slot) => forSlot(slot, { value: choices[slot.name] }));
    const onchange = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.readForm();
    };
    this.form = make(
      "form",
      { onchange, onsubmit: onchange },
      fieldGroup([
        ship,
        make("label", {}, "From", this.origin),
        choice(ORDER, "Rank by", ORDERS, choices[ORDER]),
      ]),
      fold("More assumptions", fieldGroup(others)),
    );
    this.element = make("div", { class: "runs" }, this.form, this.notes, this.board.element);
    this.start();
  }

  get wanted() {
    return this.linked === null ? this.saved : { ...this.saved, [ORIGIN]: this.linked };
  }

  start() {
    const { choices, notes } = inForce(this.wanted);
    this.choices = choices;
    this.origin.value = choices[ORIGIN];
    fill(this.notes, notes.map(warning), notes.length > 0 && button("Keep it so", () => this.acceptNotes()));
    this.board.start(new Ranking(choices));
  }

  readForm() {
    const typed = Forms.valuesOf(this.form);
    const changes = Object.entries(typed).filter(([name, value]) => value !== this.choices[name]);
    try {
      assumptions(typed);
      Forms.showRefusal(this.form, null);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.board.stop();
      return pointOutRefusal(this.form, error);
    }
    if (changes.length || !this.board.ranking) this.keep(Object.fromEntries(changes));
  }

  acceptNotes() {
    this.keep(this.choices);
    this.origin.focus();
  }

  /** @param {Choices} changes */
  keep(changes) {
    if (ORIGIN in changes) this.putInAddress(changes[ORIGIN]);
    Object.assign(this.saved, changes);
    Store.setSetting(SETTING, JSON.stringify(this.saved));
    this.start();
  }

  /** @param {string} origin */
  putInAddress(origin) {
    history.replaceState(null, "", `#${ORIGIN}=${encodeURIComponent(origin)}`);
    this.linked = origin;
  }

  followAddress() {
    const linked = linkedOrigin();
    if (linked === null || linked === this.linked) return;
    this.linked = linked;
    this.start();
  }
}

/** The desk draws again for any change of address or of storage, and the ranking must carry on. @type {RunsPage | undefined} */
let page;

export function view() {
  try {
    page ??= new RunsPage();
    page.followAddress();
    return [page.element];
  } catch (error) {
    if (error instanceof Refusal) return [warning(error.message)];
    throw error;
  }
}
