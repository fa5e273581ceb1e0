// Added to each page by `waggoner serve`.
{
  const shown = document.currentScript?.dataset.previewVersion;
  setInterval(async () => {
    const now = await fetch("/__version").then(
      (response) => response.text(),
      () => shown,
    );
    if (now !== shown) location.reload();
  }, 250);
}
