// A result or review that was loaded whole shares its history with the page that phone.js kept.
// The browser's Back button then changes only the address.

const shown = location.pathname;

window.addEventListener("popstate", () => location.pathname === shown || location.reload());
