// Each tool's tool.js registers it here, so the desk knows none by name.

/** @import { Value } from "../engine/formats.js" */
/** @import { Act } from "./controls.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Loss } from "./losses.js" */
/** @import { Actions, Entry, Saved } from "./record.js" */

/**
 * @typedef {object} Tool
 * @property {string} noun what one record is, such as "ship"
 * @property {() => Value} fresh a new record's state
 * @property {Actions<Value>} actions
 * @property {(state: Value, act: Act, record: Saved) => (HTMLElement | false)[]} view
 * @property {(state: Value, log: Entry[]) => string[]} [faults] what is impossible about a record. No action may add to it
 * @property {(state: Value) => Loss[]} [losses] what it holds that the rules no longer have. The desk asks about those first
 * @property {(state: Value) => void} [afterLosses] puts right what follows from replacing them, or refuses
 * @property {(entry: Entry) => [label: string, text: string][]} [lines] what the log shows of an entry's `items`
 * @property {Record<string, Tool["view"]>} [screens] other views of a record, by the words on their tabs, such as "Books"
 * @property {(state: Value, record: Saved) => string} [status] the state in one short line, which is always in view
 * @property {(record: Saved) => Saved} [upgrade] from format 1, as desk/migrations.js describes
 * @property {boolean} [rollsNoDice] none of its actions throws any, so the table is not offered its own
 * @property {(amount: string) => string} [money]
 * @property {(state: Value) => string} [phase] when this changes, the view is a new one and is shown from its top
 * @property {(desk: Desk, linked: URLSearchParams) => boolean} [follow] opens what a link asks for. False if the link is not for it
 * @property {(desk: Desk) => (HTMLElement | false)[] | null} [linkedView] shown in place of the desk, if the address calls for it
 */

/** @type {Record<string, Tool>} */
export const tools = {};

/** @param {string} name that of the tool's folder @param {Tool} tool */
export function register(name, tool) {
  tools[name] = tool;
}
