// One form in the panel: it is tried as the GM types, and saved on Enter.

import { all, button, fill, make } from "../core/page.js";
import * as Draft from "./draft.js";
import { controlOf, fieldViews, focusOn, showRefusals, valuesIn } from "./fields.js";
import * as News from "./news.js";
import { outcomeView } from "./outcome.js";
import * as Panel from "./panel.js";
import { ask } from "./server.js";

/** @import { Answer, Field, Form, Link } from "./server.js" */

const PAUSE = 200; // milliseconds without typing, before a value is tried

/** A field is there from the tap on, so that a phone opens its keyboard and no key is lost. @param {string} words @returns {Form} */
function standIn(words) {
  const field = { key: "value", label: "New value", value: words, kind: "line", hint: "", options: [] };
  const blank = { title: "\u00a0", within: "", note: "", links_title: "", links: [], actions: [], state: "" };
  return { ...blank, fields: words ? [field] : [], save: words && "Save", acts_at_once: false };
}

/** @type {OpenForm | undefined} */
let latest;

class OpenForm {
  /** @param {string} subject @param {string} words those that were tapped @param {string[]} trail the subjects that led here
   * @param {Draft.Draft} [draft] */
  constructor(subject, words, trail, draft) {
    this.subject = subject;
    this.trail = trail;
    this.form = standIn(words);
    this.element = make("form", { autocomplete: "off", novalidate: true });
    this.outcome = make("div", { class: "outcome", "aria-live": "polite" });
    this.timer = 0;
    this.isTrying = false;
    this.isSaving = false;
    this.element.addEventListener("input", () => this.tryAfterAPause());
    this.element.addEventListener("keydown", (event) => this.onKey(event));
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.save();
    });
    this.show(this.form);
    this.draft = draft;
    this.loaded = this.load();
  }

  get values() {
    return valuesIn(this.element, this.form.fields);
  }

  async load() {
    const { form, refusals } = await ask("open", { subject: this.subject });
    if (!this.element.isConnected) return;
    const restored = this.draft && form ? Draft.typedFor(form, this.draft) : {};
    this.show(form ?? { ...standIn(""), title: "This can't be changed now" }, restored);
    showRefusals(this.element, refusals ?? []);
    if (form?.acts_at_once || Object.keys(restored).length) this.try();
  }

  /** A file has been saved, which may have mended what was refused. */
  lookAgain() {
    if (!all(".refused p", this.element).length) return;
    if (this.form.state) this.try();
    else this.loaded = this.load();
  }

  /** The field for what was tapped, or else the first. @param {Form} form */
  mainField(form) {
    const name = this.subject.replace("figure:", "");
    return form.fields.find((field) => field.name?.join(".") === name) ?? form.fields[0];
  }

  /** What the GM has typed so far is kept. @param {Form} form @param {Record<string, string>} restored */
  show(form, restored = {}) {
    const values = this.element.isConnected ? this.values : {};
    const main = this.mainField(form);
    const typed = this.form.fields
      .filter(({ key, value }) => key in values && values[key] !== value)
      .map(({ key }) => [this.form.state ? key : main?.key, values[key]]);
    const kept = { ...restored, ...Object.fromEntries(typed) };
    this.form = form;
    const fields = form.fields.map((field) => ({ ...field, value: kept[field.key] ?? field.value }));
    fill(this.element, this.body(fields), this.footer());
    Panel.show(form.title, form.within, this.element);
    const control = main && controlOf(this.element, main.key);
    if (!control) return form.save ? all("button.primary", this.element)[0].focus() : Panel.focusOnTitle();
    focusOn(control);
    const isWords = control instanceof HTMLTextAreaElement || control.matches("[type=text]");
    if (isWords && (main.key in kept || control instanceof HTMLTextAreaElement)) {
      const field = /** @type {HTMLInputElement} */ (control);
      field.setSelectionRange(field.value.length, field.value.length);
    }
  }

  /** @param {Field[]} fields */
  body(fields) {
    const { note, links, links_title: linksTitle, actions } = this.form;
    /** @param {Link} link @param {...(string | HTMLElement)} words */
    const opener = ({ subject }, ...words) =>
      make(
        "button",
        { type: "button", onclick: () => open(subject, "", [...this.trail, this.subject]) },
        words,
      );
    const items = links.map((link) =>
      make("li", {}, opener(link, link.label, " ", make("b", {}, link.text))),
    );
    return make(
      "div",
      { class: "body" },
      note && make("p", { class: "aside" }, note),
      fieldViews(fields),
      make("div", { class: "refused", role: "alert", "data-for": "" }),
      this.outcome,
      items.length > 0 && [make("h3", {}, linksTitle), make("ul", { class: "links" }, items)],
      make(
        "div",
        { class: "actions" },
        actions.map((link) => opener(link, link.label)),
        this.form.state && News.canUndo() && button("Undo the last change", News.undo),
      ),
    );
  }

  footer() {
    const back = this.trail.at(-1);
    return make(
      "div",
      { class: "foot" },
      this.form.save && make("button", { type: "submit", class: "primary" }, this.form.save),
      back ? button("Back", () => open(back, "", this.trail.slice(0, -1))) : button("Cancel", Panel.close),
    );
  }

  /** Enter saves from any field, and Shift+Enter starts a new line. @param {KeyboardEvent} event */
  onKey(event) {
    const isField = event.target instanceof Element && event.target.matches("input, select, textarea");
    if (event.key !== "Enter" || !isField || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    this.save();
  }

  tryAfterAPause() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.try(), PAUSE);
  }

  /** @param {"try" | "save"} action */
  send(action) {
    return ask(action, { subject: this.subject, state: this.form.state, values: this.values });
  }

  /** One at a time, so that the server never works through values that have been typed over. */
  async try() {
    await this.loaded;
    if (this.isTrying || this.isSaving || !this.form.save || !this.element.isConnected) return;
    const tried = JSON.stringify(this.values);
    this.isTrying = true;
    this.outcome.ariaBusy = "true";
    const answer = await this.send("try");
    this.isTrying = false;
    if (this.isSaving || !this.element.isConnected) return;
    if (tried === JSON.stringify(this.values)) this.take(answer.is_unfinished ? {} : answer);
    else this.tryAfterAPause();
  }

  /** @param {Answer} answer */
  take({ form, refusals, outcome }) {
    if (form) this.show(form);
    this.outcome.ariaBusy = "false";
    fill(this.outcome, outcome && outcomeView(outcome));
    showRefusals(this.element, refusals ?? []);
  }

  async save() {
    if (this.isSaving) return;
    this.isSaving = true;
    clearTimeout(this.timer);
    await this.loaded;
    if (!this.form.save || !this.element.isConnected) return;
    this.outcome.ariaBusy = "true";
    const answer = await this.send("save");
    if (answer.saved) return News.reloadWith(`Saved. ${answer.saved}.`);
    this.isSaving = false;
    if (!this.element.isConnected) return;
    if (answer.is_unchanged) return Panel.close();
    this.take(answer);
    controlOf(this.element, answer.refusals?.[0].field ?? "")?.focus();
  }
}

/** @param {string} subject @param {string} words @param {string[]} trail @param {Draft.Draft} [draft] */
export function open(subject, words = "", trail = [], draft = undefined) {
  latest = new OpenForm(subject, words, trail, draft);
}

export function lookAgain() {
  if (latest?.element.isConnected) latest.lookAgain();
}

export function keepDraft() {
  if (latest?.element.isConnected && !latest.isSaving) Draft.keep(latest.subject, latest.form, latest.values);
}
