// The example page's own controls, which show the messages that ../embed.js leaves to the host.
const byId = (id) => document.getElementById(id);
const frame = byId("game");

// A frame sandboxed without allow-same-origin has no origin: it is known by its window alone.
const opaque = frame.hasAttribute("sandbox") && !frame.sandbox.contains("allow-same-origin");
const gameOrigin = opaque ? "null" : new URL(frame.src).origin;

function send(type, details) {
  const message = { game: "lantern-clash", version: 1, type, ...details };
  frame.contentWindow.postMessage(message, opaque ? "*" : gameOrigin);
}

addEventListener("message", ({ source, origin, data }) => {
  if (source !== frame.contentWindow || origin !== gameOrigin) return;
  if (data?.game !== "lantern-clash" || data.version !== 1) return;
  switch (data.type) {
    case "ready":
      byId("controls").disabled = false;
      byId("news").textContent = "The game is ready.";
      break;
    case "started":
      byId("news").textContent = `A duel has begun against the ${data.temper} Moth.`;
      break;
    case "finished":
      byId("news").textContent = "The duel is over.";
  }
});

for (const button of document.querySelectorAll("[data-send]")) {
  button.onclick = () => send(button.dataset.send);
}
byId("mute").onchange = ({ target }) => send("mute", { muted: target.checked });
