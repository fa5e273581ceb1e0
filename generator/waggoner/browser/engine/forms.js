// Brings a calculator's form to life.

import { all, fill, make } from "../core/page.js";
import { loadOdds } from "../core/scripts.js";
import * as Tray from "../core/tray.js";
import * as Engine from "./engine.js";
import * as Explanation from "./explanation.js";
import { FormDice } from "./form-dice.js";
import { FormLink } from "./form-link.js";
import { FormPlaces } from "./form-places.js";
import * as Formats from "./formats.js";
import { answersNo, Refusal } from "./refusal.js";
import { listOf, sayWhatIsTicked, ticked, tickFrom } from "./several.js";
import { offerUnits } from "./unit-choice.js";

/** @import { Answer } from "./engine.js" */

let refusals = 0;

/** A form's own properties are hidden by controls of the same name. @param {HTMLElement} form */
const controlsOf = (form) => /** @type {HTMLInputElement[]} */ (all("input[name], select[name]", form));

/** @param {HTMLInputElement} control */
function valueOf(control) {
  const list = listOf(control);
  if (list) return ticked(list);
  return control.type === "checkbox" ? Formats.keyOf(control.checked) : control.value;
}

/** @param {HTMLElement} form @returns {Record<string, string>} */
export const valuesOf = (form) =>
  Object.fromEntries(controlsOf(form).map((each) => [each.name, valueOf(each)]));

/** Puts the reason beside the field at fault, or clears it. @param {HTMLElement} form @param {Refusal | null} refusal */
export function showRefusal(form, refusal) {
  const note = all(".refusal", form)[0] ?? form.appendChild(make("p", { class: "refusal" }));
  note.id ||= `refusal-${++refusals}`;
  note.role = "alert";
  note.textContent = refusal?.message ?? "";
  for (const control of controlsOf(form)) {
    const blamed = control.name === refusal?.input;
    control.ariaInvalid = blamed ? "true" : null;
    control.removeAttribute("aria-describedby");
    if (!blamed) continue;
    control.setAttribute("aria-describedby", note.id);
    (listOf(control) ?? control.parentElement)?.after(note);
  }
  return note;
}

/** @param {HTMLElement} form @param {Answer | null} answer @param {Refusal | null} refusal */
function showResults(form, answer, refusal) {
  for (const output of /** @type {HTMLOutputElement[]} */ (all("output", form))) {
    const result = answer?.results[output.name];
    output.value = refusal && answersNo(refusal, output) ? Formats.keyOf(false) : (result?.text ?? "—");
    if (output.nextElementSibling) fill(output.nextElementSibling, Explanation.signs(result?.marks ?? []));
  }
}

/** @param {HTMLElement} form @param {URLSearchParams} linked */
function fillFromLink(form, linked) {
  for (const control of controlsOf(form)) {
    if (listOf(control)) tickFrom(linked.get(control.name), control);
    else if (control.type === "checkbox") control.checked = linked.get(control.name) === "yes";
    else control.value = linked.get(control.name) ?? control.value;
  }
}

/** @param {HTMLElement} form */
export function start(form) {
  const name = form.getAttribute("data-calculator") ?? "";
  const signature = Engine.signature(name);
  const { title, rolls, results } = signature;
  const inputs = signature.inputs.filter((slot) => !slot.quiet);
  const { world } = Engine.setOf(name);
  const places = world && signature.roles ? new FormPlaces(form, signature, world) : null;
  const link = new FormLink(form.getAttribute("id") ?? "");
  const linked = link.followed();
  if (linked) fillFromLink(form, linked);
  const readers = inputs.flatMap((slot) => {
    const control = controlsOf(form).find((each) => each.name === slot.name);
    const read = control && offerUnits(control, slot);
    return read ? [{ name: slot.name, read }] : [];
  });
  if (linked) places?.follow(linked);
  const dice = rolls ? new FormDice(name, given, update, announce) : null;
  const working = /** @type {HTMLDetailsElement} */ (all(".working", form)[0]);
  const resultsBox = all(".results", form)[0];
  /** @type {Answer | null} */
  let answer = null;

  function given() {
    const values = valuesOf(form);
    for (const each of readers) values[each.name] = each.read();
    return { ...Object.fromEntries(inputs.map((slot) => [slot.name, values[slot.name]])), ...places?.values };
  }

  function explain() {
    fill(all("ol", working)[0], working.open && answer ? Explanation.items(answer.steps) : []);
  }

  function update() {
    /** @type {Refusal | null} */
    let refusal = null;
    try {
      answer = dice ? dice.answer() : Engine.calculate(name, given());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      answer = null;
      refusal = error;
    }
    const isNo = results.some((result) => refusal && answersNo(refusal, result));
    // A barred action is an answer with a reason, and no field is at fault.
    const note = showRefusal(form, refusal && isNo ? new Refusal(refusal.message) : refusal);
    note.classList.toggle("reason", isNo);
    if (!all("[aria-invalid]", form).length) resultsBox.before(note);
    showResults(form, answer, refusal);
    places?.explain();
    for (const slot of inputs) sayWhatIsTicked(form, slot);
    link.pointAt({ ...given(), ...(dice && { _faces: dice.held.written }) });
    working.classList.toggle("empty", !answer);
    explain();
  }

  function announce() {
    if (!answer) return;
    const outcomes = results.map((each) => `${each.label}: ${answer?.results[each.name].text}.`);
    Tray.whisper([`${title}.`, ...outcomes].join(" "));
    dice?.keepInHistory(outcomes.join(" "));
  }

  form.addEventListener("input", (event) => {
    places?.changed(event.target);
    // A die's box has seen to itself.
    if (!(event.target instanceof Element && event.target.closest(".dice-boxes"))) update();
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.defaultPrevented || !(event.target instanceof HTMLInputElement))
      return;
    event.preventDefault();
    if (dice) dice.rollTheRest();
    else announce();
  });
  working.addEventListener("toggle", explain);
  fill(all("summary", working)[0], "Working");
  working.before(link.element);
  if (dice) {
    (places?.hint ?? all(".inputs", form)[0]).after(dice.element);
    if (linked) dice.held.read(given(), linked.get("dice")?.trim() || (linked.get("_faces") ?? ""));
    const odds = make("details", { class: "odds" }, make("summary", {}, "Odds"));
    working.after(odds);
    const showOdds = () =>
      loadOdds().then(
        (Odds) => Odds.watchOdds(form, odds, name, given),
        (error) => odds.append(make("p", {}, error.message)),
      );
    odds.addEventListener("toggle", showOdds, { once: true });
  }
  update();
}
