// What was being typed in the panel when its page was reloaded.

/** @import { Form } from "./server.js" */
/** @typedef {{ subject: string, keys: string[], typed: Record<string, string> }} Draft */

const KEY = `preview-draft ${location.pathname}`;

/** @param {string} subject @param {Form} form @param {Record<string, string>} values */
export function keep(subject, form, values) {
  const changed = form.fields.filter(({ key, value }) => values[key] !== value);
  const typed = Object.fromEntries(changed.map(({ key }) => [key, values[key]]));
  if (changed.length)
    sessionStorage.setItem(KEY, JSON.stringify({ subject, keys: Object.keys(values), typed }));
}

/** @returns {Draft | null} */
export function take() {
  const left = sessionStorage.getItem(KEY);
  sessionStorage.removeItem(KEY);
  return JSON.parse(left ?? "null");
}

/**
 * Nothing, if a field has gone. So a secret begun in the GM's preview is never offered in the players'.
 * @param {Form} form @param {Draft} draft
 */
export function typedFor(form, { keys, typed }) {
  return keys.every((key) => form.fields.some((field) => field.key === key)) ? typed : {};
}
