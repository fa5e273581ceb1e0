// Her track, on the chart that the ledger's page carries.

import { all, fill, make } from "../../../../core/page.js";
import { loadChart } from "../../../../core/scripts.js";
import { small } from "../../../../desk/controls.js";
import { world } from "../../shared/ports.js";
import { trackOf } from "../model/track.js";

/** @import { Entry } from "../../../../desk/record.js" */
/** @import { Ledger } from "../model/state.js" */

/** A larger chart would slow each tap, so it starts folded. */
const MOST_PORTS_UNFOLDED = 30;

/** There is one, which each drawing takes over. @type {HTMLElement | undefined} */
let figure;
/** @type {boolean | undefined} */
let isOpen;

/** @param {Ledger} state @param {Entry[]} log */
export function trackView(state, log) {
  const seas = world();
  const chart = seas && (figure ??= all("figure[data-track]")[0]);
  const track = chart && trackOf(state, log);
  if (!seas || !chart || !track) return false;
  isOpen ??= seas.places.length <= MOST_PORTS_UNFOLDED;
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
    if (isOpen) show();
  });
  if (isOpen) show();
  return element;
}
