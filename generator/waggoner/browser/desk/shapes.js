// Checks data from outside (storage, a file or a link) against an example of it, such as a tool's shape.json.

import { FORMAT } from "./record.js";

/** @import { Value } from "../engine/formats.js" */
/** @import { Entry, Saved } from "./record.js" */

const EXACT_TEXT = /^-?\d{1,300}(?:\.\d{1,300}|\/[1-9]\d{0,300})?$/;
const RECORD = { format: 0, id: "", tool: "", name: "", log: [{ title: "", notes: [""], lines: [[""]] }] };
const OPTIONAL = Object.entries({ undone: [""], family: "", renamed: 0, statesAfter: {} });
const CALL = { name: "", results: {} };

/**
 * Whether a value is built like an example of it. In the example, "0" is a number as exact
 * text, a list gives its one kind of item, a name ending in ? may be null, and one in ?? may be absent.
 * @param {Value} value @param {Value} shape @returns {boolean}
 */
export function fits(value, shape) {
  if (shape === "0") return typeof value === "string" && EXACT_TEXT.test(value);
  if (Array.isArray(shape)) return Array.isArray(value) && value.every((item) => fits(item, shape[0]));
  if (typeof shape !== "object") return typeof value === typeof shape;
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(shape).every(([key, inner]) => {
    const part = value[key.replace(/\?+$/, "")];
    const isLeftOut = key.endsWith("??") ? part === undefined : key.endsWith("?") && part === null;
    return isLeftOut || fits(part, inner);
  });
}

/** @param {string} tool */
export const stateShape = (tool, format = FORMAT) => Waggoner.shapes[format][tool];

/** @param {Value} replay @param {Value} state the shape of one */
export const isSoundReplay = (replay, state) =>
  fits(replay, { action: "", given: {}, before: state, calls: [CALL] });

/** Whether it is a whole record, of this format or an earlier one. @param {Value} record @returns {record is Saved} */
export function isSound(record) {
  if (!fits(record, RECORD) || !Object.hasOwn(Waggoner.shapes, record.format)) return false;
  if (OPTIONAL.some(([key, shape]) => record[key] !== undefined && !fits(record[key], shape))) return false;
  if (!Object.hasOwn(Waggoner.shapes[record.format], record.tool)) return false;
  const state = stateShape(record.tool, record.format);
  /** @param {Entry} entry */
  const isSoundEntry = ({ lines, items, replay }) =>
    lines.every(([, amount]) => fits(amount, "0")) &&
    (items === undefined || Array.isArray(items)) &&
    (!replay || isSoundReplay(replay, state));
  return fits(record.state, state) && record.log.every(isSoundEntry);
}
