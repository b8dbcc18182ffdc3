// Adds up the deal in the controls, and copies another party's proposal into them.

const figure = (points) => points.toLocaleString("en-US", { maximumFractionDigits: 9 });
const pickers = (box) => [...box.querySelectorAll("select[name]")];

function preview() {
  const box = document.querySelector("[data-deal]");
  if (!box) return;
  const total = pickers(box).reduce((sum, picker) => sum + Number(picker.selectedOptions[0].dataset.points), 0);
  const spare = Number((total - Number(box.dataset.threshold)).toFixed(9));
  const shown = document.querySelector("[data-total]");
  shown.textContent = figure(total);
  shown.classList.toggle("loss", spare < 0);
  document.querySelector("[data-verdict]").textContent =
    spare ? `, ${figure(Math.abs(spare))} ${spare < 0 ? "below" : "above"} your threshold` : ", exactly your threshold";
}

// In the capture phase, so that the draft is saved with the copied options.
document.addEventListener("input", (event) => {
  const box = event.target.closest("[data-deal]"), copy = document.getElementById("copy");
  if (!box) return;
  if (event.target !== copy) {
    if (copy) copy.value = "";
  } else if (copy.value) {
    const options = copy.value.split(" ");
    pickers(box).forEach((picker, issue) => (picker.selectedIndex = Number(options[issue])));
  }
  preview();
}, true);
document.addEventListener("controls-drawn", preview);
preview();
