// Plays a whole voyage many times, and charts the profit.

import { register } from "../../../desk/registry.js";
import { follow } from "./following.js";
import { actions, fresh, losses } from "./model.js";
import { view } from "./view.js";

register("forecast", { noun: "route", fresh, actions, losses, view, follow, rollsNoDice: true });
