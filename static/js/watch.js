// A spectator's page, which only listens.

import { setServerTime } from "./clock.js";
import { keepAlive } from "./socket.js";
import { dropRepeats, lastSeen, scrollToLatest } from "./transcript.js";

const page = document.getElementById("watch");
let lastEntry;

function settle() {
  if (!page.isConnected) return;
  setServerTime(Number(document.getElementById("pulse").dataset.now));
  const highest = dropRepeats();
  if (highest !== lastEntry) scrollToLatest();
  lastEntry = highest;
}

keepAlive(page, { pingSeconds: 5, query: () => ({ seen: lastSeen() }) });
page.addEventListener("htmx:wsAfterMessage", settle);
settle();
