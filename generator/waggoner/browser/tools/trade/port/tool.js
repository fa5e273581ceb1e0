// Rolls a whole port in one tap.

import { register } from "../../../desk/registry.js";
import { linkedPortView } from "../shared/link-view.js";
import { follow } from "./following.js";
import { actions, faults, fresh, losses } from "./model.js";
import { view } from "./view.js";

register("port", { noun: "port", fresh, actions, faults, losses, view, follow, linkedView: linkedPortView });
