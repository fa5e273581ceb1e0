// Loads the larger scripts when they are wanted. They are classic scripts, since only those load from file://.

import { make, root, settings } from "./page.js";

/** @type {Record<string, string>} */
const addresses = { ...JSON.parse(settings.scripts ?? "{}"), index: "search.js" };
/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/** @param {string} name a script's, or else its address in the site */
function load(name) {
  if (!loading.has(name)) {
    const loaded = new Promise((onload, fail) => {
      const onerror = () => {
        loading.delete(name);
        fail(new Error("Part of this page could not be loaded. Reload it when you have a connection."));
      };
      const script = make("script", { src: new URL(addresses[name] ?? name, root).href, onload, onerror });
      script.async = false; // fetched together, but run in the order asked for
      document.head.append(script);
    });
    loading.set(name, loaded);
  }
  return loading.get(name);
}

/** @returns {Promise<typeof import("../search/main.js")>} */
export async function loadSearch() {
  await Promise.all(["search", "index"].map(load));
  return Waggoner.modules["search/main.js"];
}

/** @param {string[]} sets @returns {Promise<typeof import("../engine/forms.js")>} */
export async function loadForms(sets) {
  await Promise.all(["engine", ...sets.map((set) => `rules-${set}`)].map(load));
  return Waggoner.modules["engine/forms.js"];
}

/** @param {string} set @returns {Promise<typeof import("../desk/desk.js")>} */
export async function loadDesk(set) {
  const weekly = addresses["each-week"] ? ["rolls", "each-week"] : [];
  await Promise.all(["engine", `rules-${set}`, "desk", `tools-${set}`, ...weekly].map(load));
  return Waggoner.modules["desk/desk.js"];
}

/** @param {string} set whose world it is @returns {Promise<typeof import("../chart/main.js")>} */
export async function loadChart(set) {
  await Promise.all(["engine", `rules-${set}`, "chart"].map(load));
  return Waggoner.modules["chart/main.js"];
}

/** @returns {Promise<typeof import("../rolls/view.js")>} */
export async function loadRolls() {
  await load("rolls");
  return Waggoner.modules["rolls/view.js"];
}

/** Adds a page's roll tables to `Waggoner.tables`. @param {string} page its address in the site */
export const loadTables = async (page) => load(`data/rolls/${page.replace(/\.html$/, "")}.js`);

/** For a form, and so after the engine. @returns {Promise<typeof import("../odds/view.js")>} */
export async function loadOdds() {
  await load("odds");
  return Waggoner.modules["odds/view.js"];
}
