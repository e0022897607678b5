// Everybody gets the same board, so the page itself marks the viewer's row.

const { viewer } = document.querySelector("[data-viewer]").dataset;

function markOwnRow() {
  const row = document.querySelector(`[data-player="${viewer}"]`);
  if (!row) return;
  row.setAttribute("aria-current", "true");
  document.getElementById("own-rank")?.replaceChildren(row.querySelector(".rank").textContent);
}

markOwnRow();
document.addEventListener("live:updated", markOwnRow);
