// Where a network blocks WebSockets, each failed try at one fetches the same news from data-poll.

import { setText, show } from "../base/live.js";

let getsNews = false;

// Otherwise "Reconnecting…" would flash at every try, on a page that is up to date.
document.addEventListener("live:lost", () => getsNews && setText("connection", ""), { capture: true });

for (const element of document.querySelectorAll("[data-poll]")) {
  element.addEventListener("live:lost", async () => {
    const response = await fetch(element.dataset.poll).catch(() => null);
    // The class is gone, or its lecturer was logged out. The page itself says which.
    if (response?.redirected || response?.status === 404) return location.reload();
    getsNews = response?.ok;
    if (!getsNews) return;
    setText("connection", "");
    show(await response.text().catch(() => ""));
  });
}
