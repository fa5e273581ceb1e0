// Answers driving.py, a line at a time. There is no page here, so a model that touched one would fail.

import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const [browser, tool, otherModel] = process.argv.slice(2);
const load = (path) => import(pathToFileURL(`${browser}/${path}`));
const model = await (otherModel ? import(pathToFileURL(otherModel)) : load(`tools/${tool}/model.js`));
const { overruling, played, turnFor } = await load("desk/attempt.js");
const { watchUses } = await load("desk/rules.js");
const { fits, stateShape } = await load("desk/shapes.js");
const { realDice } = await load("engine/inputs.js");
const { Refusal } = await load("engine/refusal.js");
Waggoner.modules["rolls/roller.js"] = await load("rolls/roller.js");

function act({ state, log = [], action, given, changes, dice, records }) {
  const real = realDice(dice);
  const before = { state, log };
  const recordsOf = () => records;
  const attempt = changes
    ? overruling(model, before, changes, recordsOf)
    : { tool: model, before, action, given, earlier: [], recordsOf };
  const turn = turnFor(attempt, real.face);
  const record = played(attempt, turn);
  real.finish();
  if (!otherModel && !fits(record.state, stateShape(tool.split("/")[1])))
    throw new Error("The state does not fit shape.json.");
  return { ...record, throws: turn.throws.map((each) => each.name) };
}

for await (const line of createInterface({ input: process.stdin })) {
  const { code, data } = JSON.parse(line);
  const reply = { uses: [] };
  watchUses((...path) => reply.uses.push(path.join(" ")));
  try {
    reply.value = await new Function("model", "data", "act", "load", `return ${code}`)(
      model,
      data,
      act,
      load,
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    reply.refused = error.message;
  }
  console.log(JSON.stringify(reply));
}
