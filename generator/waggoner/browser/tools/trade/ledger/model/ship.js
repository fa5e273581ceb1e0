// Buying, manning and mending the ship.

import { count, counted, sum, yes } from "../../../../desk/amounts.js";
import * as Rules from "../../../../desk/rules.js";
import { refuseUnless } from "../../../../desk/rules.js";
import { rollHarbor } from "../../shared/harbor.js";
import { money } from "../../shared/measures.js";
import { portGiven, readPort, withPlace } from "../../shared/ports.js";
import { Bookkeeper } from "./bookkeeper.js";
import { reckonStay, spendTime } from "./days.js";
import { hands, harborOf, payroll, present, roomAboard, shipOf, wornMiles } from "./state.js";

/** @import { Actions } from "../../../../desk/record.js" */
/** @import { Turn } from "../../../../desk/turn.js" */
/** @import { Given } from "../../../../engine/engine.js" */
/** @import { Named } from "../../shared/ports.js" */
/** @import { Ledger } from "./state.js" */

const SKILLS = ["navigation", "trading", "bargaining", "charisma"];

/** @param {Given} given */
const readCrew = (given) =>
  Object.fromEntries(
    Rules.slots("trade.payroll", "inputs").map((slot) => [slot.name, Rules.read(slot, given)]),
  );

/** The input for the hands of a standard crew. */
function standardHands() {
  const { value } = Rules.value("trade.standard_hand");
  const slot = Rules.slots("trade.ledger_company", "inputs").find((each) => Rules.rowOf(each) === value);
  return present(slot, "These rules don't say what hands make a standard crew.");
}

/** @param {string} skill @param {Given} given */
const readSkill = (skill, given) => Rules.readField(`trade.${skill}`, given);

/** Empty if nobody tries it. @param {string} skill @param {Given} given */
const readOptionalSkill = (skill, given) => (String(given[skill]).trim() ? readSkill(skill, given) : "");

/** @param {string} type */
export const typeInWords = (type) => Rules.rowName("trade.ships", type).toLowerCase();

/** "" if everyone has a berth. @param {Ledger} state */
export function crowdingInWords(state) {
  const { over } = roomAboard(state);
  return over ? `She has no berth for ${over} of those aboard. The GM decides what comes of that.` : "";
}

/** @param {Ledger} state @param {Turn} turn @param {Given} given @param {Record<string, string>} bills by what each is for
 * @param {Named | undefined} home */
function commission(state, turn, given, bills, home = readPort("trade.merchants", "port", given).place) {
  const type = Rules.readInput("trade.ship_facts", "ship", given);
  const { crew } = Rules.calculate("trade.ship_facts", { ship: type });
  const keeper = new Bookkeeper(state, turn);
  if (home) keeper.locate(home);
  keeper.receive("capital", "Opening purse", Rules.readField("trade.purse", given));
  for (const [memo, amount] of Object.entries(bills)) keeper.pay("ship", memo, amount);
  const hull = count(
    turn.calculate("trade.hull_points", { ship: type }, { id: "ship", label: "The ship" }).hull,
  );
  state.quote = null;
  state.ship = { type, hull, damage: 0, worn: "0", overhaulMiles: "0", overhaulDays: 0 };
  const standard = standardHands();
  state.crew = readCrew({ [standard.name]: crew.value });
  state.skills = Object.fromEntries(SKILLS.map((skill) => [skill, readSkill(skill, given)]));
  state.guild = given.guild === "yes";
  state.harbor = { ...withPlace(home), ...rollHarbor(turn, given) };
  if (home) turn.note(`She lies at ${home.name}.`);
  // A hull that the rules can't reckon with is refused now, and not at every later step.
  Rules.calculate("trade.upkeep", { hull, miles: 0 });
  reckonStay(state, turn);
  return `A ${typeInWords(type)} of ${hull} hull points, with ${crew.text} ${standard.label.toLowerCase()} signed on.`;
}

