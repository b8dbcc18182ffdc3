import { keepAlive } from "./socket.js";

const page = document.getElementById("queue");
const connection = keepAlive(page, { pingSeconds: 2 });

page.addEventListener("htmx:wsAfterMessage", () => {
  const onward = document.getElementById("onward").dataset.go;
  if (onward) location.replace(onward);
});
// A page kept for the Back button must not hold a place in the queue.
addEventListener("pagehide", connection.close);
