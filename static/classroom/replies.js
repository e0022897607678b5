// Shows the feed when htmx fetches it. An out-of-band swap would also replace the parts that have
// not changed, and wipe what is being typed in them.

import { setText, show } from "../base/live.js";

let getsNews = false;

// Otherwise "Reconnecting…" would flash at every try, on a page that is up to date.
document.addEventListener("live:lost", () => getsNews && setText("connection", ""), { capture: true });

document.querySelector("[data-live][hx-get]").addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  // The class is gone, or the login has changed in another tab. The page itself says which.
  if (xhr.status === 404 || (xhr.status === 403 && requestConfig.verb === "post")) return location.reload();
  if (requestConfig.verb !== "get") return;
  getsNews = xhr.status === 200;
  if (!getsNews) return;
  setText("connection", "");
  show(xhr.responseText);
});
