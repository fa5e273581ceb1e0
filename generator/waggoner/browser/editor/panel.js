// The panel's frame. The page makes room for it, and what was tapped stays where it can be seen.

import { all, make } from "../core/page.js";

const CLEARANCE = 56; // pixels between what was tapped and a panel under it

/** @type {{ element: HTMLElement, tapped: HTMLElement, before: number, after: number } | null} */
let shown = null;

export const isOpen = () => shown !== null;

/** @param {() => void} onclick */
export const closeButton = (onclick) =>
  make("button", { type: "button", class: "close", "aria-label": "Close", onclick }, "×");

/** @param {HTMLElement} tapped @param {() => void} change which may alter the width of the page */
function keepingInPlace(tapped, change) {
  const top = tapped.getBoundingClientRect().top;
  change();
  if (tapped.closest("main")) scrollBy(0, tapped.getBoundingClientRect().top - top);
}

/** @param {HTMLElement} tapped */
export function open(tapped) {
  const element = make("section", { id: "editor", role: "dialog", "aria-labelledby": "editor-title" });
  const before = shown && shown.after === scrollY ? shown.before : scrollY;
  keepingInPlace(tapped, () => {
    shown?.tapped.classList.remove("is-open");
    shown?.element.remove();
    document.body.append(element);
  });
  tapped.classList.add("is-open");
  const box = element.getBoundingClientRect();
  const hidden = tapped.getBoundingClientRect().bottom + CLEARANCE - box.top;
  if (box.left === 0 && hidden > 0 && tapped.closest("main")) scrollBy(0, hidden);
  shown = { element, tapped, before, after: scrollY };
}

export function close() {
  if (!shown) return;
  const { element, tapped, before, after } = shown;
  const isUnmoved = Math.abs(scrollY - after) < 2;
  shown = null;
  keepingInPlace(tapped, () => element.remove());
  if (isUnmoved) scrollTo(scrollX, before);
  tapped.classList.remove("is-open");
  tapped.focus({ preventScroll: true });
}

/** @param {string} title @param {string} within @param {...HTMLElement} parts */
export function show(title, within, ...parts) {
  const heading = make("h2", { id: "editor-title", tabindex: "-1" }, title);
  const words = make("div", {}, make("p", { class: "within" }, within), heading);
  shown?.element.replaceChildren(make("div", { class: "head" }, words, closeButton(close)), ...parts);
}

export const focusOnTitle = () => all("#editor-title")[0]?.focus();
