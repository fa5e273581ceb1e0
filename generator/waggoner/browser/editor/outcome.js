// What follows from a change, and what a build has made.

import { make } from "../core/page.js";

/** @import { Built, Line, Outcome } from "./server.js" */

/** @param {Line[]} lines */
const linesView = (lines) =>
  make(
    "ul",
    { class: "lines" },
    lines.map(([label, old, now]) =>
      make(
        "li",
        {},
        make("span", {}, label),
        " ",
        make(
          "span",
          {},
          old && make("span", { class: "old" }, `${old} → `),
          make("b", { class: "new" }, now),
        ),
      ),
    ),
  );

/** @param {Outcome} outcome */
export function outcomeView(outcome) {
  const { changes, follows, also_used_by: others, reprints, warnings } = outcome;
  const unsure = outcome.may_reprint.map((title) => `Perhaps: ${title}`);
  const sheets = [...reprints, ...unsure].map((title) => make("li", {}, title));
  return [
    ...warnings.map((words) => make("p", { class: "warning" }, words)),
    changes.length + follows.length > 0 && make("h3", {}, "What follows"),
    linesView(changes),
    ...follows.flatMap(({ title, example, lines }) => [
      make("h4", {}, title, " ", example && make("small", {}, `With ${example}`)),
      linesView(lines),
    ]),
    others.length > 0 && make("p", { class: "aside" }, `Also used by: ${others.join("; ")}.`),
    make("h3", {}, "To reprint"),
    make("ul", { class: "lines" }, sheets, make("li", {}, sheets.length ? "The book" : "No handout")),
  ];
}

/** @param {Built} built */
function reprintsTitle({ is_first: isFirst, has_news: hasNews }) {
  if (isFirst) return "To print";
  return hasNews ? "To reprint" : "From the build before";
}

/** @param {Built} built */
export function builtView(built) {
  /** @param {string} title @param {[string, string]} file */
  function link(title, [paper, path]) {
    const words = paper[0].toUpperCase() + paper.slice(1);
    const href = `/__editor/built/${path.split("/").map(encodeURIComponent).join("/")}`;
    return make("a", { href, target: "_blank", "aria-label": `${title}, ${words}` }, words);
  }
  const rows = built.reprints.map(({ title, files }) =>
    make(
      "li",
      {},
      title,
      make(
        "span",
        {},
        files.map((file) => link(title, file)),
      ),
    ),
  );
  return [
    built.is_built && make("p", {}, "The site is in ", make("code", {}, built.folder), "."),
    built.complaints &&
      (built.is_built
        ? make("details", {}, make("summary", {}, "It has warnings"), make("pre", {}, built.complaints))
        : make("pre", { role: "alert" }, built.complaints)),
    built.is_built &&
      !built.has_news &&
      make("p", {}, "No PDF has changed, so there is nothing new to print."),
    rows.length > 0 && make("h3", {}, reprintsTitle(built)),
    make("ul", { class: "files" }, rows),
  ];
}
