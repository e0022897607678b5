// The buttons give way to "Next hand" and back, and would take the keyboard's place with them.

document.addEventListener("live:updated", ({ target }) => {
  if (!target.matches("#table:has(.small-felt)") || document.activeElement !== document.body) return;
  target.querySelector("#play, #next")?.focus({ preventScroll: true });
});
