// Connects a previewed page to the editor. `waggoner serve` adds this, and no built site has it.

import { all, make } from "../core/page.js";
import * as Cells from "./cells.js";
import * as Draft from "./draft.js";
import { showRefusals } from "./fields.js";
import * as Form from "./form.js";
import * as News from "./news.js";
import { builtView } from "./outcome.js";
import * as Panel from "./panel.js";
import { ask } from "./server.js";

const [undoButton, buildButton] = all("#editor-bar button");
let isPlayedWith = false;
let lastVersion = "";

/** @param {HTMLElement} tapped */
function edit(tapped) {
  News.dismiss();
  Panel.open(tapped);
  Form.open(tapped.dataset.edit ?? "", tapped.dataset.name ? tapped.textContent?.trim() || " " : "");
}

/** The whole of a cell stands for its figure, but for what has a tap of its own. @param {Element} target */
function figureAt(target) {
  const found = target.closest("[data-edit], a, button, input, select, summary, td, th");
  if (!(found instanceof HTMLElement) || !found.closest("main")) return null;
  if (found.matches("[data-edit]")) return found;
  const figures = found.matches("td, th") ? all("span[data-edit]", found) : [];
  return figures.length === 1 ? figures[0] : null;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const tapped = event.target instanceof Element && figureAt(event.target);
  if (!tapped) return;
  const selection = getSelection();
  if (event.detail === 1 && !selection?.isCollapsed && selection?.containsNode(tapped, true)) return;
  event.preventDefault(); // it may be in the summary of something that folds
  edit(tapped);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key === "Escape") return Panel.close();
  const target = event.target;
  if (
    target instanceof HTMLElement &&
    target.matches("span[data-edit]") &&
    ["Enter", " "].includes(event.key)
  ) {
    event.preventDefault();
    edit(target);
  }
}

async function build() {
  News.dismiss();
  Panel.open(buildButton);
  const waiting = make(
    "p",
    { role: "status" },
    "The first build takes a little while. Later ones are quicker.",
  );
  const body = make("div", { class: "body" }, waiting, make("div", { class: "refused", "data-for": "" }));
  Panel.show("Building…", "The site and its PDFs", body);
  Panel.focusOnTitle();
  const { built, refusals } = await ask("build");
  const title = built?.is_built ? "Built" : "The build has problems";
  if (!body.isConnected) return News.tell(`${title}. Tap Build again to see more.`);
  waiting.replaceWith(make("div", {}, built && builtView(built)));
  Panel.show(title, "The site and its PDFs", body);
  showRefusals(body, refusals ?? []);
  Panel.focusOnTitle();
}

/** @param {Event} event */
function noteAnyPlay({ type, target }) {
  const isOurs = target instanceof Element && target.closest("[id^=editor], [data-edit]");
  isPlayedWith ||= !isOurs && (type === "input" || target instanceof HTMLButtonElement);
}

/**
 * A save elsewhere must not reload the page from under the panel. Nor should typing in the panel
 * count as play, which the page's own script would not reload over.
 * @param {Event} event
 */
function onOutdated(event) {
  const version = event instanceof CustomEvent ? event.detail : "";
  if (version !== lastVersion) Form.lookAgain();
  lastVersion = version;
  const isBusy = Panel.isOpen() || News.isReloading();
  if (isPlayedWith && !isBusy) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!isBusy) News.reload();
}

function reopenDraft() {
  const draft = Draft.take();
  if (!draft) return;
  Panel.open(all("[data-edit]").find((each) => each.dataset.edit === draft.subject) ?? buildButton);
  Form.open(draft.subject, "", [], draft);
}

document.addEventListener("click", onClick);
document.addEventListener("keydown", onKey);
for (const kind of ["input", "click"]) addEventListener(kind, noteAnyPlay, true);
addEventListener("waggoner-outdated", onOutdated, true);
undoButton.addEventListener("click", News.undo);
buildButton.addEventListener("click", build);
addEventListener("pagehide", Form.keepDraft);
Cells.start();
News.resume(build);
reopenDraft();
