// Shows the chosen partner's commitments, and what the ticked ones would change.

const opened = new Set();

function signed(amount) {
  const rounded = Math.round(amount * 100) / 100;
  const sign = rounded > 0 ? "+" : rounded < 0 ? "−" : "";
  return sign + Math.abs(rounded).toLocaleString("en-US");
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function points(amount) {
  const shown = element("b", signed(amount));
  shown.className = { "+": "gain", "−": "loss" }[shown.textContent[0]] ?? "nil";
  return shown;
}

const steps = (goal, ticked) => goal.missing.filter((name) => ticked.includes(name)).length;

function change(goal, ticked, player) {
  const count = steps(goal, ticked);
  return goal.values[player] * (goal.whole ? Number(count === goal.missing.length) : count / goal.size);
}

function draw() {
  const proposal = document.getElementById("proposal");
  if (!proposal) return;
  const picker = document.getElementById("partner"), form = picker.form;
  const goals = JSON.parse(proposal.dataset.goals), me = proposal.dataset.me, partner = picker.value;
  const total = (ticked, player) => goals.reduce((sum, goal) => sum + change(goal, ticked, player), 0);
  const gains = (after, before) => {
    const gain = (player) => points(total(after, player) - total(before, player));
    const theirs = partner === me ? [] : [`, ${picker.selectedOptions[0].text} `, gain(partner)];
    return ["you ", gain(me), ...theirs];
  };

  for (const side of form.querySelectorAll(".pledges")) {
    side.hidden = ![me, partner].includes(side.dataset.owner);
    const isFull = side.querySelectorAll(":checked").length >= Number(proposal.dataset.most);
    for (const box of side.querySelectorAll("input")) box.disabled = isFull && !box.checked;
  }
  const boxes = [...form.querySelectorAll(".pledges:not([hidden]) input")];
  const ticked = boxes.filter((box) => box.checked).map((box) => box.name);
  for (const box of boxes) {
    const others = ticked.filter((name) => name !== box.name), including = [...others, box.name];
    const later = goals
      .filter((goal) => goal.whole && goal.values[me] && goal.missing.includes(box.name) && !change(goal, including, me))
      .flatMap((goal) => [`; a step to “${goal.name}” (`, points(goal.values[me]), ")"]);
    box.labels[0].querySelector("[data-hint]").replaceChildren(...gains(including, others), ...later);
  }

  const effect = form.querySelector(".effect");
  effect.hidden = false;
  effect.querySelector("p").replaceChildren(
    ...(ticked.length ? ["Points at once: ", ...gains(ticked, [])] : ["Tick commitments to see what they would change."]));
  const moved = goals.filter((goal) => goal.values[me] && steps(goal, ticked));
  effect.querySelector("ul").replaceChildren(...moved.map((goal) => {
    const done = goal.size - goal.missing.length + steps(goal, ticked), now = change(goal, ticked, me);
    const later = now ? "" : `, ${signed(goal.values[me])} once complete`;
    return element("li", element("span", `${goal.name}: ${done} of ${goal.size}${later}`), points(now));
  }));
  document.getElementById("send").textContent = partner === me ? "Commit" : "Send offer";
}

document.addEventListener("controls-drawn", draw);
document.addEventListener("input", (event) => event.target.closest("#move") && draw());
draw();

// The goals are drawn anew after every deal, and those that were open should stay so.
document.addEventListener("toggle", ({ target }) => {
  if (target.dataset.keep) opened[target.open ? "add" : "delete"](target.dataset.keep);
}, true);
const board = document.getElementById("board");
if (board) {
  new MutationObserver(() => {
    for (const each of board.querySelectorAll("[data-keep]")) each.open = opened.has(each.dataset.keep);
  }).observe(board, { childList: true });
}
