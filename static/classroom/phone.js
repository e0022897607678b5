// A student's phone stays on one page, with one socket, for the whole lecture. The server sends each
// new screen. A link to another of the class's pages, such as a review, also replaces only <main>.

import { connectionOf, forget, setText, tellUpdated } from "../base/live.js";

const main = document.getElementById("main");
const connection = connectionOf(main);
const addressesOf = (page, selector) => [...page.querySelectorAll(selector)].map((file) => file.src ?? file.href);
const SHEETS = "head link[rel=stylesheet]";
const ownSheets = addressesOf(document, SHEETS);
const ownScripts = addressesOf(document, "script[src]");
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

function dress({ title, layout, sheets = [] }) {
  document.title = title;
  document.body.className = layout;
  for (const link of document.querySelectorAll(SHEETS)) {
    if (![...ownSheets, ...sheets].includes(link.href)) link.remove();
  }
  shownAddress = withoutAnchor(location.href);
  window.scrollTo(0, 0);
  // As after a page load, a screen reader and the Tab key start from the top.
  const heading = main.querySelector("h1") ?? main;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/** Whether it is a page of this seat that needs no other script or socket. */
function fits(page) {
  const sockets = [...page.querySelectorAll("[ws-connect]")].map((each) => each.getAttribute("ws-connect"));
  const hasScripts = addressesOf(page, "script[src]").every((address) => ownScripts.includes(address));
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

async function visit(address, { isNew }) {
  visiting?.abort();
  const { signal } = (visiting = new AbortController());
  const found = await fetchPage(address, signal).catch(() => null);
  if (signal.aborted) return;
  if (!found) return isNew ? location.assign(address) : location.reload();
  const { page, url } = found;
  history[isNew && url !== location.href ? "pushState" : "replaceState"](null, "", url);
  // By itself, that page would open a socket of its own.
  page.getElementById("follow")?.replaceWith(page.querySelector("[name=screen]"));
  htmx.swap(main, page.getElementById("main").innerHTML, { swapStyle: "innerHTML", ignoreTitle: true });
  forget(main);
  setText("notice", "");
  dress({ title: page.title, layout: page.body.className, sheets: addressesOf(page, SHEETS) });
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  main.querySelectorAll("#table").forEach(tellUpdated);
  connection.unanswered = null;
  connection.send({});
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!isPlain || link?.origin !== location.origin || link.target) return;
  if (link.hash && withoutAnchor(link.href) === shownAddress) return;
  event.preventDefault();
  visit(link.href, { isNew: true });
});

window.addEventListener("popstate", () => {
  if (withoutAnchor(location.href) !== shownAddress) visit(location.href, { isNew: false });
});

main.addEventListener("live:updated", ({ target }) => {
  if (target !== main) return;
  visiting?.abort();
  history.replaceState(null, "", document.body.dataset.home);
  document.querySelector(".class-header .account").textContent = main.dataset.name;
  connection.unanswered = null;
  dress(main.dataset);
});
