// The Lab's slider and paint grid. The server does all the mathematics.

import { setText } from "../base/live.js";
import { refresher } from "./latest.js";

const DICE = 6;
const SHADES = 5;
// Browsers refuse an address that changes too often.
const SAVE_AFTER_MS = 400;

const [slider, canvas, preset, field, results] = ["bet", "canvas", "preset", "strategy", "results"].map((id) =>
  document.getElementById(id),
);
const cells = [...canvas.querySelectorAll("tbody button")];
let chances = field.value.split("_").map(Number);
let saveTimer;

const refresh = refresher(
  () => `${canvas.dataset.source}?strategy=${field.value}`,
  () => setText("notice", "The server did not answer, so the results are out of date."),
);

function showSolution() {
  setText("bet-shown", slider.value);
  for (const panel of document.querySelectorAll("[data-solution]")) {
    panel.hidden = panel.dataset.solution !== slider.value;
  }
}

function draw() {
  cells.forEach((cell, index) => {
    const percent = Math.round(100 * chances[index]);
    cell.className = `heat-${Math.ceil((percent / 100) * SHADES)}`;
    cell.textContent = percent;
    cell.ariaLabel = `${percent} percent: ${cell.dataset.name}`;
  });
}

function markLeak() {
  for (const row of canvas.querySelectorAll("tbody tr")) {
    const place = `${row.closest("table").dataset.seat} ${row.dataset.bet}`;
    row.classList.toggle("leak", place === results.dataset.leak);
  }
}

function change(next) {
  if (next.every((chance, index) => chance === chances[index])) return;
  chances = next;
  field.value = chances.join("_");
  draw();
  setText("notice", "");
  refresh();
  clearTimeout(saveTimer);
  saveTimer = setTimeout(() => history.replaceState(null, "", `?strategy=${field.value}`), SAVE_AFTER_MS);
}

function paint(button) {
  const brush = Number(document.querySelector("[name=brush]:checked").value);
  const inColumn = (cell, index) =>
    index % DICE === Number(button.dataset.column) && button.closest("table").contains(cell);
  change(cells.map((cell, index) => (cell === button || inColumn(cell, index) ? brush : chances[index])));
  preset.value = "";
}

function paintUnder({ clientX, clientY }) {
  const cell = document.elementFromPoint(clientX, clientY);
  if (cells.includes(cell)) paint(cell);
}

canvas.addEventListener("click", ({ target }) => target.closest("button") && paint(target.closest("button")));

// A finger paints only once it has moved sideways: up and down, it is scrolling the page.
let stroke = null;
canvas.addEventListener("pointerdown", (event) => (stroke = event));
canvas.addEventListener("pointermove", (event) => {
  if (!stroke || event.buttons !== 1) return;
  const [across, down] = [event.clientX - stroke.clientX, event.clientY - stroke.clientY].map(Math.abs);
  if (event.pointerType === "touch" && across <= Math.max(down, 8)) return;
  paintUnder(stroke);
  paintUnder(event);
});
for (const end of ["pointerup", "pointercancel"]) document.addEventListener(end, () => (stroke = null));

// The grid is one stop for the Tab key, and the arrows move within it.
canvas.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -DICE, ArrowDown: DICE }[event.key];
  const next = cells.includes(event.target) && cells[cells.indexOf(event.target) + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
});
canvas.addEventListener("focusin", ({ target }) => {
  if (!cells.includes(target)) return;
  for (const cell of target.closest("tbody").querySelectorAll("button")) cell.tabIndex = cell === target ? 0 : -1;
});
for (const body of canvas.querySelectorAll("tbody")) body.querySelector("button").tabIndex = 0;

preset.addEventListener("change", () => preset.value && change(preset.value.split("_").map(Number)));
slider.addEventListener("input", showSolution);
results.addEventListener("live:updated", markLeak);
showSolution();
draw();
markLeak();
