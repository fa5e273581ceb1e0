// Where she has been, from the journal.

import { toNumber } from "../../../../desk/amounts.js";
import { folded } from "../../../../desk/fold.js";
import { charted } from "../../shared/ports.js";
import { booksOf } from "./journal.js";

/** @import { Entry } from "../../../../desk/record.js" */
/** @import { Item } from "./journal.js" */
/** @import { Ledger } from "./state.js" */

const MOST_PORTS = 50;

/** A port with no name is "". @param {string[]} keys @param {Item} item */
function afterItem(keys, { event, at }) {
  if (event === "arrived") return [...keys.slice(1 - MOST_PORTS), at?.key ?? ""];
  return at ? [...keys.slice(0, -1), at.key] : keys;
}

/** @type {(log: Entry[]) => string[]} */
const portsIn = folded(/** @type {string[]} */ ([]), (keys, { items = [] }) => items.reduce(afterItem, keys));

/** The key that a port has today. @param {string} key @param {Ledger["renamed"]} renamed */
function keyNow(key, renamed = {}) {
  const tried = new Set();
  while (!charted({ key }) && Object.hasOwn(renamed, key) && !tried.has(key)) {
    tried.add(key);
    key = renamed[key];
  }
  return key;
}

/** Since she was last off the chart, or null if she still is. @param {Ledger} state @param {Entry[]} log */
export function trackOf({ passage, renamed }, log) {
  const keys = portsIn(log).map((key) => keyNow(key, renamed));
  const visited = keys.slice(keys.lastIndexOf("") + 1);
  if (!charted({ key: visited.at(-1) ?? "" })) return null;
  const bound = charted(passage?.place)?.key;
  if (!passage || !bound) return { visited };
  return { visited, bound, share: 1 - toNumber(passage.miles) / toNumber(booksOf(log).open.miles ?? "1") };
}
