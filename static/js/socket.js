// Keeps htmx's socket alive. One that has gone quiet is as dead as one that has closed.

export function keepAlive(element, { pingSeconds, query = () => ({}), whileDown = () => {} }) {
  const silenceMs = (2 * pingSeconds + 2) * 1000;
  let socket, wrapper;
  let heardAt = Date.now(), pingedAt = Date.now(), triedAt = Date.now();
  let live = false;

  // htmx retries only after some closures, and backs off to a minute. The loop below does it all.
  htmx.config.wsReconnectDelay = () => 2 ** 31 - 1;
  htmx.createWebSocket = (url) => {
    socket?.close();
    triedAt = Date.now();
    socket = new WebSocket(`${url}?${new URLSearchParams(query())}`);
    return socket;
  };

  function setLive(value) {
    live = value;
    element.dataset.live = value;
    element.querySelector("#offline").hidden = value;
  }

  element.addEventListener("htmx:wsAfterMessage", (event) => {
    wrapper = event.detail.socketWrapper;
    heardAt = Date.now();
    setLive(true);
  });
  element.addEventListener("htmx:wsClose", (event) => {
    wrapper = event.detail.socketWrapper;
    if (event.detail.event.target === socket && element.isConnected) setLive(false);
  });

  const timer = setInterval(() => {
    const now = Date.now();
    if (!element.isConnected) return clearInterval(timer);
    // A hidden tab's timers are slow, so silence counts only once a ping has gone unanswered.
    if (live && pingedAt > heardAt && now - heardAt > silenceMs && now - pingedAt > 2000) setLive(false);
    // Any frame shows that the socket lives, but the server must hear from the page now and then.
    const dueAt = Math.min(Math.max(pingedAt, heardAt), pingedAt + 3000 * pingSeconds);
    if (live && now - dueAt >= pingSeconds * 1000) {
      pingedAt = now;
      socket.send('{"do": "ping"}');
    }
    const patienceMs = socket?.readyState === WebSocket.CLOSED ? 1000 + Math.random() * 2000 : 8000;
    if (!live && now - triedAt > patienceMs) {
      triedAt = now;
      wrapper?.reconnect();
      whileDown();
    }
  }, 500);

  return { isLive: () => live && socket.readyState === WebSocket.OPEN, close: () => socket?.close() };
}
