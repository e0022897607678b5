// The drill's buttons behave as the table's do.

// They appear under the finger that asked for the hand, so a double tap would answer it unseen.
const GUARD_MS = 300;

const form = document.querySelector(".retry-actions");
const shownAt = performance.now();

form?.addEventListener("submit", (event) => performance.now() - shownAt < GUARD_MS && event.preventDefault());

document.addEventListener("keydown", (event) => {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  form?.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key.toLowerCase())}"]`)?.click();
});
