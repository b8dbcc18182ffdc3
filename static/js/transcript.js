// The transcript, as the room, the watcher's page and the replay all keep it.

const entries = () => [...document.getElementById("transcript").children];

export const lastSeen = () => entries().at(-1)?.dataset.number ?? 0;

export function scrollToLatest() {
  const scroller = document.getElementById("scroller");
  if (entries().length) scroller.scrollTop = scroller.scrollHeight;
}

// Two connections may both deliver an entry. Returns the latest entry's number.
export function dropRepeats() {
  let highest = 0;
  for (const entry of entries()) {
    if (Number(entry.dataset.number) <= highest) entry.remove();
    else highest = Number(entry.dataset.number);
  }
  return highest;
}
