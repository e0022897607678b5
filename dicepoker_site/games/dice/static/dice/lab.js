// The Lab's slider and paint grid. The server does all the mathematics, and htmx fetches it.

import { setText } from "../base/live.js";
import { Paintings } from "./paintings.js";
import { followStrokes } from "./strokes.js";

const DICE = 6;
const SHADES = 5;
// Browsers refuse an address that changes too often.
const SAVE_AFTER_MS = 400;

const ids = ["bet", "canvas", "preset", "undo", "strategy", "results"];
const [slider, canvas, preset, undoButton, field, results] = ids.map((id) => document.getElementById(id));
const cells = [...canvas.querySelectorAll("tbody button")];
const paintings = new Paintings(field.value);
let saveTimer;

function showSolution() {
  setText("bet-shown", slider.value);
  for (const panel of document.querySelectorAll("[data-solution]")) {
    panel.hidden = panel.dataset.solution !== slider.value;
  }
}

function draw() {
  paintings.current.split("_").forEach((chance, index) => {
    const [cell, percent] = [cells[index], Math.round(100 * chance)];
    cell.className = `heat-${Math.ceil((percent / 100) * SHADES)}`;
    cell.textContent = percent;
    cell.ariaLabel = `${percent} percent: ${cell.dataset.name}`;
  });
  undoButton.disabled = !paintings.canUndo;
  // The list names a bot for as long as the painting is that bot's.
  if (preset.value !== paintings.current) preset.value = paintings.current;
  if (!preset.value) preset.selectedIndex = 0;
}

function markLeak() {
  const leak = results.querySelector("[data-leak]")?.dataset.leak;
  for (const row of canvas.querySelectorAll("tbody tr")) {
    row.classList.toggle("leak", `${row.closest("table").dataset.seat} ${row.dataset.bet}` === leak);
  }
}

/** Brings the grid, the results and the address in line with the current painting. */
function update() {
  if (field.value === paintings.current) return;
  field.value = paintings.current;
  draw();
  field.dispatchEvent(new Event("change"));
  clearTimeout(saveTimer);
  saveTimer = setTimeout(() => history.replaceState(null, "", `?strategy=${field.value}`), SAVE_AFTER_MS);
}

/** Paints the cells among these elements. */
function paint(elements, stroke) {
  const brush = document.querySelector("[name=brush]:checked").value;
  const isChosen = (index) => elements.includes(cells[index]);
  const chances = paintings.current.split("_").map((chance, index) => (isChosen(index) ? brush : chance));
  paintings.add(chances.join("_"), stroke);
  update();
}

function undo() {
  paintings.undo();
  update();
}

followStrokes(canvas, paint);
canvas.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { column } = button.dataset;
  const isInColumn = (cell, index) => index % DICE === Number(column) && button.closest("table").contains(cell);
  paint(column ? cells.filter(isInColumn) : [button]);
});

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

preset.addEventListener("change", () => {
  if (preset.value) paintings.add(preset.value);
  update();
});
undoButton.addEventListener("click", undo);
document.addEventListener("keydown", (event) => {
  if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || event.shiftKey) return;
  event.preventDefault();
  undo();
});
slider.addEventListener("input", showSolution);
results.addEventListener("htmx:afterRequest", ({ detail }) => {
  setText("notice", detail.successful ? "" : "The server did not answer, so the results are out of date.");
  markLeak();
});

// A strategy in the address goes on top of the tab's own. Without one, the last painting returns.
if (new URLSearchParams(location.search).has("strategy")) paintings.add(field.value);
showSolution();
draw();
markLeak();
// htmx listens from this event on.
document.addEventListener("DOMContentLoaded", update);
