// The console's roster: each student's progress, and finding a name.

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
  for (const row of roster.children) row.hidden = !row.textContent.toLowerCase().includes(wanted);
}

showProgress();
progress.addEventListener("live:updated", showProgress);
roster.addEventListener("live:updated", showProgress);
roster.addEventListener("live:updated", filter);
find.addEventListener("input", filter);

document.getElementById("id_bot")?.addEventListener("change", ({ target }) => {
  for (const note of document.querySelectorAll("[data-bot]")) note.hidden = note.dataset.bot !== target.value;
});
