// Shows the replies to htmx's polls and to the console's commands. They hold the same parts as the
// socket sends, and only the socket's `show` knows which of those have changed.

import { setText, show } from "../base/live.js";

let getsNews = false;

// Otherwise "Reconnecting…" would flash at every try, on a page that is up to date.
document.addEventListener("live:lost", () => getsNews && setText("connection", ""), { capture: true });

document.querySelector("[data-live][hx-get]").addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  // The class is gone, or the login has changed in another tab. The page itself says which.
  if (xhr.status === 404 || (xhr.status === 403 && requestConfig.verb === "post")) return location.reload();
  if (requestConfig.verb === "get") getsNews = xhr.status === 200;
  if (xhr.status !== 200) return;
  if (getsNews) setText("connection", "");
  show(xhr.responseText);
});
