import { show } from "../base/live.js";

/**
 * A function that fetches `address()` and shows it. Calls made while one is under way share a
 * single follow-up, so replies arrive in order and a fast hand never floods the server.
 */
export function refresher(address, onFailure) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      const html = await fetch(address())
        .then((response) => (response.ok ? response.text() : null))
        .catch(() => null);
      if (html === null) onFailure();
      else show(html);
    }
    running = false;
  };
}
