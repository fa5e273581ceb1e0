// Asks `waggoner serve`. build/editor/routes.py answers.

import { all } from "../core/page.js";

/**
 * @typedef {{ key: string, label: string, value: string, kind: string, hint: string,
 *   options: [string, string][], name?: string[] }} Field
 * @typedef {{ subject: string, label: string, text: string }} Link
 * @typedef {{ title: string, within: string, note: string, fields: Field[], links_title: string,
 *   links: Link[], actions: Link[], save: string, acts_at_once: boolean, state: string }} Form
 * @typedef {{ field: string, message: string, remedy?: string }} Refusal
 * @typedef {[label: string, old: string, now: string]} Line
 * @typedef {{ changes: Line[], follows: { title: string, example: string, lines: Line[] }[],
 *   also_used_by: string[], reprints: string[], may_reprint: string[], warnings: string[] }} Outcome
 * @typedef {{ is_built: boolean, folder: string, complaints: string, is_first: boolean,
 *   has_news: boolean, reprints: { title: string, files: [string, string][] }[] }} Built
 * @typedef {{ form?: Form, refusals?: Refusal[], is_unfinished?: boolean, is_unchanged?: boolean,
 *   outcome?: Outcome, saved?: string, undone?: string, built?: Built }} Answer
 */

const KEPT = "What you have typed is kept.";
const token = JSON.parse(all("#editor-bar [data-token]")[0].textContent ?? "");

/** @param {string} message @param {string} remedy @returns {Answer} */
const refused = (message, remedy) => ({ refusals: [{ field: "", message, remedy }] });

/**
 * @param {"open" | "try" | "save" | "undo" | "build"} action
 * @param {{ subject?: string, state?: string, values?: Record<string, string> }} question
 * @returns {Promise<Answer>}
 */
export async function ask(action, question = {}) {
  try {
    const response = await fetch(`/__editor/${action}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-Waggoner-Token": token },
      referrerPolicy: "same-origin", // a page's own policy could leave the origin out
      body: JSON.stringify(question),
    });
    if (response.ok) return await response.json();
    if (response.status === 403)
      return refused("The preview has been started afresh.", `Reload this page. ${KEPT}`);
    return refused("The preview can't take this.", await response.text());
  } catch {
    return refused(
      "The preview does not answer.",
      `Start waggoner serve again, and reload this page. ${KEPT}`,
    );
  }
}
