// Where a network blocks WebSockets, each failed try at one fetches the same news from data-poll.

import { setText, show } from "../base/live.js";

for (const element of document.querySelectorAll("[data-poll]")) {
  element.addEventListener("live:lost", async () => {
    const response = await fetch(element.dataset.poll).catch(() => null);
    // The class is gone, or its lecturer was logged out. The page itself says which.
    if (response?.redirected || response?.status === 404) return location.reload();
    if (!response?.ok) return;
    const html = await response.text().catch(() => "");
    setText("connection", "");
    show(html);
  });
}
