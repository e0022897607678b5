// Everybody gets the same board, so the page itself marks the viewer's row.

const { viewer } = document.querySelector("[data-viewer]").dataset;

function markOwnRow() {
  document.querySelector(`[data-player="${viewer}"]`)?.setAttribute("aria-current", "true");
}

markOwnRow();
document.addEventListener("live:updated", markOwnRow);
