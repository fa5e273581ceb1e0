// Draws a tool anew, and keeps what is the player's: half-typed fields, open folds, the focus and the place on the page.

import { all, fill } from "../core/page.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

/** @param {Field} field */
const isCheckbox = (field) => field.type === "checkbox";

/** @param {Field} field */
const contentOf = (field) => ("checked" in field && isCheckbox(field) ? String(field.checked) : field.value);

/** @param {Field} field */
function isEdited(field) {
  if (field instanceof HTMLSelectElement) {
    const drawn = [...field.options].findIndex((option) => option.defaultSelected);
    return field.length > 0 && field.selectedIndex !== Math.max(drawn, 0);
  }
  return isCheckbox(field) ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
}

/** @param {Field} field @param {string} content */
function retype(field, content) {
  if (field instanceof HTMLSelectElement) {
    if (![...field.options].some((option) => option.value === content)) return;
    field.value = content;
  } else if (isCheckbox(field)) field.checked = content === "true";
  else field.value = content;
  // Whatever a view shows beside the field must follow it.
  for (const kind of ["input", "change"]) field.dispatchEvent(new Event(kind, { bubbles: true }));
}

/** The parts of a drawing, by keys that the next drawing will give them too. @param {HTMLElement} area */
function partsOf(area) {
  /** @type {Map<string, HTMLElement>} */
  const parts = new Map();
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const part of all("[data-key], input[name], select[name]", area)) {
    const form = part.closest("[data-form]")?.getAttribute("data-form") ?? "";
    const kind = part.dataset.key ?? `${form} field ${part.getAttribute("name")}`;
    const count = counts.get(kind) ?? 0;
    counts.set(kind, count + 1);
    parts.set(`${kind} ${count}`, part);
  }
  return parts;
}

/** @param {HTMLElement | undefined} part @returns {part is Field} */
const isField = (part) => Boolean(part?.matches("input[name], select[name]"));

export class Redrawing {
  /** What has been typed, by field. It waits here while its field is on another screen. @type {Map<string, string>} */
  drafts = new Map();
  /** @type {Set<string>} */
  openFolds = new Set();
  isBusy = false;

  /** @param {HTMLElement} area */
  constructor(area) {
    this.area = area;
  }

  /** @param {HTMLElement} form */
  fieldKeys = (form) =>
    [...partsOf(this.area)].filter(([, part]) => isField(part) && form.contains(part)).map(([key]) => key);

  /** @param {Map<string, HTMLElement>} parts */
  remember(parts) {
    for (const [key, part] of parts) {
      // Drafts go back in the page's order, since one field may fill in a later one.
      this.drafts.delete(key);
      if (isField(part) && isEdited(part)) this.drafts.set(key, contentOf(part));
      if (part.hasAttribute("open")) this.openFolds.add(key);
      else this.openFolds.delete(key);
    }
  }

  restore() {
    for (const [key, part] of partsOf(this.area)) if (this.openFolds.has(key)) part.setAttribute("open", "");
    for (const [key, content] of this.drafts) {
      // Sought afresh, since one field may redraw another.
      const field = partsOf(this.area).get(key);
      if (isField(field)) retype(field, content);
    }
  }

  /**
   * @param {(HTMLElement | false)[]} view
   * @param {(key: string, isShown: boolean) => boolean} keepsDraft
   */
  draw(view, keepsDraft) {
    const before = partsOf(this.area);
    const focused = document.activeElement;
    const hadFocus = this.area.contains(focused);
    const focusKey = [...before].find(([, part]) => part === focused)?.[0] ?? "";
    const height = focused?.getBoundingClientRect().top ?? 0;
    this.remember(before);
    for (const key of this.drafts.keys()) if (!keepsDraft(key, before.has(key))) this.drafts.delete(key);

    this.isBusy = true;
    try {
      fill(this.area, view);
      this.restore();
    } finally {
      this.isBusy = false;
    }

    if (!hadFocus) return;
    const after = partsOf(this.area);
    const again = after.get(focusKey);
    (again ?? after.get("latest 0"))?.focus({ preventScroll: true });
    if (again instanceof HTMLInputElement && again.type === "text" && focused instanceof HTMLInputElement) {
      again.setSelectionRange(focused.selectionStart, focused.selectionEnd);
    }
    if (again && !again.closest(".latest")) scrollBy(0, again.getBoundingClientRect().top - height);
  }
}
