// The port call's part of random play.

import assert from "node:assert/strict";

const HAS_WORLD = Boolean(Waggoner.eachWeek);
const NAMES = ["saltmarsh", "Highwater", "gannet_rock", "farrow", "skull_cove", "Żółć"];
const PORTS = ["small", "average", "large", ...(HAS_WORLD ? NAMES : [])];

export function moves(_state, _log, random) {
  const typed = (usual) => (random.chance(0.85) ? `${usual}` : random.junk());
  const route = {
    port: random.pick(PORTS),
    destination: random.pick(PORTS),
    miles: typed(random.chance(0.5) && HAS_WORLD ? "" : 800),
  };
  return [
    ["roll", { ...route, ship: "small_merchant", charisma: typed(0), soliciting: "yes" }],
    ["weeks", { weeks: typed(random.int(0, 4)) }],
    ["sold", { index: random.int(0, 4), loads: typed(random.int(1, 4)) }],
  ];
}

export async function check({ state }, { load }) {
  const { harbor, weeks = 1 } = state;
  if (!harbor) return;
  const { knownPort } = await load("tools/trade/shared/known.js");
  const known = knownPort(harbor, { name: "", weeks, inPlayersEdition: true });
  assert.ok(harbor.sellers.every((seller) => seller.loads >= 0 && !seller.price.startsWith("-")));
  assert.ok([...known.buyers, ...known.sellers.map((seller) => seller.week)].every((week) => week <= weeks));
  assert.doesNotMatch(JSON.stringify(known), /skull/i);
  assert.ok(!("valuation" in known) && !("rate" in known));
}
