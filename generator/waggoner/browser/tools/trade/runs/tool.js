// Ranks the runs between the world's ports. It keeps no records, so its view stands in place of the desk.

import { register } from "../../../desk/registry.js";
import { fresh } from "./model.js";
import { view } from "./view.js";

register("runs", { noun: "ranking", fresh, actions: {}, view, linkedView: view });
