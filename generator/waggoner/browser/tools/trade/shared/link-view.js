// Offers the players' link beside what it carries, and shows a link that has been opened.

import { button, fill, make, root, settings } from "../../../core/page.js";
import * as Tray from "../../../core/tray.js";
import { buttonBar, form, small, text, warning } from "../../../desk/controls.js";
import { saveRecord } from "../../../desk/records.js";
import { diskAdvice } from "../../../desk/storage-view.js";
import { attempt, setSetting, setting } from "../../../desk/store.js";
import * as Forms from "../../../engine/forms.js";
import { Refusal } from "../../../engine/refusal.js";
import { knownPortView } from "./harbor-view.js";
import { knownPort } from "./known.js";
import { carriesAPort, hashOf, playersPage, portIn } from "./link.js";
import { world } from "./ports.js";

/** @import { Act } from "../../../desk/controls.js" */
/** @import { Desk } from "../../../desk/desk.js" */
/** @import { Harbor } from "./harbor.js" */

const PLAYERS_PAGE = "players-port-call";

/** @param {string} href */
function linkBar(href) {
  const copy = () =>
    navigator.clipboard.writeText(href).then(
      () => Tray.announce(["The link is copied."]),
      () => Tray.announce(["Copy the link itself."]),
    );
  return buttonBar(navigator.clipboard && button("Copy", copy), make("a", { href }, "Link for the players"));
}

/** There is no link until the GM says where the players' site is. @param {string} hash */
function linkFromGmEdition(hash) {
  const page = attempt(() => playersPage(setting(PLAYERS_PAGE) ?? "", root.href));
  const link = make("div", {}, page && linkBar(page + hash));
  /** @type {Act} */
  const useAddress = (_, given = {}) => {
    try {
      const chosen = playersPage(String(given.address), root.href);
      setSetting(PLAYERS_PAGE, chosen);
      asking.replaceWith(linkFromGmEdition(hash));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(link);
      Forms.showRefusal(addressForm, error);
    }
  };
  const addressForm = form(useAddress, "address", "Use this address", {
    fields: [text("address", "The port call's address on the players' site", page ?? "", "url")],
  });
  const why = world()
    ? "A link from the GM's edition names only the open ports of the chart. It leaves out sizes and grades, as any may be secret."
    : "A link from the GM's edition leaves out the port's name, size and grades, as any may be secret.";
  /** @type {HTMLElement} */
  const asking = make("div", { class: "players-address" }, small(why), addressForm, link);
  return asking;
}

/** @param {Harbor} harbor @param {string} name @param {number} weeks how many have come */
export function linkToPort(harbor, name, weeks) {
  // A layout that does not say which edition it is counts as the GM's.
  const inPlayersEdition = settings.edition === "players";
  const port = knownPort(harbor, { name, weeks, inPlayersEdition });
  const hash = hashOf(port);
  // Each tool that makes a link also opens one, so this page will do.
  const link = inPlayersEdition
    ? linkBar(new URL(location.pathname + hash, location.href).href)
    : linkFromGmEdition(hash);
  return make(
    "div",
    { class: "players-link" },
    link,
    small("The link carries this, and nothing else:"),
    knownPortView(port),
  );
}

/** The shared port, if the address holds one. @param {Desk} desk */
export function linkedPortView(desk) {
  if (!carriesAPort(location.hash)) return null;
  const port = attempt(() => portIn(location.hash));
  const shown = port && attempt(() => knownPortView(port));

  function leave() {
    history.pushState(null, "", location.pathname);
    desk.draw();
  }

  function keepCopy() {
    // With no harbor, the ledger can't take it for a whole port.
    const state = { harbor: null, given: {}, known: port };
    const record = { ...desk.newRecord(port.name || "A port", state), tool: "port" };
    const isPortCall = desk.toolName === "port";
    if (isPortCall) desk.keep(record);
    else saveRecord(record);
    leave();
    const advice = !isPortCall && diskAdvice("press Export here and Import on the port call to read it");
    desk.say(`“${record.name}” is kept${advice ? `. ${advice}` : " with your port calls."}`);
  }

  return [
    shown || warning("This link is damaged or cut short. Ask for it again."),
    buttonBar(shown && button("Keep a copy", keepCopy), button("Back to my own", leave)),
  ];
}
