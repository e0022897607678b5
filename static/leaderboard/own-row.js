// Everybody gets the same board, so the page itself marks the viewer's row.

const board = document.querySelector("[data-viewer]");
// The viewer's row on its own, for when the board does not have it.
const apart = document.getElementById("you");

function findOnBoard() {
  return board.querySelector(`[data-player="${board.dataset.viewer}"]`);
}

function showRank(rank) {
  for (const place of document.querySelectorAll("#own-rank, #you .rank")) place.textContent = rank;
}

function markOwnRow() {
  const row = findOnBoard();
  row?.setAttribute("aria-current", "true");
  if (!apart) return;
  const wasOnBoard = apart.hidden;
  apart.hidden = Boolean(row);
  if (row) showRank(row.querySelector(".rank").textContent);
  else if (wasOnBoard) showRank(`${board.querySelectorAll("[data-player]").length + 1}+`);
}

markOwnRow();
document.addEventListener("live:updated", markOwnRow);
if (location.hash === "#you") {
  window.addEventListener("load", () => (findOnBoard() ?? apart)?.scrollIntoView({ block: "center" }));
}
