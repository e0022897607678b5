// A reply holds the next deal and, in templates, the hands that ended before it. This shows each of
// those for a moment, on top of the deal. Until they are gone, a tap or a key only skips them.

import { announce, restartGuard, tooSoon } from "../play/table.js";

// In milliseconds. A lesson of the guided start stays until the person moves on.
const LENGTHS = { showdown: 1000, fold: 650 };
const DIE_TURNS_MS = 300;

const skipButton = Object.assign(document.createElement("button"), { id: "skip", type: "button", className: "button" });

// On a student's phone, one table follows another.
let table, version, tally;
let beat = null;
let timer;

const isLesson = () => beat?.dataset.kind === "lesson";

function play([template, ...later]) {
  if (!template) return finish();
  beat?.remove();
  beat = template.content.firstElementChild.cloneNode(true);
  template.before(beat);
  table.dataset.beating = "";
  table.querySelector(".actions")?.append(skipButton);
  skipButton.textContent = isLesson() ? "Next" : "Skip";
  skipButton.classList.toggle("gold", isLesson());
  // A screen reader has already been told all that a timed beat shows.
  beat.ariaHidden = skipButton.ariaHidden = String(!isLesson());
  skipButton.tabIndex = isLesson() ? 0 : -1;
  if (isLesson()) hold();
  else timer = setTimeout(play, LENGTHS[beat.dataset.kind], later);
}

function hold() {
  setCovered(true);
  skipButton.focus({ preventScroll: true });
  announce(beat);
}

function setCovered(isCovered) {
  for (const part of table.querySelectorAll(".deal, .actions > :not(#skip)")) part.inert = isCovered;
}

function finish() {
  const wasLesson = isLesson();
  clearTimeout(timer);
  beat?.remove();
  beat = null;
  skipButton.remove();
  delete table.dataset.beating;
  if (!tally.isConnected) table.querySelector(".tally").replaceWith(tally);
  // A tap that was meant to skip may land just after the end.
  restartGuard();
  if (!wasLesson) return;
  setCovered(false);
  table.querySelector("#play, #finish")?.focus({ preventScroll: true });
  announce();
}

function skip(event) {
  event.preventDefault();
  // The second half of a double click must not take the showdown away.
  if (!tooSoon()) finish();
}

/** The new tally would tell the result before the die does. */
function delayTally(earlier) {
  const latest = tally;
  latest.replaceWith(earlier);
  setTimeout(() => latest === tally && earlier.replaceWith(latest), DIE_TURNS_MS);
}

const playAll = () => play([...table.querySelectorAll(".stage > template")]);

function sitAt(newTable) {
  clearTimeout(timer);
  [table, version, tally, beat] = [newTable, newTable.dataset.version, newTable.querySelector(".tally"), null];
  table.addEventListener("click", (event) => beat && event.target.closest(".table-main") && skip(event));
  // The bot may have folded the match's very first hand.
  if (version === "1") playAll();
}

document.addEventListener("keydown", (event) => {
  if (!beat?.isConnected) return;
  const isAtTable = event.target === document.body || table.contains(event.target);
  const isPlain = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
  if (isAtTable && isPlain && /^(.|Enter|Escape)$/.test(event.key)) skip(event);
});

document.addEventListener("live:updated", ({ target }) => {
  if (!target.matches("#table:has(.dice-felt)")) return;
  if (target !== table) return sitAt(target);
  const isNews = table.dataset.version !== version;
  version = table.dataset.version;
  const earlier = tally;
  tally = table.querySelector(".tally");
  if (beat) finish();
  if (isNews) playAll();
  if (beat?.querySelector(".sign:not(:empty)")) delayTally(earlier);
});

document.querySelectorAll("#table:has(.dice-felt)").forEach(sitAt);
