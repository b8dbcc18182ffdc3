// The steppers of a swap, and its running score. The server alone decides what is legal.

const ARROWS = { ArrowDown: "button:first-of-type", ArrowUp: "button:last-of-type" };

function most(field) {
  return Number(field.getAttribute("aria-valuemax"));
}

function count(field) {
  const text = field.value.trim();
  return /^(\d{1,3}(,\d{3})+|\d*)$/.test(text) ? Number(text.replaceAll(",", "")) : NaN;
}

function preview() {
  const shown = document.querySelector("[data-net]");
  if (!shown) return;
  let net = 0;
  for (const field of document.querySelectorAll(".count input")) {
    const amount = count(field) <= most(field) ? count(field) : NaN;
    if (!Number.isNaN(amount)) field.setAttribute("aria-valuenow", amount);
    net += amount * Number(field.dataset.sign);
  }
  const size = Math.abs(net);
  const sign = net < 0 ? "−" : net > 0 ? "+" : "";
  shown.textContent = Number.isNaN(net) ? "…" : `${sign}${size.toLocaleString("en-US")} unit${size === 1 ? "" : "s"}`;
  shown.classList.toggle("loss", net < 0);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest(".count [data-by]");
  if (!button) return;
  const field = button.parentElement.querySelector("input");
  field.value = Math.min(Math.max(0, (count(field) || 0) + Number(button.dataset.by)), most(field));
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

document.addEventListener("keydown", (event) => {
  if (!event.target.matches(".count input") || !(event.key in ARROWS)) return;
  event.preventDefault();
  event.target.parentElement.querySelector(ARROWS[event.key]).click();
});

document.addEventListener("input", preview);
document.addEventListener("controls-drawn", preview);
preview();
