// Plays back the run of the solver that the server recorded. It never starts by itself.

import { setText } from "../../base/live.js";

const FRAME_MS = 220;
// With reduced motion, the run is a few still pictures.
const STILL_MS = 1500;
const FRAMES_PER_STILL = 10;

const [button, slider, cursor, dot] = ["play", "frame", "cursor", "dot"].map((id) => document.getElementById(id));
const frames = JSON.parse(document.getElementById("frames").textContent);
const cells = document.querySelectorAll("[data-move]");
const stages = [...document.querySelectorAll("[data-from]")];
let timer = null;

const isAtEnd = () => slider.value === slider.max;

function draw() {
  const { iteration, exploitability, x, y, percents } = frames[slider.value];
  setText("iteration", iteration.toLocaleString("en"));
  setText("exploitability", exploitability);
  slider.ariaValueText = `${iteration}, exploitability ${exploitability}`;
  for (const end of ["x1", "x2"]) cursor.setAttribute(end, `${x}%`);
  dot.setAttribute("cx", `${x}%`);
  dot.setAttribute("cy", `${y}%`);
  cells.forEach((cell, index) => {
    cell.textContent = `${percents[index]}%`;
    cell.style.setProperty("--chance", cell.textContent);
  });
  const current = stages.findLast((stage) => stage.dataset.from <= iteration);
  for (const stage of stages) stage.classList.toggle("current", stage === current);
  button.textContent = timer ? "Pause" : isAtEnd() ? "Replay" : "Play";
}

function pause() {
  clearInterval(timer);
  timer = null;
  draw();
}

function advance(count) {
  slider.valueAsNumber += count;
  if (isAtEnd()) pause();
  else draw();
}

function play() {
  if (isAtEnd()) slider.value = 0;
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  timer = isCalm ? setInterval(advance, STILL_MS, FRAMES_PER_STILL) : setInterval(advance, FRAME_MS, 1);
  draw();
}

button.addEventListener("click", () => (timer ? pause() : play()));
slider.addEventListener("input", pause);
draw();
