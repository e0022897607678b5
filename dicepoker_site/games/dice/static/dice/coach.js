// Keeps the hint and the bot's read in step with a practice table.

import { setText } from "../base/live.js";
import { refresher } from "../review/latest.js";

const [coach, table, hint, mind] = ["coach", "table", "hint", "mind"].map((id) => document.getElementById(id));

const refresh = refresher(
  () => coach.dataset.source + (mind.open ? "?maps" : ""),
  () => setText("hint", "The hint could not be fetched. It will return with the next hand."),
);

document.addEventListener("live:updated", ({ target }) => {
  if (target === table) refresh();
  if (target.id === "read") mind.hidden = target.dataset.hasMind !== "yes";
  // The last hand's hint must never pass for this one's.
  hint.classList.toggle("stale", hint.dataset.version !== table.dataset.version);
});
mind.addEventListener("toggle", () => mind.open && refresh());
refresh();