/** @type {Actions<Ledger>} */
export const shipActions = {
  start(state, given, turn) {
    refuseUnless(!state.ship, "This ledger has its ship.");
    const type = Rules.readInput("trade.ship_facts", "ship", given);
    if (given.deal === "owned") return commission(state, turn, given, {});
    if (given.deal !== "used") {
      const { price } = turn.calculate("trade.ship_facts", { ship: type });
      return commission(state, turn, given, { "The ship": price.value });
    }
    const { price, refit } = turn.calculate(
      "trade.used_ship",
      { ship: type },
      { id: "ship", label: "The used ship" },
    );
    const { size, place } = readPort("trade.merchants", "port", given);
    const terms = { ...given, port: size };
    state.quote = { type, price: price.value, refit: refit.value, given: terms, ...withPlace(place) };
    return `A used ${typeInWords(type)} is offered for ${money(sum(price.value, refit.value))}, refit included.`;
  },

  buyUsed(state, given, turn) {
    const quote = present(state.quote, "No used ship is on offer.");
    const bills = { "The ship": quote.price, "Her refit": quote.refit };
    const port = portGiven(String(quote.given.port), quote.place);
    const terms = { ...quote.given, port, purse: given.purse ?? quote.given.purse };
    return commission(state, turn, terms, bills, quote.place);
  },

  crew(state, given, turn) {
    const { health } = state;
    shipOf(state);
    const before = hands(state);
    state.crew = readCrew(given);
    state.skills = {
      navigation: readSkill("navigation", given),
      charisma: readSkill("charisma", given),
      trading: readOptionalSkill("trading", given),
      bargaining: readOptionalSkill("bargaining", given),
    };
    const { monthly } = payroll(state);
    const change = hands(state) - before;
    health.sick = Math.min(health.sick, hands(state));
    if (change) turn.note(`${counted(Math.abs(change), "hand")} ${change > 0 ? "more" : "fewer"}.`);
    if (crowdingInWords(state)) turn.note(crowdingInWords(state));
    if (state.stay.load + state.stay.unload) spendTime(state, turn);
    return `A crew of ${hands(state)}, at ${monthly.text} a month with officers.`;
  },

  upkeep(state, given, turn) {
    const ship = shipOf(state);
    const port = harborOf(state).size;
    const keeper = new Bookkeeper(state, turn);
    refuseUnless(ship.worn !== "0", "She has not sailed since her last upkeep.");
    const { cost, days: afloat } = turn.calculate("trade.upkeep", {
      hull: ship.hull,
      miles: wornMiles(state),
    });
    const dock =
      given.dock === "yes" &&
      turn.calculate("trade.dry_dock", { ship: ship.type, port, afloat: afloat.value });
    keeper.pay("upkeep", "Upkeep", cost.value);
    if (dock) keeper.pay("upkeep", "Dry dock", dock.fee.value);
    const days = dock ? dock.days : afloat;
    ship.worn = "0";
    spendTime(state, turn, count(days));
    return `Upkeep took ${days.text}.`;
  },

  overhaul(state, given, turn) {
    const ship = shipOf(state);
    const { cost, days } = turn.calculate("trade.overhaul", {
      ...given,
      ship: ship.type,
      port: harborOf(state).size,
    });
    new Bookkeeper(state, turn).pay("repairs", "Overhaul", cost.value);
    ship.overhaulMiles = "0";
    ship.overhaulDays = 0;
    spendTime(state, turn, count(days));
    return `The overhaul took ${days.text}.`;
  },

  repair(state, given, turn) {
    const ship = shipOf(state);
    const { hull, damage } = ship;
    const points = given.points === undefined ? damage : Number(Rules.readField("trade.points", given));
    refuseUnless(damage > 0, "She has no damage to mend.");
    refuseUnless(points <= damage, `She has only ${damage} damage.`, "points");
    const isAllowed = Boolean(state.harbor) || given.allowed === "yes";
    refuseUnless(
      isAllowed || yes(Rules.calculate("trade.repair", { hull, damage }).at_sea),
      "That much damage needs a port, unless the GM allows it.",
    );
    const { cost } = turn.calculate("trade.repair", { hull, damage: points });
    if (given.free !== "yes") new Bookkeeper(state, turn).pay("repairs", "Repairs", cost.value);
    ship.damage -= points;
    return `Mended ${counted(points, "hull point")}.`;
  },
};
