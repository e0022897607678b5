// Sends a table's moves: over the socket, or as a plain post when that is down.

import { setText, show, sockets } from "../base/live.js";

// The next prompt arrives under the same finger, so a double click would play it unseen.
const GUARD_MS = 300;
// A reply that takes longer than this is worth a word.
const SLOW_MS = 1000;
const SENDING = "Sending your move… It will be played as soon as the server is reached.";

const form = document.getElementById("table-form");
const table = document.getElementById("table");
let promptShownAt = performance.now();
let unanswered = null;
let slowTimer;

export const tooSoon = () => performance.now() - promptShownAt < GUARD_MS;

/** For a table that shows its prompt later than it arrives. */
export function restartGuard() {
  promptShownAt = performance.now();
}

/** Keeps a move until the server answers it. Meanwhile the buttons take no other. */
function setUnanswered(fields) {
  unanswered = fields;
  for (const button of form.querySelectorAll("button[name]")) button.ariaDisabled = fields && "true";
  clearTimeout(slowTimer);
  if (fields) slowTimer = setTimeout(setText, SLOW_MS, "notice", SENDING);
}

async function post(fields) {
  // Not form.action: the buttons have that name.
  const address = form.getAttribute("action");
  const token = form.elements.csrfmiddlewaretoken.value;
  try {
    const response = await fetch(address, {
      method: "POST",
      headers: { "X-Live": "1", "X-CSRFToken": token },
      body: new URLSearchParams(fields),
    });
    if (response.ok) {
      setText("connection", "");
      show(await response.text());
    } else if ([403, 404].includes(response.status)) {
      location.reload();
    }
  } catch {
    setText("notice", unanswered ? SENDING : "You are offline. Your hand is saved.");
  }
}

export function spoken(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent;
  return node.getAttribute("aria-label") ?? [...node.childNodes].map(spoken).join(" ");
}

/** Tells a screen reader what is marked data-announce. */
export function announce(part = table) {
  const news = [...part.querySelectorAll("[data-announce]")].map((node) => spoken(node).trim());
  setText("announcer", news.map((words) => words.replace(/[^.?!]$/, "$&.")).join(" "));
}

form.addEventListener("click", (event) => tooSoon() && event.preventDefault(), { capture: true });

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (tooSoon() || unanswered || !event.submitter) return;
  const { csrfmiddlewaretoken, ...fields } = Object.fromEntries(new FormData(form));
  fields[event.submitter.name] = event.submitter.value;
  setText("notice", "");
  setUnanswered(fields);
  if (!sockets.get(form).send(fields)) post(fields);
});

// Sending a move twice is safe: it names the prompt that it answers.
form.addEventListener("live:lost", () => post(unanswered ?? {}));
form.addEventListener("live:connected", () => unanswered && sockets.get(form).send(unanswered));

document.addEventListener("live:updated", ({ target }) => {
  if (target.id === "notice" && target.textContent) setUnanswered(null);
  if (target !== table) return;
  setUnanswered(form.elements.prompt?.value === unanswered?.prompt ? unanswered : null);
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
  if (event.repeat && event.key === "Enter" && form.contains(event.target)) event.preventDefault();
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") closeQuestion();
  if (document.querySelector(".confirm[open], #rules:popover-open")) return;
  if (event.target.matches("input:not([type=range], [type=number], [type=checkbox]), textarea, select")) return;
  const key = CSS.escape(event.key.toLowerCase());
  table.querySelector(`[aria-keyshortcuts~="${key}"]`)?.click();
});
