// The console: each student's progress, finding a name, and keeping the lecturer's place.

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

// Every button loads the page anew, which would send the keyboard, and a phone, back to its top.
const PRESSED = "console-pressed";

document.addEventListener("submit", ({ target, submitter }) => {
  sessionStorage.setItem(PRESSED, JSON.stringify({ action: target.action, value: submitter?.value }));
});

function returnTo({ action, value }) {
  const buttons = [...document.querySelectorAll("form button")].filter((it) => it.form.action === action);
  (buttons.find((it) => it.value === value) ?? buttons[0])?.focus();
}

const pressed = sessionStorage.getItem(PRESSED);
sessionStorage.removeItem(PRESSED);
// A refusal stands at the top, and must stay in view.
if (pressed && !document.querySelector(".callout.error[role=status]")) returnTo(JSON.parse(pressed));
