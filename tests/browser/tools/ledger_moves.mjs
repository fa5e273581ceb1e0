// The ledger's part of random play: its moves, and checks that do their own sums in whole coppers.

import assert from "node:assert/strict";

const HAS_WORLD = Boolean(Waggoner.eachWeek);
const NAMES = ["saltmarsh", "Highwater", "gannet_rock", "farrow", "skull_cove", "Żółć"];
const PORTS = ["small", "average", "large", ...(HAS_WORLD ? NAMES : [])];
const SHIPS = ["small_merchant", "large_merchant"];
const STANDING = ["purse", "hold", "ship", "capital", "shares", "earlier"];
const MOST_STEPS_HOME = 40;

const seller = (week, price) => ({ week, grade: "Low", price, loads: 6, precious: false, commission: null });
const charts = { needed: 1, found: 1, cost: "9" };
const outward = { destination: "small", miles: "300", passengers: 3, freight: 2, charter: "900", charts };
const sellers = [seller(1, "50"), seller(2, "150")];
const fees = { berthFree: true, pilot: "30", wait: "2 hours", valuation: "120", rate: "20" };
const CALL = {
  id: "call",
  name: "Saltmarsh",
  state: { harbor: { size: "large", sellers, buyers: [1, 2], outward, ...fees } },
};

export const isImpossible = (action) => action === "locate" && !HAS_WORLD;

export const records = (tool) => (tool === "port" ? [CALL] : []);

export function moves(state, _, random) {
  const { pick, int, chance } = random;
  const typed = (usual, ...extremes) => (chance(0.85) ? `${usual}` : pick([random.junk(), ...extremes]));
  const tick = (odds = 0.3) => (chance(odds) ? "yes" : "no");
  const placeIn = (list = []) => int(0, Math.max(list.length - (chance(0.9) ? 1 : 0), 0));
  const lot = { index: placeIn(state.lots), loads: typed(int(1, 2)) };
  const deal = pick(["owned", "owned", "new", "used"]);
  const purse = typed(pick([300, 30000, 30000]), "0");
  const starting = [
    ["start", { ship: pick(SHIPS), deal, purse, port: pick(PORTS), guild: tick() }],
    ["buyUsed", { purse }],
  ];
  const crew = {
    sailors: typed(int(3, 24), "310", "10000"),
    oarsmen: typed(0),
    cooks: "1",
    skill: typed(int(0, 1)),
  };
  const anywhere = [
    [
      "crew",
      { ...crew, navigation: typed(12), trading: typed(14), bargaining: typed(9), charisma: typed(0) },
    ],
    ["damage", { damage: typed(int(1, 6), "1000", "1000") }],
    ["repair", { points: typed(1), free: tick(), allowed: tick() }],
    ["lose", lot],
    ["ashore", lot],
    ["loseFreight", lot],
    ["food", { food_left: typed(int(0, 9), "3650") }],
    ["salvage", { loads: lot.loads, base_price: typed(75, "1000000") }],
    ["prize", { label: "A junk", worth: typed(500, "1000000000") }],
    ["adjust", { label: "", amount: typed(int(-400, 400), "-29000"), trading: tick() }],
    ["delay", { days_lost: typed(int(1, 30), "365") }],
    ["rename", { name: typed("Tern") }],
  ];
  const dealing = [
    ["buy", { index: placeIn(state.harbor?.sellers), loads: typed(int(1, 3)), consigned: tick() }],
    ["offer", { index: lot.index, agent: chance(0.3) }],
    ["sell", lot],
    ["plan", { destination: pick(PORTS), miles: typed(int(1, 9) * 60, "9000", "100000"), soliciting: "yes" }],
    ["sail", { owing: tick(0.1) }],
    ...(HAS_WORLD ? [["plan", { destination: pick(NAMES), soliciting: "yes" }]] : []),
  ];
  const inPort = [
    ...dealing,
    ...dealing,
    ...["agentLot", "freight", "cancel", "charts", "oldCharts", "wait", "share"].map((name) => [name, {}]),
    ["passengers", { passengers: typed(1) }],
    ["charter", { miles: typed(200), round_trip: tick() }],
    ["harbor", { berth: tick(), pilot: tick(), tow: tick(), dockers: typed(pick([0, 5]), "10000", "30000") }],
    ...(HAS_WORLD ? [["locate", { port: pick(PORTS) }]] : []),
    ["usePort", { id: typed("call") }],
    ["provision", { weeks: typed(int(1, 7), "520") }],
    ["upkeep", { dock: tick() }],
    ["overhaul", { work: typed(3, "3650"), beached: tick() }],
  ];
  const week = ["week", { fishing: tick(), offshore: typed(60), eat: chance(0.2) ? `${lot.index}` : "" }];
  const atSea = [week, week, week, ["landfall", { port: pick(PORTS), delivered: tick() }]];
  if (chance(0.03)) return [...starting, ...inPort, ...atSea, ...anywhere];
  if (!state.ship) return starting;
  if (chance(0.25)) return anywhere;
  const hauled = state.lots.findIndex((each) => each.hauled !== "0");
  if (state.harbor && hauled >= 0 && chance(0.4))
    return [[state.lots[hauled].offer ? "sell" : "offer", { index: hauled }]];
  return state.harbor ? inPort : atSea;
}

function coppers(amount) {
  const [, minus, whole, part = ""] = /^(-?)(\d+)(?:\.(\d{1,3}))?$/.exec(amount) ?? assert.fail(amount);
  const thousandths = BigInt(minus + whole + part.padEnd(3, "0"));
  assert.equal(thousandths % 5n, 0n, `${amount} is not whole coppers.`);
  return thousandths / 5n;
}

