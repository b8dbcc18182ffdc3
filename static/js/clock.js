// Counts down to the server's deadline, by the server's time.

let skewMs = 0;

export function setServerTime(milliseconds) {
  skewMs = milliseconds - Date.now();
  tick();
}

function tick() {
  const clock = document.querySelector("[data-deadline]");
  if (!clock) return;
  const left = Math.max(0, Math.ceil((clock.dataset.deadline - Date.now() - skewMs) / 1000));
  clock.textContent = inWords(left);
  clock.classList.toggle("urgent", left <= 15);
}

function inWords(seconds) {
  const days = Math.floor(seconds / 86400);
  if (days >= 2) return `${days} days`;
  const two = (number) => String(number).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const lead = minutes >= 60 ? `${Math.floor(minutes / 60)}:${two(minutes % 60)}` : minutes;
  return `${lead}:${two(seconds % 60)}`;
}

setInterval(tick, 250);
