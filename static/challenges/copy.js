// A page on a plain-http address has no clipboard. There, the link is selected for copying by hand.

const link = document.getElementById("link");
const button = document.getElementById("copy");

link?.addEventListener("focus", () => link.select());
if (button && navigator.clipboard) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    link.focus();
    await navigator.clipboard.writeText(link.value);
    button.textContent = "Copied";
  });
}
