// Her track, on the chart that the ledger's page carries.

import { all, fill, make } from "../../../../core/page.js";
import { loadChart } from "../../../../core/scripts.js";
import { small } from "../../../../desk/controls.js";
import { world } from "../../shared/ports.js";
import { trackOf } from "../model/track.js";

/** @import { Entry } from "../../../../desk/record.js" */
/** @import { Ledger } from "../model/state.js" */

/** A larger chart would slow each tap, so it starts folded at sea too. */
const MOST_PORTS_UNFOLDED = 30;

/** There is one, which each drawing takes over. @type {HTMLElement | undefined} */
let figure;
/** Whether it was left open, by whether she is at sea. @type {Map<boolean, boolean>} */
const leftOpen = new Map();

/** @param {Ledger} state @param {Entry[]} log */
export function trackView(state, log) {
  const seas = world();
  const chart = seas && (figure ??= all("[data-track]")[0]);
  const track = chart && trackOf(state, log);
  if (!seas || !chart || !track) return false;
  const isAtSea = Boolean(state.passage);
  let isOpen = leftOpen.get(isAtSea) ?? (isAtSea && seas.places.length <= MOST_PORTS_UNFOLDED);
  const inside = make("div");
  const element = make(
    "details",
    { class: "fold track", open: isOpen },
    make("summary", {}, "Her track"),
    inside,
  );

  const show = () => {
    inside.append(chart);
    loadChart("trade").then(
      (Chart) => Chart.showTrack(chart, track),
      (error) => fill(inside, small(error.message)),
    );
  };

  element.addEventListener("toggle", () => {
    if (element.open === isOpen) return;
    isOpen = element.open;
    leftOpen.set(isAtSea, isOpen);
    if (isOpen) show();
  });
  if (isOpen) show();
  return element;
}
