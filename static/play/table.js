// Sends a table's moves. On a student's phone, one table follows another without a page load.

import { connectionOf, setText } from "../base/live.js";

// The next prompt arrives under the same finger, so a double click would play it unseen.
const GUARD_MS = 300;
// A reply that takes longer than this is worth a word.
const SLOW_MS = 1000;
const SENDING = "Sending your move… It will be played as soon as the server is reached.";

const form = () => document.getElementById("table-form");
const table = () => document.getElementById("table");
const connection = connectionOf(form() ?? document.body);
let promptShownAt = performance.now();
let slowTimer;

export const tooSoon = () => performance.now() - promptShownAt < GUARD_MS;

/** For a table that shows its prompt later than it arrives. */
export function restartGuard() {
  promptShownAt = performance.now();
}

/** Keeps a move until the server answers it. Meanwhile the buttons take no other.
 *
 * Sending it twice is safe: it names the prompt that it answers. */
function setUnanswered(fields) {
  connection.unanswered = fields;
  for (const button of document.querySelectorAll("#table button[name]")) button.ariaDisabled = fields && "true";
  clearTimeout(slowTimer);
  if (fields) slowTimer = setTimeout(() => connection.unanswered && setText("notice", SENDING), SLOW_MS);
}

export function spoken(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent;
  return node.getAttribute("aria-label") ?? [...node.childNodes].map(spoken).join(" ");
}

/** Tells a screen reader what is marked data-announce. */
export function announce(part = table()) {
  const news = [...part.querySelectorAll("[data-announce]")].map((node) => spoken(node).trim());
  setText("announcer", news.map((words) => words.replace(/[^.?!]$/, "$&.")).join(" "));
}

document.addEventListener("click", (event) => form()?.contains(event.target) && tooSoon() && event.preventDefault(), { capture: true });

// Capturing, so that forms.js sees that the form is taken care of.
document.addEventListener("submit", (event) => {
  if (event.target !== form()) return;
  event.preventDefault();
  if (tooSoon() || connection.unanswered || !event.submitter) return;
  const { csrfmiddlewaretoken, ...fields } = Object.fromEntries(new FormData(form()));
  fields[event.submitter.name] = event.submitter.value;
  setText("notice", "");
  setUnanswered(fields);
  connection.send(fields);
}, { capture: true });

document.addEventListener("live:offline", () => {
  if (table()) setText("notice", connection.unanswered ? SENDING : "You are offline. Your hand is saved.");
});

document.addEventListener("live:updated", ({ target }) => {
  if (target.id === "notice" && target.textContent) setUnanswered(null);
  if (target !== table()) return;
  const { unanswered } = connection;
  setUnanswered(form().elements.prompt?.value === unanswered?.prompt ? unanswered : null);
  restartGuard();
  // The buttons are gone, and the keyboard's place with them.
  if (document.activeElement === document.body) document.getElementById("finish")?.focus({ preventScroll: true });
  announce();
});

const closeQuestion = () => document.querySelector(".confirm")?.removeAttribute("open");

document.addEventListener("click", ({ target }) => {
  if (target.id === "keep-playing" || !target.closest(".confirm")) closeQuestion();
});

document.addEventListener("keydown", (event) => {
  // A held Enter would click the focused button again and again.
  if (event.repeat && event.key === "Enter" && form()?.contains(event.target)) event.preventDefault();
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") closeQuestion();
  if (document.querySelector(".confirm[open], #rules:popover-open")) return;
  if (event.target.matches("input:not([type=range], [type=number], [type=checkbox]), textarea, select")) return;
  const key = CSS.escape(event.key.toLowerCase());
  table()?.querySelector(`[aria-keyshortcuts~="${key}"]`)?.click();
});
