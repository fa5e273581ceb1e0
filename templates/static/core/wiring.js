// Connects the page to the scripts above, and loads the larger ones only when they are wanted.
{
  const { all, load } = Page;
  /** @param {Error} error */
  const report = (error) => Tray.announce([error.message]);
  const searchField = all("#search")[0];
  const withSearch = () => Promise.all(["search", "index"].map(load));

  document.addEventListener("click", (event) => {
    const target = event.target instanceof Element ? event.target : null;
    const die = target?.closest("button[data-dice]");
    if (die) (Tables.rollers.get(die) ?? (() => Tray.roll(die.getAttribute("data-dice") ?? "")))();
    const link = target?.closest("a[data-preview]");
    if (link instanceof HTMLAnchorElement && "popover" in link && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      withSearch().then(
        () => Previews.show(link),
        () => location.assign(link.href),
      );
    }
  });

  document.addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof Element && event.target.matches("input, select, textarea, [contenteditable]");
    if (event.key === "/" && !typing && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      searchField.focus();
    }
    if (event.key === "Escape") Tray.close();
  });
  searchField.addEventListener("focus", () => withSearch().then(() => Search.start(), report));

  Tables.start();

  const [forms, tools] = [all("form[data-calculator]"), all("[data-tool]")];
  const sets = [...forms, ...tools].map(
    (each) => (each.getAttribute("data-calculator") ?? each.dataset.ruleset ?? "").split(".")[0],
  );
  for (const form of forms) form.addEventListener("submit", (event) => event.preventDefault());
  if (sets.length) {
    const scripts = ["engine", ...sets.map((name) => `rules-${name}`), ...(tools.length ? ["tools"] : [])];
    Promise.all(scripts.map(load)).then(() => {
      tools.forEach((tool) => Desk.start(tool));
      forms.forEach((form) => Forms.start(form));
    }, report);
  }

  if (location.protocol === "file:") {
    // An unpacked zip holds no zip of itself.
    for (const each of all(".hosted")) each.hidden = true;
  } else if ("serviceWorker" in navigator && !document.querySelector("[data-preview-version]")) {
    document.head.append(
      Page.make("link", { rel: "manifest", href: new URL("manifest.webmanifest", Page.root).href }),
    );
    // When a newer build takes over, a page from the older one must not linger beside it.
    navigator.serviceWorker.addEventListener(
      "message",
      (event) => event.data === "outdated" && location.reload(),
    );
    navigator.serviceWorker.startMessages();
    navigator.serviceWorker.register(new URL("sw.js", Page.root)).catch(() => {});
  }
}
