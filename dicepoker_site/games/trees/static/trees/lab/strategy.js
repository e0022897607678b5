// The sliders of Kuhn's game tree. The server does all the mathematics, and htmx fetches it.

import { setText } from "../../base/live.js";

// As many as the server writes.
const DIGITS = 6;
// Browsers refuse an address that changes too often.
const SAVE_AFTER_MS = 400;

// The field holds the strategy: a chance from a shared address may lie between a slider's steps.
const field = document.getElementById("strategy");
const sliders = document.querySelectorAll(".tree input");
const presets = document.querySelectorAll(".presets button");
let saveTimer;

function draw() {
  const chances = field.value.split("_");
  for (const slider of sliders) {
    const chance = chances[slider.dataset.number];
    slider.value = Math.round(chance * slider.max);
    slider.ariaValueText = slider.nextElementSibling.textContent = `${Math.round(100 * chance)}%`;
  }
  for (const preset of presets) preset.ariaPressed = preset.value === field.value;
}

/** Brings the sliders, the results and the address in line with this strategy. */
function choose(strategy) {
  field.value = strategy;
  draw();
  field.dispatchEvent(new Event("change"));
  clearTimeout(saveTimer);
  saveTimer = setTimeout(() => history.replaceState(null, "", `?strategy=${strategy}`), SAVE_AFTER_MS);
}

for (const slider of sliders) {
  slider.addEventListener("input", () => {
    const chances = field.value.split("_");
    chances[slider.dataset.number] = Number((slider.value / slider.max).toFixed(DIGITS));
    choose(chances.join("_"));
  });
}
for (const preset of presets) preset.addEventListener("click", () => choose(preset.value));
document.getElementById("results").addEventListener("htmx:afterRequest", ({ detail }) => {
  setText("notice", detail.successful ? "" : "The server did not answer, so the results are out of date.");
});

draw();
