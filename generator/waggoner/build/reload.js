// Added to each page by `waggoner serve`.
{
  const shown = document.currentScript?.dataset.previewVersion;
  setInterval(async () => {
    const now = await fetch("/__version").then(
      (response) => response.text(),
      () => shown,
    );
    // The page's own script takes this up, so as to lose nothing that is being typed.
    const outdated = new CustomEvent("waggoner-outdated", { cancelable: true, detail: now });
    if (now !== shown && dispatchEvent(outdated)) location.reload();
  }, 250);
}

// The panel of problems, which stays closed until they change.
{
  const panel = document.getElementById("preview-problems");
  const key = panel?.dataset.key ?? "";
  const isNew = sessionStorage.getItem("preview-seen") !== key;
  sessionStorage.setItem("preview-seen", key);
  if (isNew) sessionStorage.removeItem("preview-closed");

  if (sessionStorage.getItem("preview-closed")) panel?.remove();
  else if (panel) document.body.prepend(panel);
  panel?.querySelector("button")?.addEventListener("click", () => {
    sessionStorage.setItem("preview-closed", "yes");
    panel.remove();
  });

  // Under an error the page is out of date, so the GM is shown why, and later taken back.
  const hasErrors = panel?.getAttribute("role") === "alert";
  const place = `preview-place ${location.pathname}`;
  // Noted as the page is left, since a browser's own restoring may or may not allow for the panel.
  const [lastPath, lastTop] = JSON.parse(sessionStorage.getItem("preview-left") ?? "[]");
  addEventListener("pagehide", () => {
    const top = Math.max(scrollY - (panel?.offsetHeight ?? 0), 0);
    sessionStorage.setItem("preview-left", JSON.stringify([location.pathname, top]));
  });
  const afterScrollIsRestored = () => {
    const left = sessionStorage.getItem(place);
    if (hasErrors && isNew && panel) {
      sessionStorage.setItem(place, left ?? String(lastPath === location.pathname ? lastTop : 0));
      scrollTo(0, 0);
    } else if (!hasErrors && left) {
      sessionStorage.removeItem(place);
      scrollTo(0, Number(left) && Number(left) + (panel?.offsetHeight ?? 0));
    }
  };
  addEventListener("load", () => setTimeout(afterScrollIsRestored));
}
