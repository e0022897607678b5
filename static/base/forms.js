// A double click must not post a form twice: that would start two matches, or sign up twice.

// After this long without an answer, pressing again is a second try.
const PATIENCE_MS = 5000;

const postedAt = new Map();

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (event.timeStamp - postedAt.get(form) < PATIENCE_MS) event.preventDefault();
  else postedAt.set(form, event.timeStamp);
});

// The Back button may bring this very page back to life.
window.addEventListener("pageshow", () => postedAt.clear());

// htmx shows nothing when a request fails. An element's data-failure then fills its target.
for (const failure of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
  document.addEventListener(failure, ({ target, detail }) => {
    if (target.dataset.failure) detail.target.textContent = target.dataset.failure;
  });
}
