// Keeps the buttons' labels in step with the chosen bet and the chosen discards.

const table = document.getElementById("table");
const byId = (id) => document.getElementById(id);

function describeChoice() {
  const amount = byId("amount");
  if (amount) {
    const allIn = amount.valueAsNumber === Number(amount.dataset.allIn) ? ", all in" : "";
    byId("raise-size").textContent = amount.validity.valid ? amount.valueAsNumber.toLocaleString("en") + allIn : "?";
  }
  if (byId("draw-count")) {
    const count = table.querySelectorAll(".pick :checked").length;
    byId("draw-count").textContent = count ? `swap ${count}` : "keep all five";
  }
}

table.addEventListener("input", describeChoice);
table.addEventListener("click", ({ target }) => {
  const preset = target.closest("[data-amount]");
  if (!preset) return;
  byId("amount").value = preset.dataset.amount;
  describeChoice();
});
