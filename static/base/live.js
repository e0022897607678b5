// Keeps each element with data-live="/ws/..." up to date over a WebSocket.
//
// A message is HTML. Each of its top-level elements replaces the contents of the page's element
// with the same id, which then gets a "live:updated" event. As in htmx, a part marked hx-preserve
// stays as it is. The server's half is web/sockets.py.

const HEARTBEAT_MS = 15000;
const REPLY_MS = 4000;
const LONGEST_RETRY_MS = 5000;
const GONE = 4404;

const lastShown = new WeakMap();

export function show(html) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  for (const fresh of [...parsed.content.children]) {
    const target = document.getElementById(fresh.id);
    if (!target || lastShown.get(target) === fresh.outerHTML) continue;
    // A slow reply must not undo a newer one.
    if (Number(fresh.dataset.version) < Number(target.dataset.version)) continue;
    lastShown.set(target, fresh.outerHTML);
    const focused = target.contains(document.activeElement) && document.activeElement.id;
    Object.assign(target.dataset, fresh.dataset);
    for (const kept of fresh.querySelectorAll("[hx-preserve]")) kept.replaceWith(document.getElementById(kept.id) ?? kept);
    target.replaceChildren(...fresh.childNodes);
    window.htmx?.process(target);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    target.dispatchEvent(new CustomEvent("live:updated", { bubbles: true }));
  }
}

export function setText(id, text) {
  const element = document.getElementById(id);
  lastShown.delete(element);
  if (element.textContent !== text) element.textContent = text;
}

class LiveSocket {
  constructor(element) {
    this.element = element;
    this.failures = 0;
    // The first message usually repeats what the page came with.
    for (const part of element.querySelectorAll("[id]")) lastShown.set(part, part.outerHTML);
    this.connect();
    // A phone that slept may hold a socket that looks open and is dead.
    const wake = () => document.hidden || this.send({}) || this.connect();
    document.addEventListener("visibilitychange", wake);
    window.addEventListener("online", wake);
    window.addEventListener("pageshow", (event) => event.persisted && wake());
  }

  /** Returns false if the socket is down. With no reply in time, "live:lost" follows. */
  send(fields) {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(fields));
    if (!this.awaitingReply) this.awaitReply();
    return true;
  }

  connect() {
    this.drop();
    this.socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.element.dataset.live);
    this.socket.onmessage = (event) => this.receive(event.data);
    this.socket.onclose = (event) => (event.code === GONE ? location.reload() : this.lose());
    this.awaitReply(3 * REPLY_MS);
  }

  receive(html) {
    this.failures = 0;
    this.awaitingReply = false;
    this.after(HEARTBEAT_MS, () => this.send({}));
    const isFirst = !("connected" in this.element.dataset);
    this.element.dataset.connected = "";
    setText("connection", "");
    show(html);
    if (isFirst) this.element.dispatchEvent(new CustomEvent("live:connected"));
  }

  lose() {
    this.drop();
    if (++this.failures > 1) setText("connection", "Reconnecting…");
    // Jitter keeps a whole hall from knocking at the same instant.
    const delay = Math.min(250 * 2 ** this.failures, LONGEST_RETRY_MS);
    this.after(delay * (0.5 + Math.random() / 2), () => this.connect());
    this.element.dispatchEvent(new CustomEvent("live:lost"));
  }

  drop() {
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
    delete this.element.dataset.connected;
  }

  awaitReply(patience = REPLY_MS) {
    this.awaitingReply = true;
    this.after(patience, () => this.lose());
  }

  after(delay, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }
}

export const sockets = new Map(
  [...document.querySelectorAll("[data-live]")].map((element) => [element, new LiveSocket(element)]),
);
