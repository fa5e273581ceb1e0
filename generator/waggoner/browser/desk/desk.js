// What the tools share: named records, actions with real dice, and undo.

import * as Dice from "../core/dice.js";
import { fill, make } from "../core/page.js";
import * as Tray from "../core/tray.js";
import { Refusal } from "../engine/refusal.js";
import { played, turnFor } from "./attempt.js";
import { keepClearOfBar, watchBar } from "./bar.js";
import { warning } from "./controls.js";
import { askForDice } from "./dice-prompt.js";
import { inOneLine } from "./log-view.js";
import { Messages, pointOutRefusal } from "./messages.js";
import { FORMAT, undone } from "./record.js";
import { recordsOf, saveRecord } from "./records.js";
import { Redrawing } from "./redrawing.js";
import { tools } from "./registry.js";
import * as Store from "./store.js";
import { TapGuard } from "./taps.js";
import { deskView } from "./view.js";
import { wantedDice } from "./wanted-dice.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Act } from "./controls.js" */
/** @import { Sequel } from "./dialog.js" */
/** @import { Saved } from "./record.js" */

/**
 * @typedef {object} Request
 * @property {Attempt} attempt
 * @property {Saved} seen the record as the player saw it, since a dialog may be open a while
 * @property {string[]} spent the fields that it uses up
 */

/** Differs after any action, overruling or undo. @param {Saved} record */
const versionOf = ({ id, log }) => `${id} ${log.length} ${log.at(-1)?.id}`;

export class Desk {
  /** @param {HTMLElement} element */
  static start(element) {
    const wasSent = Object.hasOwn(tools, element.dataset.tool ?? "");
    if (!wasSent) return fill(element, warning("This tool needs a world.yaml."));
    const desk = new Desk(element);
    addEventListener("storage", (event) => {
      if (Store.isOurs(event.key)) desk.followOtherTab();
    });
    addEventListener("hashchange", () => desk.followLink());
    addEventListener("beforeunload", (event) => {
      if (Store.isFailing() && desk.record.log.length) event.preventDefault();
    });
    desk.followLink();
  }

