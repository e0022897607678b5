// The console: each student's progress, finding a name, and guards on its buttons.

import { connectionOf, setText } from "../base/live.js";

const panel = document.getElementById("console");
const roster = document.getElementById("roster");
const progress = document.getElementById("progress");
const find = document.getElementById("find");

function showProgress() {
  const goal = Number(progress.dataset.goal);
  const hands = progress.dataset.hands.split(" ").map(Number);
  roster.querySelectorAll("a").forEach((link, row) => {
    if (!goal || hands[row] === undefined) return;
    link.dataset.hands = hands[row] === goal ? "✓" : hands[row];
    link.style.setProperty("--done", `${(100 * hands[row]) / goal}%`);
  });
}

function filter() {
  const wanted = find.value.trim().toLowerCase();
  for (const row of roster.children) row.hidden = !`${row.textContent} ${row.dataset.id ?? ""}`.toLowerCase().includes(wanted);
}

showProgress();
progress.addEventListener("live:updated", showProgress);
roster.addEventListener("live:updated", showProgress);
roster.addEventListener("live:updated", filter);
find.addEventListener("input", filter);

// A button that starts a lesson or ends a round vanishes. The keyboard carries on from its part.
let lastFocused = null;
panel.addEventListener("focusin", ({ target }) => (lastFocused = { target, part: target.closest("#lesson, #round-controls") }));
panel.addEventListener("live:updated", ({ target: part }) => {
  if (part !== lastFocused?.part || lastFocused.target.isConnected || document.activeElement !== document.body) return;
  part.tabIndex = -1;
  part.focus();
});

panel.addEventListener("class:changed", () => connectionOf(panel).fetch());

panel.addEventListener("htmx:afterRequest", ({ detail }) => {
  // The class is gone, or the login has changed in another tab. The page itself says which.
  if ([403, 404].includes(detail.xhr.status)) location.reload();
  if (detail.xhr.status === 503) setText("notice", "The server could not use its database, which is busy or full. Try again in a moment.");
});

// Pause appears where Start was, and a double click or a held Enter would press both.
panel.addEventListener("click", (event) => event.detail > 1 && event.target.closest("button") && event.preventDefault());
panel.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