const total = (amounts) => amounts.reduce((sum, each) => sum + each, 0n);

function sumOver(items, isWanted) {
  const postings = items.flatMap((item) => Object.entries(item.postings ?? {}));
  return total(postings.filter(([account]) => isWanted(account)).map(([, amount]) => coppers(amount)));
}

const isDue = (account) => account.startsWith("due:");
const isProfit = (account) => !STANDING.includes(account) && !isDue(account);

async function checkBooks({ state, log }, load) {
  const Journal = await load("tools/trade/ledger/model/journal.js");
  const Accounts = await load("tools/trade/ledger/model/accounts.js");
  const items = log.flatMap((entry) => entry.items ?? []);
  const books = Journal.booksOf(log);
  for (const item of log.at(-1)?.items ?? []) assert.equal(sumOver([item], Boolean), 0n);
  const purse = sumOver(items, (account) => account === "purse");
  const unshared = items.slice(items.findLastIndex((item) => item.event === "shared") + 1);
  assert.ok(purse >= 0n);
  assert.equal(coppers(Journal.purseOf(books)), purse);
  assert.equal(coppers(Accounts.totalDueIn(books.balances)), -sumOver(items, isDue));
  assert.equal(coppers(Journal.profitSoFar(books)), -sumOver(unshared, isProfit));
  assert.equal(
    total(state.lots.map((lot) => coppers(lot.paid))),
    sumOver(items, (account) => account === "hold"),
  );
  const transactions = Journal.transactionsOf(log);
  for (const { number, moved } of Journal.voyagesOf(books)) {
    const own = transactions.filter((each) => each.voyage === number);
    assert.equal(coppers(Accounts.profitIn(moved)), -sumOver(own, isProfit));
  }
}

function checkState({ ship, harbor, passage, lots, booked, stay, health, crew, day }) {
  if (!ship) return;
  assert.notEqual(harbor === null, passage === null);
  assert.ok(ship.damage >= 0 && ship.damage <= ship.hull);
  assert.ok(lots.every((lot) => Number.isInteger(lot.loads) && lot.loads > 0));
  assert.ok((harbor?.sellers ?? []).every((each) => each.loads >= 0));
  assert.ok(booked.freight >= 0 && booked.passengers >= 0 && stay.days <= day);
  const hands = ["sailors", "oarsmen", "marines", "cooks"].map((role) => Number(crew[role] ?? 0));
  assert.ok(health.sick <= hands.reduce((sum, each) => sum + each));
  assert.ok(!passage || (passage.days > 0 && !passage.miles.startsWith("-") && passage.miles !== "0"));
}

/** What a table might try, from the most direct. None of it conjures money unless upkeep needs it. */
function waysOnward({ ship, quote, passage, harbor, lots, stay }) {
  if (!ship) return [["start", { ship: quote?.type ?? SHIPS[0], deal: "owned", purse: "0", port: "small" }]];
  const mend = ["repair", { free: "yes", allowed: "yes" }];
  const jettison = ["lose", { index: 0, loads: `${lots[0]?.loads}` }];
  if (passage) {
    const isNear = passage.days <= 14;
    return [...(isNear ? [["week", {}], mend] : []), ["landfall", { port: "small" }], jettison];
  }
  const replan = ["plan", { destination: "small", miles: "10" }];
  return [
    ["sail", { owing: "yes" }],
    mend,
    ["cancel", {}],
    ...(harbor.outward?.miles === "10" ? [] : [replan]),
    ...(stay.dockers >= 5 ? [] : [["harbor", { dockers: "5" }]]),
    ["upkeep", {}],
    ["adjust", { label: "A loan", amount: "100000" }],
  ];
}

/** She must be able to leave a port and reach another. */
async function checkNoDeadEnd(record, load) {
  const tool = await load("tools/trade/ledger/model.js");
  const { played, turnFor } = await load("desk/attempt.js");
  const { Refusal } = await load("engine/refusal.js");
  const story = [];

  function firstThatWorks(before) {
    for (const [action, given] of waysOnward(before.state)) {
      const attempt = { tool, before, action, given, earlier: [], recordsOf: records };
      try {
        const after = played(
          attempt,
          turnFor(attempt, () => 1),
        );
        story.push(action);
        return after;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        story.push(`(${action}: ${error.message})`);
      }
    }
    return assert.fail(`A dead end: ${story.join(" ")}`);
  }

  let now = record;
  for (let step = 0; !(story.includes("sail") && now.state.harbor); step++) {
    assert.ok(step < MOST_STEPS_HOME, `No way onward: ${story.join(" ")}`);
    now = firstThatWorks(now);
  }
}

/** She leaves the port that she lay in, and each mile of a passage is hauled once. */
function checkPassage({ state, log }, before, kind) {
  if (kind === "sail") {
    const { from, to } = log.at(-1).items.find((item) => item.event === "sailed");
    assert.deepEqual([from, to], [before.state.harbor.place, before.state.harbor.outward.place]);
  }
  if (kind !== "week") return;
  const covered = Number(before.state.passage.miles) - Number(state.passage?.miles ?? 0);
  const [was, is] = [before.state, state].map(({ lots }) => Number(lots[0]?.hauled));
  if (Number.isInteger(covered + was + is)) assert.equal(is - was, covered);
  if (state.harbor) assert.equal(state.harbor.place?.key, before.state.passage.place?.key);
}

export async function check(record, { before, kind, load }) {
  checkPassage(record, before, kind);
  checkState(record.state);
  await checkBooks(record, load);
  if (process.env.SEARCH_FOR_DEAD_ENDS) await checkNoDeadEnd(record, load);
}
