// A student's phone stays on one page, with one socket, for the whole lecture. The server sends each
// new screen. A link to another of the class's pages, such as a review, also replaces only <main>.

import { connectionOf, forget, setText, tellUpdated } from "../base/live.js";

const main = document.getElementById("main");
const connection = connectionOf(main);
const addressesOf = (page, selector) => [...page.querySelectorAll(selector)].map((file) => file.src ?? file.href);
const SHEETS = "head link[rel=stylesheet]";
const SCRIPTS = "script[src]:not(#follow *)";
// The lobby or table, the practice table, and a match's result or review.
const STAYS_IN_PAGE = /^\/(join\/\w+\/(practice\/)?|matches\/\d+\/(review\/)?)$/;
const [SLOW_MS, PATIENCE_MS] = [500, 30000];
const ownSheets = addressesOf(document, SHEETS);
const ownScripts = addressesOf(document, SCRIPTS);
const withoutAnchor = (address) => address.split("#")[0];
let shownAddress = withoutAnchor(location.href);
let visiting = null;

/** Resolves when they have loaded, so that no page is seen without its styles. */
function addSheets(addresses) {
  const missing = addresses.filter((href) => !addressesOf(document, SHEETS).includes(href));
  const links = missing.map((href) => Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
  document.head.append(...links);
  return Promise.all(links.map((link) => new Promise((resolve) => (link.onload = link.onerror = resolve))));
}

function dress({ title, layout, sheets = [], top = 0 }) {
  document.title = title;
  document.body.className = layout;
  for (const link of document.querySelectorAll(SHEETS)) {
    if (![...ownSheets, ...sheets].includes(link.href)) link.remove();
  }
  shownAddress = withoutAnchor(location.href);
  window.scrollTo(0, top);
  // As after a page load, a screen reader and the Tab key start from the top.
  const heading = main.querySelector("h1") ?? main;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/** Whether it is a page of this seat that needs no other script or socket. */
function fits(page) {
  const sockets = [...page.querySelectorAll("[ws-connect]")].map((each) => each.getAttribute("ws-connect"));
  const hasScripts = addressesOf(page, SCRIPTS).every((address) => ownScripts.includes(address));
  return hasScripts && sockets.join() === document.body.getAttribute("ws-connect");
}

async function fetchPage(address, signal) {
  const response = await fetch(address, { signal });
  if (!response.ok || !response.headers.get("Content-Type").startsWith("text/html")) return null;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!fits(page)) return null;
  await addSheets(addressesOf(page, SHEETS));
  return { page, url: response.url + new URL(address).hash };
}

/** Resolves to the page, to null if it must be loaded whole, or to undefined if it did not come. */
async function fetchPatiently(address) {
  visiting?.abort();
  const own = (visiting = Object.assign(new AbortController(), { address }));
  const timers = [
    setTimeout(() => own.signal.aborted || setText("notice", "Loading…"), SLOW_MS),
    setTimeout(() => own.abort("timeout"), PATIENCE_MS),
  ];
  const found = await fetchPage(address, own.signal).catch(() => undefined);
  timers.forEach(clearTimeout);
  if (visiting !== own) return undefined;
  visiting = null;
  setText("notice", found === undefined ? "That page could not be loaded. Check your connection, and try again." : "");
  return found;
}

async function visit(address, { isNew }) {
  const found = await fetchPatiently(address);
  if (found === null) return isNew ? location.assign(address) : location.reload();
  if (!found) return;
  const { page, url } = found;
  const top = isNew ? 0 : (history.state?.top ?? 0);
  if (isNew) history.replaceState({ top: scrollY }, "");
  history[isNew && url !== location.href ? "pushState" : "replaceState"]({ top }, "", url);
  // By itself, that page would open a socket of its own.
  page.getElementById("follow")?.replaceWith(page.querySelector("[name=screen]"));
  htmx.swap(main, page.getElementById("main").innerHTML, { swapStyle: "innerHTML", ignoreTitle: true });
  forget(main);
  dress({ title: page.title, layout: page.body.className, sheets: addressesOf(page, SHEETS), top });
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  main.querySelectorAll("#table").forEach(tellUpdated);
  connection.unanswered = null;
  connection.send({});
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!isPlain || link?.origin !== location.origin || link.target || !STAYS_IN_PAGE.test(link.pathname)) return;
  if (link.hash && withoutAnchor(link.href) === shownAddress) return;
  event.preventDefault();
  // A second tap would only go to the back of the server's queue.
  if (visiting?.address !== link.href) visit(link.href, { isNew: true });
});

window.addEventListener("popstate", () => {
  if (withoutAnchor(location.href) !== shownAddress) visit(location.href, { isNew: false });
});

main.addEventListener("live:updated", ({ target }) => {
  if (target !== main) return;
  visiting?.abort();
  visiting = null;
  setText("notice", "");
  history.replaceState(null, "", document.body.dataset.home);
  document.querySelector(".class-header .account").textContent = main.dataset.name;
  connection.unanswered = null;
  dress(main.dataset);
});
