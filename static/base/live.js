// Keeps a page up to date over the WebSocket that htmx opens for an element with ws-connect.
//
// A message is HTML, whose parts htmx swaps out of band. Each part that changed then gets a
// "live:updated" event. This adds what htmx lacks: a guard against old replies, a heartbeat, and a
// fallback to HTTP. The server's half is web/sockets.py. The element may have:
//
//   data-get or data-post   an address that answers as the socket would
//   data-home               where to go when what the page shows is gone, in place of a reload
//   inputs with data-live-field, which go along with every message

const HEARTBEAT_MS = 15000;
const REPLY_MS = 4000;
const FETCH_MS = 20000;
const LONGEST_RETRY_MS = 5000;
const [DROPPED, GONE] = [1006, 4404];
const RETRIED_BY_HTMX = [DROPPED, 1011, 1012, 1013];

const lastShown = new WeakMap();
let update = null;

/** After a part was changed by other means than a message. */
export const forget = (part) => lastShown.delete(part);

export const tellUpdated = (part) => part.dispatchEvent(new CustomEvent("live:updated", { bubbles: true }));

export function setText(id, text) {
  const element = document.getElementById(id);
  forget(element);
  if (element.textContent !== text) element.textContent = text;
}

function beginUpdate() {
  update = { parts: [], focused: document.activeElement };
}

function endUpdate() {
  const { parts, focused } = update;
  update = null;
  if (focused && !focused.isConnected) document.getElementById(focused.id)?.focus({ preventScroll: true });
  parts.forEach(tellUpdated);
}

/** A slow reply must not undo a newer one, and a repeated one must not wipe what is being typed. */
function isNews(fresh, part) {
  const isOlder = Number(fresh.dataset.version) < Number(part.dataset.version);
  return !isOlder && fresh.dataset.match === part.dataset.match && lastShown.get(part) !== fresh.outerHTML;
}

document.addEventListener("htmx:oobBeforeSwap", (event) => {
  const { fragment: fresh, target: part } = event.detail;
  if (!update) return;
  if (!isNews(fresh, part)) return event.preventDefault();
  lastShown.set(part, fresh.outerHTML);
  Object.assign(part.dataset, fresh.dataset);
  update.parts.push(part);
});

// The first message usually repeats what the page came with.
for (const part of document.querySelectorAll("[hx-swap-oob]")) {
  part.removeAttribute("hx-swap-oob");
  lastShown.set(part, part.outerHTML);
}

class Connection {
  failures = 0;
  fetches = { sent: 0, shown: 0, work: false };
  /** A message to send again after every failure. */
  unanswered = null;

  constructor(element) {
    this.element = element;
    const on = (name, listener) => element.addEventListener(`htmx:${name}`, ({ detail }) => listener(detail));
    on("wsConnecting", () => this.watch(newestSocket));
    on("wsOpen", ({ socketWrapper }) => this.open(socketWrapper));
    on("wsBeforeMessage", beginUpdate);
    on("wsAfterMessage", () => this.receive());
    on("wsClose", ({ event, socketWrapper }) => this.close(event.code, socketWrapper));
    // A phone that slept may hold a socket that looks open and is dead.
    const wake = () => document.hidden || this.send(this.unanswered ?? {});
    document.addEventListener("visibilitychange", wake);
    window.addEventListener("online", wake);
    window.addEventListener("pageshow", (event) => event.persisted && wake());
  }

  /** Not by ws-send, which would keep a click made offline and never try HTTP. */
  send(fields) {
    if (this.socket?.readyState !== WebSocket.OPEN) return this.fetch(fields);
    this.wrapper.send(JSON.stringify({ ...this.pageFields(), ...fields }));
    if (!this.awaitsReply) this.awaitReply(REPLY_MS);
  }

  async fetch(fields = {}) {
    const { get, post } = this.element.dataset;
    if (!get && !post) return;
    const number = ++this.fetches.sent;
    const token = document.cookie.match(/(?:^| )csrftoken=(\w+)/)?.[1];
    const body = new URLSearchParams({ ...this.pageFields(), ...fields });
    const request = post && { method: "POST", headers: { "X-Live": "1", "X-CSRFToken": token }, body };
    try {
      const response = await fetch(get ?? post, { ...request, signal: AbortSignal.timeout?.(FETCH_MS) });
      // A redirect leads to the login.
      if (response.redirected || [403, 404].includes(response.status)) return this.leave();
      const html = await response.text();
      this.fetches.work = response.ok;
      // A feed has no versions, so the order of asking decides.
      if (!response.ok || (get && number < this.fetches.shown)) return;
      this.fetches.shown = number;
      beginUpdate();
      htmx.swap(this.element, html, { swapStyle: "none" });
      this.show();
    } catch {
      this.fetches.work = false;
      this.tell("live:offline");
    }
  }

  pageFields() {
    const inputs = this.element.querySelectorAll("[data-live-field]");
    return Object.fromEntries([...inputs].map(({ name, value }) => [name, value]));
  }

  watch(socket) {
    this.socket = socket;
    this.awaitReply(3 * REPLY_MS);
  }

  open(wrapper) {
    this.wrapper = wrapper;
    // The server speaks first, unless it must be told what the page shows.
    if (this.unanswered || Object.keys(this.pageFields()).length) this.send(this.unanswered ?? {});
  }

  receive() {
    this.failures = 0;
    this.awaitsReply = false;
    this.after(HEARTBEAT_MS, () => this.send({}));
    this.element.dataset.connected = "";
    this.show();
  }

  show() {
    setText("connection", "");
    endUpdate();
  }

  close(code, wrapper) {
    if (code === GONE) return this.leave();
    clearTimeout(this.timer);
    delete this.element.dataset.connected;
    if (!RETRIED_BY_HTMX.includes(code)) setTimeout(wrapper.reconnect, retryDelay(this.failures));
    if (++this.failures > 1 && !this.fetches.work) setText("connection", "Reconnecting…");
    // Where a network blocks WebSockets, each failed try at one fetches the news.
    this.fetch(this.unanswered ?? {});
    this.tell("live:lost");
  }

  /** A dead socket takes minutes to close, so htmx is told at once, through the `onclose` that it set. */
  giveUp() {
    const tellHtmx = this.socket.onclose;
    this.socket.onclose = null;
    this.socket.close();
    tellHtmx({ code: DROPPED });
  }

  leave() {
    clearTimeout(this.timer);
    if (this.element.dataset.home) location.assign(this.element.dataset.home);
    else location.reload();
  }

  awaitReply(patience) {
    this.awaitsReply = true;
    this.after(patience, () => this.giveUp());
  }

  after(delay, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }

  tell(name) {
    this.element.dispatchEvent(new CustomEvent(name, { bubbles: true }));
  }
}

/** Jitter keeps a whole hall from knocking at the same instant. */
const retryDelay = (failures) => Math.min(500 * 2 ** failures, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);

let newestSocket;
htmx.createWebSocket = (address) => (newestSocket = new WebSocket(address));
htmx.config.wsReconnectDelay = retryDelay;

const connections = new Map([...document.querySelectorAll("[ws-connect]")].map((each) => [each, new Connection(each)]));

/** The connection of this element, or of the nearest one around it. */
export const connectionOf = (element) => connections.get(element.closest("[ws-connect]"));
