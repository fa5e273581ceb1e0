// A link that carries what the players know of a port, so that it needs no server and no storage.

import { refuseUnless } from "../../../desk/rules.js";
import { fits, stateShape } from "../../../desk/shapes.js";
import { Refusal } from "../../../engine/refusal.js";
import { FIRST_WEEK, isKnownPort, knownPort } from "./known.js";
import { world } from "./ports.js";

/** @import { KnownPort } from "./known.js" */

const START = "#port=";
/** How a whole link starts. The chart's own links give a port's key after START, which has no capitals. */
const PACKED_START = `${START}eyJ`;
const WHOLE_PORT_FORMAT = 1;
const KNOWN_PORT_FORMAT = 2;
const THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** Whether it is a link for the players, whole or not. @param {string} hash */
export const carriesAPort = (hash) => hash.startsWith(world() ? PACKED_START : START);

/** The part of the link from its #. @param {KnownPort} port */
export function hashOf(port) {
  const bytes = new TextEncoder().encode(JSON.stringify({ format: KNOWN_PORT_FORMAT, port }));
  return START + btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} hash */
function decode(hash) {
  try {
    const letters = atob(decodeURIComponent(hash.slice(START.length)));
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(letters, (letter) => letter.charCodeAt(0))));
  } catch {
    return null;
  }
}

/** Null if the link is damaged. @param {string} hash @returns {KnownPort | null} */
export function portIn(hash) {
  const data = decode(hash);
  if (data?.format === KNOWN_PORT_FORMAT && isKnownPort(data.port)) return data.port;
  if (data?.format !== WHOLE_PORT_FORMAT) return null;
  if (!fits(data, { name: "", harbor: stateShape("port")["harbor?"] })) return null;
  // Such a link does not say how many weeks had come.
  return knownPort(data.harbor, { name: data.name, weeks: FIRST_WEEK, inPlayersEdition: true });
}

/** @param {string} typed */
function webAddress(typed) {
  try {
    const address = new URL(typed);
    if (["http:", "https:"].includes(address.protocol)) return address;
  } catch {
    // Refused below.
  }
  throw new Refusal("Paste the whole address, starting with https:// or http://.", "address");
}

/** The page that a link from the GM's edition leads to. @param {string} typed @param {string} gmRoot */
export function playersPage(typed, gmRoot) {
  const { origin, hostname, pathname } = webAddress(typed);
  const page = origin + pathname;
  const isForGm = `${page}/`.startsWith(gmRoot) || pathname.split("/").includes("site-gm");
  refuseUnless(!isForGm, "That is the GM's edition. Paste the address that the players use.", "address");
  refuseUnless(!THIS_MACHINE.test(hostname), "The players can't open an address of this machine.", "address");
  refuseUnless(!pathname.endsWith("/"), "Open the port call on that site, and paste its address.", "address");
  return page;
}
