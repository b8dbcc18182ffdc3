// Redraws the mediator's card when one of its notes reaches the transcript.

const transcript = document.querySelector("#room #transcript");
const latestNote = () => [...transcript.querySelectorAll(".mediator-entry")].at(-1)?.dataset.number;

if (transcript) {
  let known = latestNote();
  new MutationObserver(() => {
    if (known === latestNote()) return;
    known = latestNote();
    htmx.trigger(document.body, "mediator-news");
  }).observe(transcript, { childList: true });

  document.getElementById("mediation").addEventListener("htmx:afterSettle", (event) => {
    const isTyping = document.activeElement.matches("textarea, input[type=text]");
    if (!isTyping) event.currentTarget.querySelector(".asking")?.scrollIntoView({ block: "nearest" });
  });
}
