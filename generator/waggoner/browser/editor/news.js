// Says what has just been done, across the reload that shows it, and undoes it.

import { all, button, make } from "../core/page.js";
import * as Panel from "./panel.js";
import { ask } from "./server.js";

const KEY = "preview-news";
const LASTS = 15_000;

let isLeaving = false;
addEventListener("beforeunload", () => (isLeaving = true));

/** Or going to another page, which a reload would cut off. */
export const isReloading = () => isLeaving;
export const dismiss = () => all("#editor-news").forEach((each) => each.remove());

/** @param {string} words @param {HTMLElement[]} buttons */
export function tell(words, buttons = []) {
  dismiss();
  const news = make("section", { id: "editor-news", "aria-label": "What was done" });
  news.append(make("p", { role: "status" }, words), ...buttons, Panel.closeButton(dismiss));
  document.body.append(news);
  setTimeout(() => news.matches(":hover, :focus-within") || news.remove(), LASTS);
}

export function reload() {
  isLeaving = true;
  location.reload();
}

/** @param {string} words */
export function reloadWith(words) {
  Panel.close();
  const place = all("[data-edit]").findIndex((each) => each === document.activeElement);
  const slides = all(".scroll").map((each) => each.scrollLeft);
  sessionStorage.setItem(KEY, JSON.stringify({ words, place, slides, top: scrollY }));
  reload();
}

export const canUndo = () => !all("#editor-bar [data-undo]")[0].matches(":disabled");

export async function undo() {
  const { undone, refusals } = await ask("undo");
  if (undone) reloadWith(`Undone. ${undone}.`);
  else {
    Panel.close();
    tell((refusals ?? []).map(({ message, remedy }) => `${message} ${remedy ?? ""}`).join(" "));
  }
}

/** @param {() => void} build */
export function resume(build) {
  const left = sessionStorage.getItem(KEY);
  sessionStorage.removeItem(KEY);
  if (!left) return;
  const { words, place, slides, top } = JSON.parse(left);
  tell(words, [...(canUndo() ? [button("Undo", undo)] : []), button("Build", build)]);
  all(".scroll").forEach((each, number) => (each.scrollLeft = slides[number] ?? 0));
  all("[data-edit]")[place]?.focus({ preventScroll: true });
  addEventListener("load", () => scrollTo(scrollX, top));
}
