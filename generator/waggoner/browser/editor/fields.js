// A form's fields, and the refusals beside them.

import { all, fill, make } from "../core/page.js";

/** @import { Field, Refusal } from "./server.js" */

const MOST_RADIOS = 5;
const SHORT_OPTION = 12;
/** @type {Record<string, string>} */
const HEADINGS = { range: "Each row's range", tied: "Figures that must agree with it" };

/** @param {Field} field @param {string} id */
function control(field, id) {
  const shared = { id, name: field.key, "aria-describedby": `${id}-refused` };
  if (field.kind === "words") return make("textarea", { ...shared, rows: "4" }, field.value);
  if (field.kind !== "choice")
    return make("input", { ...shared, type: "text", value: field.value, autocapitalize: "off" });
  const options = field.options.map(([value, words]) =>
    make("option", { value, selected: value === field.value }, words),
  );
  return make("select", shared, !field.value && make("option", { value: "" }), options);
}

/** @param {Field} field @param {string} type @param {string} value @param {string} words */
const option = (field, type, value, words) =>
  make(
    "label",
    { class: "option" },
    make("input", { type, name: field.key, value, checked: value === field.value }),
    words,
  );

/** @param {Field} field @param {number} place */
function fieldView(field, place) {
  const id = `editor-field-${place}`;
  const refused = make("div", {
    class: "refused",
    id: `${id}-refused`,
    role: "alert",
    "data-for": field.key,
  });
  if (field.kind === "tick")
    return make("div", { class: "field" }, option(field, "checkbox", "yes", field.label), refused);
  if (field.kind === "choice" && field.options.length <= MOST_RADIOS) {
    const areShort = field.options.every(([, words]) => words.length <= SHORT_OPTION);
    return make(
      "fieldset",
      { class: areShort ? "field few" : "field" },
      make("legend", {}, field.label),
      field.options.map(([value, words]) => option(field, "radio", value, words)),
      refused,
    );
  }
  return make(
    "div",
    { class: `field ${field.kind}` },
    make("label", { for: id }, field.label),
    field.hint && make("span", { class: "hint" }, field.hint),
    control(field, id),
    refused,
  );
}

/** @param {Field[]} fields */
export function fieldViews(fields) {
  return fields.flatMap((field, place) => [
    ...(field.kind in HEADINGS && fields[place - 1]?.kind !== field.kind
      ? [make("h3", {}, HEADINGS[field.kind])]
      : []),
    fieldView(field, place),
  ]);
}

/** @param {HTMLFormElement} form @param {Field[]} fields */
export function valuesIn(form, fields) {
  const data = new FormData(form);
  return Object.fromEntries(fields.map(({ key }) => [key, String(data.get(key) ?? "")]));
}

/** @param {HTMLElement} form @param {string} key */
export function controlOf(form, key) {
  const controls = all("[name]", form).filter((each) => each.getAttribute("name") === key);
  return controls.find((each) => each.matches(":checked")) ?? controls[0];
}

/** @param {HTMLElement | undefined} control */
export function focusOn(control) {
  control?.focus();
  if (control instanceof HTMLInputElement && control.type === "text") control.select();
}

/** One that is about no field goes in the place that has no key. @param {HTMLElement} form @param {Refusal[]} refusals */
export function showRefusals(form, refusals) {
  for (const place of all(".refused", form)) {
    const own = refusals.filter((each) => each.field === place.dataset.for);
    fill(
      place,
      own.map((each) => make("p", {}, each.message, " ", make("span", {}, each.remedy))),
    );
    controlOf(form, place.dataset.for ?? "")?.setAttribute("aria-invalid", String(own.length > 0));
  }
  all(".refused p", form)[0]?.scrollIntoView({ block: "nearest" });
}
