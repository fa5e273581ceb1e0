import { fieldGroup, fold, form, forSlot, panel, small, warning } from "../../../desk/controls.js";
import * as Rules from "../../../desk/rules.js";
import { Refusal } from "../../../engine/refusal.js";
import { explainingPorts, portChoice } from "../shared/ports-view.js";
import { charted, world } from "../shared/ports.js";
import { Forecast } from "./forecast.js";
import { assumptions, ENDS, inputs } from "./model.js";
import { Results } from "./view/results.js";

/** @import { Act } from "../../../desk/controls.js" */
/** @import { Given } from "../../../engine/engine.js" */
/** @import { Route } from "./model.js" */

const BASIC_INPUTS = 4;

/** With a world the miles follow the ports, which fill them in. @param {Given} given */
function fieldsFor(given) {
  const slots = inputs();
  if (!world()) return slots.map((slot) => forSlot(slot, { value: given[slot.name] }));
  const [miles] = slots.splice(
    slots.findIndex(({ name }) => name === "miles"),
    1,
  );
  slots.splice(slots.findLastIndex(({ name }) => ENDS.includes(name)) + 1, 0, miles);
  return slots.map((slot) =>
    (ENDS.includes(slot.name) ? portChoice : forSlot)(slot, { value: given[slot.name] }),
  );
}

/** @param {Given} given @param {Act} act */
function assumptionsForm(given, act) {
  const fields = fieldsFor(given);
  const element = form(act, "assume", "Forecast", { fields: fields.slice(0, BASIC_INPUTS), primary: true });
  element.append(fold("More assumptions", fieldGroup(fields.slice(BASIC_INPUTS))));
  element.addEventListener("change", ({ target }) => {
    if (target instanceof Element && target.matches("select, [type=checkbox]")) element.requestSubmit();
  });
  return explainingPorts(element, ENDS);
}

/** @param {Given} given @param {Act} act */
function resultsView(given, act) {
  try {
    return panel("The forecast", new Results(new Forecast(given), act).element);
  } catch (error) {
    if (error instanceof Refusal) return warning(error.message);
    throw error;
  }
}

/** @param {Route} route @param {Act} act */
export function view(route, act) {
  const given = assumptions(route);
  const offTheChart = Object.entries(route.ports ?? {})
    .filter(([, port]) => !charted(port))
    .map(([end, { name }]) =>
      small(
        `${name} is off the chart, and stands here as a port of its last size, ${Rules.keyInWords(String(given[end]))}.`,
      ),
    );
  return [assumptionsForm(given, act), ...offTheChart, resultsView(given, act)];
}
