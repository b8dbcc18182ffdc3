// Ties an amount's field to its slider and its preview. The server alone decides what is legal.

const UNITS = { "": 1, k: 1e3, m: 1e6 };

function read(text, whole) {
  const found = /^\$?(\d{1,3}(?:,\d{3})+|\d*)(\.\d*)?([km%]?)$/.exec(text.toLowerCase().replace(/\s/g, ""));
  if (!found || /^\$?[1-9]\d{0,2}\.\d{3}$/.test(text.trim())) return NaN;
  const number = parseFloat(found[1].replaceAll(",", "") + (found[2] ?? ""));
  return number * (found[3] === "%" ? whole / 100 : UNITS[found[3]]);
}

function money(amount, unit) {
  if (Number.isNaN(amount)) return "";
  const cents = Math.round(Math.abs(amount) * 100);
  const digits = cents % 100 ? 2 : 0;
  const figure = (cents / 100).toLocaleString("en-US", { minimumFractionDigits: digits });
  return `${amount < 0 ? "−" : ""}${unit ? `${figure} ${unit}` : `$${figure}`}`;
}

function parts(box) {
  return [box.querySelector("[role=spinbutton]"), box.querySelector("[type=range]")];
}

export function preview(box) {
  const [field, slider] = parts(box);
  const whole = Number(box.dataset.whole);
  let amount = read(field.value, whole);
  if (amount > whole) amount = NaN;
  if (!Number.isNaN(amount)) {
    slider.value = amount;
    field.setAttribute("aria-valuenow", amount);
  }
  box.classList.toggle("unread", Number.isNaN(amount));
  const pay = Number(box.dataset.base) + Number(box.dataset.slope) * amount;
  const shown = box.querySelector("[data-pays]");
  shown.textContent = money(pay, box.dataset.unit);
  shown.classList.toggle("loss", pay < 0);
  const rest = box.querySelector("[data-rest]");
  if (rest) rest.textContent = money(whole - amount, box.dataset.unit);
}

// In the capture phase, so that other listeners find the field already up to date.
document.addEventListener("input", (event) => {
  const box = event.target.closest("[data-amount]");
  if (!box) return;
  const [field, slider] = parts(box);
  if (event.target === slider) field.value = slider.value;
  preview(box);
}, true);

document.addEventListener("keydown", (event) => {
  const box = event.target.closest("[data-amount]");
  if (!box || event.target.type === "range" || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
  event.preventDefault();
  const [, slider] = parts(box);
  if (event.key === "ArrowUp") slider.stepUp();
  else slider.stepDown();
  slider.dispatchEvent(new Event("input", { bubbles: true }));
});
