const KEY = "lab-paintings";
const MOST_KEPT = 200;

/** The Lab's undo history. The tab keeps it, so it outlasts a visit to another page. */
export class Paintings {
  #steps;
  #lastStroke;

  constructor(first) {
    this.#steps = load() ?? [first];
  }

  get current() {
    return this.#steps.at(-1);
  }

  get canUndo() {
    return this.#steps.length > 1;
  }

  /** The changes of one stroke are one step. */
  add(painting, stroke) {
    if (painting === this.current) return;
    if (stroke && stroke === this.#lastStroke) this.#steps.pop();
    this.#lastStroke = stroke;
    this.#steps = [...this.#steps, painting].slice(-MOST_KEPT);
    save(this.#steps);
  }

  undo() {
    if (!this.canUndo) return;
    this.#steps.pop();
    this.#lastStroke = undefined;
    save(this.#steps);
  }
}

// A browser that blocks cookies also refuses storage. The history then lasts as long as the page.

function load() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY));
  } catch {
    return null;
  }
}

function save(steps) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(steps));
  } catch {}
}
