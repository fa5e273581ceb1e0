import { form, inputField, panel, small, text, warning } from "../../../desk/controls.js";
import * as Rules from "../../../desk/rules.js";
import { harborView, knownPortView, outwardFields } from "../shared/harbor-view.js";
import { FIRST_WEEK, isKnownPort } from "../shared/known.js";
import { linkToPort } from "../shared/link-view.js";
import { explainingPorts, portField } from "../shared/ports-view.js";
import { charted, world } from "../shared/ports.js";

/** @import { Act } from "../../../desk/controls.js" */
/** @import { Saved } from "../../../desk/record.js" */
/** @import { SellerControl } from "../shared/harbor-view.js" */
/** @import { PortCall } from "./model.js" */

/** @param {unknown} known */
const copyView = (known) => [
  small("This is a player's copy, kept from a link. Choose New to roll a port of your own."),
  isKnownPort(known) ? knownPortView(known) : warning("This copy is damaged. Ask for the link again."),
];

/** @param {PortCall} state one that has not been rolled */
const firstPort = ({ wanted = "" }) => charted({ key: wanted }) ?? world()?.places[0] ?? null;

/** @param {PortCall} state @param {Act} act @param {Saved} record */
export function view(state, act, { name }) {
  const { harbor, given, weeks = FIRST_WEEK, known } = state;
  if (known) return copyView(known);
  const here = harbor ? charted(harbor.place) : firstPort(state);
  const fields = [
    portField("trade.merchants", "port", { label: "This port", value: here?.key ?? harbor?.size }),
    inputField("trade.merchants", "charisma", { value: given.charisma }),
    ...outwardFields(harbor?.outward, here),
    inputField("trade.inspection", "busy", { value: given.busy }),
  ];
  // Berths are the ledger's concern, so here any ship will do.
  const fixed = { ship: Rules.input("trade.passengers", "ship").example };
  const roll = form(act, "roll", harbor ? "Roll it again" : "Roll the port", {
    fields,
    fixed,
    primary: true,
  });
  explainingPorts(roll, ["port", "destination"]);
  if (!harbor) return [roll];
  /** @type {SellerControl} */
  const strikeOff = (seller, index) =>
    form(act, "sold", "Sold", {
      fields: [text("loads", "Loads", seller.loads, "numeric")],
      fixed: { index },
    });
  const clock = form(act, "weeks", "Update the link", {
    fields: [text("weeks", "Weeks that have come", weeks, "numeric")],
  });
  return [
    roll,
    harborView(name, harbor, strikeOff),
    panel("For the players", clock, linkToPort(harbor, name, weeks)),
  ];
}
