// Keeps the open help in step with a practice table.

import { setText } from "../base/live.js";
import { refresher } from "../review/latest.js";

const [help, odds, table] = ["help", "odds", "table"].map((id) => document.getElementById(id));

const refresh = refresher(
  () => help.dataset.source,
  () => setText("odds", "The odds could not be fetched. They will return with your next move."),
);

// Earlier odds must not pass for this decision's, and later ones must not run ahead of the cards.
const isCurrent = () => odds.dataset.version === table.dataset.version && !("pacing" in table.dataset);

function update() {
  odds.classList.toggle("stale", !isCurrent());
  if (help.open && !isCurrent() && !("pacing" in table.dataset)) refresh();
}

help.addEventListener("toggle", update);
table.addEventListener("cards:paced", update);
odds.addEventListener("live:updated", () => odds.classList.toggle("stale", !isCurrent()));