  /** The name of one of the tool's `screens`, or "" for its main view. */
  screen = "";
  showsWholeLog = false;
  /** The id of the blank record, if a link has asked for that. */
  offeredId = "";
  messages = new Messages();
  taps = new TapGuard();
  redrawing = new Redrawing(make("div", { class: "desk" }));

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.toolName = element.dataset.tool ?? "";
    this.tool = tools[this.toolName];
    this.id = Store.setting(`open:${this.toolName}`) ?? "";
    /** Not stored until something is done with it. */
    this.blank = this.newRecord("");
    /** The record that is on the page, which a tap belongs to. */
    this.drawn = this.record;
    fill(element, this.redrawing.area, this.messages.element);
  }

  get records() {
    return recordsOf(this.toolName);
  }

  get record() {
    const { records, blank, id } = this;
    const offered = id === this.offeredId && id === blank.id ? blank : null;
    return records.find((record) => record.id === id) ?? offered ?? records.at(-1) ?? blank;
  }

  get usesOwnDice() {
    return Store.setting("own-dice") === "yes";
  }

  set usesOwnDice(wanted) {
    Store.setSetting("own-dice", wanted ? "yes" : "no");
  }

  /** @param {string} name @returns {Saved} */
  newRecord(name, state = this.tool.fresh()) {
    const { noun } = this.tool;
    const usual = `${noun[0].toUpperCase()}${noun.slice(1)} ${this.records.length + 1}`;
    return {
      format: FORMAT,
      id: Store.newId(),
      tool: this.toolName,
      name: name.trim() || usual,
      state,
      log: [],
    };
  }

  /** @param {Saved} record @param {string[]} spent the fields that are not to keep what was typed */
  keep(record, spent = []) {
    saveRecord(record);
    this.open(record.id, spent);
  }

  /** @param {string} id @param {string[]} spent */
  open(id, spent = []) {
    this.id = id;
    Store.setSetting(`open:${this.toolName}`, id);
    this.draw(spent);
  }

  /** Shows a new record beside those that are saved. It is stored once it is played. @param {Saved} record */
  offer(record) {
    this.blank = record;
    this.id = this.offeredId = record.id;
    this.draw();
  }

  /** A link is followed once, so that a reload shows whatever has been opened since. */
  followLink() {
    this.draw();
    this.orSayWhyNot(() => {
      if (!this.tool.follow?.(this, new URLSearchParams(location.hash.slice(1)))) return;
      history.replaceState(null, "", location.pathname + location.search);
    });
  }

  /** @param {string} id */
  remove(id) {
    Store.remove(id);
    this.blank = this.newRecord("");
    this.draw();
  }

  /** Shows a message where the finger last was. @param {string} words */
  say(words) {
    this.messages.show(words);
  }

  /** The stored record that `seen` was, or a Refusal if it has gone. @param {Saved} seen */
  current(seen) {
    const found = [...this.records, this.blank].find((record) => record.id === seen.id);
    if (!found) throw new Refusal(`“${seen.name}” has been deleted in another tab, so nothing was done.`);
    return found;
  }

  /** As `current`, and refuses if play has moved on. @param {Saved} seen */
  unchanged(seen) {
    const found = this.current(seen);
    if (versionOf(found) === versionOf(seen)) return found;
    throw new Refusal(`“${seen.name}” has moved on in another tab, so nothing was done.`);
  }

  followOtherTab() {
    const { drawn, blank } = this;
    this.draw();
    if (drawn !== blank && drawn.id !== this.id) this.say(`“${drawn.name}” has been deleted in another tab.`);
  }

  /** Does what a button asks, or says why not. @param {() => void} deed @param {HTMLElement} [form] */
  orSayWhyNot(deed, form) {
    try {
      deed();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (versionOf(this.record) !== versionOf(this.drawn)) this.draw();
      if (form?.isConnected) pointOutRefusal(form, error);
      else this.say(error.message);
    }
  }

  /** @type {Act} */
  act = (action, given = {}, form = undefined) => {
    // A view may act when a field changes, and putting a draft back is no such change.
    if (this.redrawing.isBusy) return;
    const { tool, drawn: seen } = this;
    const spent = form ? this.redrawing.fieldKeys(form) : [];
    this.orSayWhyNot(() => {
      const attempt = { tool, before: this.unchanged(seen), action, given, earlier: [], recordsOf };
      const sequel = this.prepare({ attempt, seen, spent });
      sequel();
    }, form);
  };

  undo() {
    this.orSayWhyNot(() => this.keep(undone(this.unchanged(this.drawn))));
  }

  /**
   * Refuses, or gives what comes next: keeping the whole action, or asking for its next real dice.
   * @param {Request} request @returns {Sequel}
   */
  prepare(request, rollTheRest = !this.usesOwnDice) {
    const { attempt, seen, spent } = request;
    const current = this.unchanged(seen);
    const wanted = rollTheRest ? null : wantedDice(attempt);
    if (wanted?.throws.length) {
      return () =>
        askForDice(attempt, wanted, (earlier, rest) =>
          this.prepare({ ...request, attempt: { ...attempt, earlier } }, rest),
        );
    }
    const { state, log, undone: undoneIds } = played(attempt, turnFor(attempt, Dice.randomFace));
    return () => {
      this.keep({ ...current, state, log, undone: undoneIds }, spent);
      const isNewView = this.tool.phase?.(state) !== this.tool.phase?.(current.state);
      if (isNewView) this.element.scrollIntoView();
      else keepClearOfBar();
      const { title, notes } = log[log.length - 1];
      Tray.whisper(inOneLine([title, ...notes]));
    };
  }

  /** @param {string[]} spent the fields that are not to keep what was typed */
  draw(spent = []) {
    const { record, drawn } = this;
    const isSameRecord = record.id === drawn.id || (drawn === this.blank && drawn.id !== this.offeredId);
    const hasMovedOn = versionOf(record) !== versionOf(drawn);
    // A record that has been stored must not come back from the dead as the blank one.
    if (record !== this.blank && record.id === this.blank.id) this.blank = this.newRecord("");
    if (hasMovedOn) this.showsWholeLog = false;
    this.id = record.id;
    this.drawn = record;
    this.redrawing.draw(
      deskView(this, record),
      (key, isShown) => isSameRecord && !spent.includes(key) && (isShown || !hasMovedOn),
    );
    watchBar(this.element);
    if (hasMovedOn) this.taps.changedAt = performance.now();
  }
}
