// Steps through a finished hand.

import { setText } from "../base/live.js";
import { PAUSES, framesOf, showFrame } from "./frames.js";

const byId = (id) => document.getElementById(id);
const [felt, position, run, list] = ["felt", "position", "run", "steps"].map(byId);
const frames = framesOf(felt);
const steps = [...list.children];
const last = frames.length - 1;
let current = 0;
let timer = null;

function goTo(index, keepRunning = false) {
  current = Math.min(Math.max(index, 0), last);
  showFrame(felt, current);
  position.value = current + 1;
  steps.forEach((step, place) => (step.ariaCurrent = place === current ? "step" : null));
  list.scrollTop = steps[current].offsetTop - list.clientHeight / 2;
  setText("announcer", felt.querySelector(".message").textContent);

  clearTimeout(timer);
  const pause = Math.max(PAUSES[frames[current].dataset.beat], PAUSES.action);
  timer = keepRunning && current < last ? setTimeout(() => goTo(current + 1, true), pause) : null;
  run.textContent = timer ? "Pause" : "Play";
}

byId("back").addEventListener("click", () => goTo(current - 1));
byId("forward").addEventListener("click", () => goTo(current + 1));
position.addEventListener("input", () => goTo(position.valueAsNumber - 1));
steps.forEach((step, place) => step.querySelector("button").addEventListener("click", () => goTo(place)));
run.addEventListener("click", () => (timer ? goTo(current) : goTo(current < last ? current + 1 : 0, true)));

document.addEventListener("keydown", (event) => {
  if (event.target === position || event.altKey || event.ctrlKey || event.metaKey) return;
  document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`)?.click();
});

goTo(0);
