// One standing: what it comes to, its top rows, and the runs that can't be sailed.

import { all, button, fill, make } from "../../../../core/page.js";
import { fold, small } from "../../../../desk/controls.js";
import { signs } from "../../../../engine/explanation.js";
import { givenFor } from "../courses.js";
import { marksOf } from "../marks.js";
import { refusedView, rowView, scaleOf } from "./row.js";
import { extent, KEY, refusedTitle, verdict } from "./words.js";

/** @import { Course } from "../courses.js" */
/** @import { Choices } from "../model.js" */
/** @import { Standing } from "../ranking.js" */

const FIRST_ROWS = 10;
const MORE_ROWS = 20;

export class StandingView {
  /** @type {Standing | null} */ standing = null;
  /** @type {Choices} */ assumptions = {};
  /** @type {Map<Course, string[]>} */ marks = new Map();
  /** Marks are slow to find, so they follow the rows. @type {{course: Course, holder: HTMLElement}[]} */
  unmarked = [];
  wanted = { rows: FIRST_ROWS, refused: FIRST_ROWS };

  verdict = make("p", { class: "verdict" });
  rows = make("ol", { class: "ranked" });
  moreRows = button("More runs", () => this.more("rows", this.rows));
  refused = make("ul", { class: "rows" });
  moreRefused = button("More of these", () => this.more("refused", this.refused));
  refusedFold = fold("Can't be sailed", this.refused, this.moreRefused);
  list = make("div", {}, this.rows, this.moreRows, this.refusedFold);
  extent = small("");
  key = small(KEY);
  element = make("div", { tabindex: "-1", hidden: true }, this.verdict, this.list, this.extent, this.key);

  /** @param {() => void} onUnmarked */
  constructor(onUnmarked) {
    this.onUnmarked = onUnmarked;
  }

  /** @param {Choices} assumptions */
  reset(assumptions) {
    this.assumptions = assumptions;
    this.marks.clear();
    this.wanted = { rows: FIRST_ROWS, refused: FIRST_ROWS };
  }

  /** @param {Standing} standing */
  show(standing) {
    const { rows, refused } = standing;
    const focused =
      this.rows.contains(document.activeElement) && document.activeElement?.getAttribute("href");
    const shown = rows.slice(0, this.wanted.rows);
    const scale = scaleOf(shown);
    this.standing = standing;
    this.unmarked = [];
    fill(this.verdict, verdict(standing));
    fill(
      this.rows,
      shown.map((row, place) =>
        rowView(row, place, shown[place - 1], {
          scale,
          signs: this.signsFor(row.course),
          assumptions: this.assumptions,
        }),
      ),
    );
    this.rows.dataset.order = standing.order;
    fill(this.refused, refused.slice(0, this.wanted.refused).map(refusedView));
    fill(all("summary", this.refusedFold)[0], refusedTitle(standing));
    fill(this.extent, extent(standing));
    this.moreRows.hidden = rows.length <= this.wanted.rows;
    this.moreRefused.hidden = refused.length <= this.wanted.refused;
    this.refusedFold.hidden = !refused.length;
    this.key.hidden = !rows.length;
    if (!rows.length) this.refusedFold.open = true;
    this.element.hidden = false;
    const again = all("a", this.rows).find((link) => link.getAttribute("href") === focused);
    again?.focus({ preventScroll: true });
  }

  /** @param {"rows" | "refused"} part @param {HTMLElement} list */
  more(part, list) {
    const firstNew = this.wanted[part];
    this.wanted[part] += MORE_ROWS;
    if (this.standing) this.show(this.standing);
    all("a", list.children[firstNew])[0].focus({ preventScroll: true });
    this.onUnmarked();
  }

  /** @param {Course} course */
  signsFor(course) {
    const marks = this.marks.get(course);
    const holder = make("span", { class: "signs" }, signs(marks ?? []));
    if (!marks) this.unmarked.push({ course, holder });
    return holder;
  }

  get hasUnmarked() {
    return this.unmarked.length > 0;
  }

  markNext() {
    const [{ course, holder }] = this.unmarked.splice(0, 1);
    const marks = this.marks.get(course) ?? marksOf(givenFor(course, this.assumptions));
    this.marks.set(course, marks);
    fill(holder, signs(marks));
  }
}
