// Plays a voyage in the forecast, and then in the ledger with the same dice for the same purposes.
// The party's choices in the ledger rest only on what the ledger shows.

const UNUSED_SEED = 99;

function seededFaces(seed) {
  let state = seed;
  return (sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides) + 1;
  };
}

const facesOfPart = ({ steps }) => steps.flatMap(facesOfStep);
const facesOfStep = ({ parts, dice }) => [
  ...parts.flatMap(facesOfPart),
  ...dice.flatMap(({ faces }) => faces),
];
const named = (steps, name) => steps.find((step) => step.name === name);

/** The forecast's faces, by the occasion and then by the ledger's name for the call. */
function diceByPurpose(steps) {
  const of = (name) => facesOfStep(named(steps, name));
  const turns = (name) => named(steps, name).parts;
  const sellers = turns("lots").map((turn, index) => [`seller-${index + 1} trade.offer`, facesOfPart(turn)]);
  return {
    home: {
      "Sellers trade.merchants": of("sellers"),
      ...Object.fromEntries(sellers),
      "harbor-master trade.berth": of("docked_out"),
    },
    plan: {
      "travellers trade.passengers": of("travellers"),
      "shippers trade.freight_offer": of("shipment"),
      "chart-seller trade.charts": of("chart_set"),
    },
    weeks: turns("weeks").map((turn) => ({ "navigator trade.navigation": facesOfPart(turn) })),
    away: {
      "Buyers trade.merchants": of("buyers"),
      "harbor-master trade.berth": of("docked_in"),
      "customs trade.inspector": of("duty"),
    },
    sales: turns("market").map((turn) => {
      const [trade, bargaining, sale] = named(turn.steps, "proceeds").parts.map(facesOfPart);
      return {
        "agent trade.agent": facesOfStep(named(turn.steps, "agents")),
        "Trade trade.skill_check": trade,
        "Bargaining trade.skill_check": bargaining,
        "lot trade.sale": sale,
      };
    }),
  };
}

export async function playBoth(model, load, voyages) {
  const Engine = await load("engine/engine.js");
  const State = await load("tools/trade/ledger/model/state.js");
  const { isAgentFree } = await load("tools/trade/ledger/model/goods.js");
  const { lacksAGang } = await load("tools/trade/ledger/model/days.js");
  const { ExplainedRun } = await load("engine/working.js");
  const { Refusal } = await load("engine/refusal.js");
  const { Turn } = await load("desk/turn.js");
  const { overruling, played, turnFor } = await load("desk/attempt.js");
  const unusedFace = seededFaces(UNUSED_SEED);

  /** Calls that the forecast does not make, such as the pilot's, get any dice. */
  class ScriptedTurn extends Turn {
    calculate(name, given, owner) {
      const faces = [...(this.script[`${owner?.id} ${name}`] ?? [])];
      this.faces = (sides) => faces.shift() ?? unusedFace(sides);
      const results = super.calculate(name, given, owner);
      if (faces.length) throw new Error(`The ledger rolls fewer dice for ${name}.`);
      return results;
    }
  }

  class Party {
    record = { state: model.fresh(), log: [] };
    seen = new Set();

    constructor(route, dice) {
      this.route = route;
      this.dice = dice;
    }

    get state() {
      return this.record.state;
    }

    act(action, given = {}, script = {}) {
      const turn = new ScriptedTurn(null, [], undefined, this.record.log);
      turn.script = script;
      this.record = played({ tool: model, before: this.record, action, given, earlier: [] }, turn);
      this.seen.add(action);
    }

    overrule(calculator, result, typed) {
      const call = this.record.log.at(-1).replay.calls.find(({ name }) => name === calculator).id;
      const attempt = overruling(model, this.record, [{ call, result, typed }]);
      this.record = played(attempt, turnFor(attempt, unusedFace));
    }

    fitOut() {
      const { ship, origin, charisma } = this.route;
      const { hull, crew } = Engine.calculate("trade.ship_facts", { ship }).results;
      const start = { ship, deal: "owned", purse: "10000000", port: origin, charisma };
      this.act("start", start, this.dice.home);
      this.overrule("trade.hull_points", "hull", hull.value);
      if (this.state.skills.charisma !== charisma) throw new Error("Her Charisma modifier was not kept.");
      this.act("crew", { ...this.route, sailors: crew.value, cooks: this.route.extra_cooks });
    }

    moor() {
      const berth = this.route.berth === "yes" && this.state.harbor.berthFree ? "yes" : "no";
      const hasNoGang = (dockers) => lacksAGang({ ...this.state, stay: { load: 1, unload: 0, dockers } });
      let dockers = 0;
      while (hasNoGang(dockers)) dockers++;
      this.act("harbor", { berth, dockers: `${dockers}` });
    }

    book() {
      const { ship } = this.route;
      this.act("plan", this.route, this.dice.plan);
      const { passengers, freight, charts, miles } = this.state.harbor.outward;
      const boarding = Math.min(passengers, State.roomAboard(this.state).free);
      if (boarding) this.act("passengers", { passengers: `${boarding}` });
      const days = Number(Engine.calculate("trade.passage", { ship, miles }).results.days.value);
      this.act("provision", { weeks: `${Math.ceil(days / 7)}` });
      if (freight && freight <= State.room(this.state)) this.act("freight");
      if (charts.found > this.state.charts.onward) this.act("charts");
    }

    /** Gives each lot's seller, by his place in the queue. */
    buy() {
      const sellers = [];
      let coin = Number(this.route.purse);
      this.state.harbor.sellers.forEach(({ week, price, loads: offered }, index) => {
        const loads = Math.min(offered, State.room(this.state), Math.floor(coin / Number(price)));
        if (!loads || week > Number(this.route.wait)) return;
        this.act("buy", { index, loads: `${loads}` });
        coin -= Number(this.state.lots.at(-1).cost);
        sellers.push(index);
      });
      return sellers;
    }

    sail() {
      this.act("sail");
      for (let week = 0; this.state.passage; week++) {
        this.act("week", {}, { ...this.dice.weeks[week], ...this.dice.away });
      }
    }

    sell(sellers) {
      while (this.state.lots.length) {
        const costs = this.state.lots.map((lot) => Number(lot.cost));
        const index = costs.indexOf(Math.max(...costs));
        const hasBuyer = this.state.harbor.buyers[0] <= Number(this.route.wait);
        if (!hasBuyer && !isAgentFree(this.state)) return this.seen.add("unsold");
        const [seller] = sellers.splice(index, 1);
        this.act("offer", hasBuyer ? { index } : { index, agent: "yes" }, this.dice.sales[seller]);
        this.act("sell", { index });
        this.seen.add(hasBuyer ? "buyer" : "agent");
      }
    }

    play() {
      this.fitOut();
      this.moor();
      this.book();
      const sellers = this.buy();
      this.sail();
      this.moor();
      this.sell(sellers);
      this.act("upkeep");
      this.act("share");
      return { ...model.profitByLine(this.record.log), days: `${this.state.day}` };
    }
  }

  return voyages.map(({ route, seed }) => {
    let answer;
    try {
      answer = Engine.calculate("trade.voyage", route, new ExplainedRun(seededFaces(seed)));
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
    const party = new Party(route, diceByPurpose(answer.steps));
    const forecast = Object.entries(answer.results).map(([name, { value }]) => [name, value]);
    return { forecast: Object.fromEntries(forecast), ledger: party.play(), seen: [...party.seen] };
  });
}
