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
  const two = (number) => String(number).padStart(2, "0");
  const minutes = Math.floor(left / 60);
  const lead = minutes >= 60 ? `${Math.floor(minutes / 60)}:${two(minutes % 60)}` : minutes;
  clock.textContent = `${lead}:${two(left % 60)}`;
  clock.classList.toggle("urgent", left <= 15);
}

setInterval(tick, 250);
