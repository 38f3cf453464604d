// Presses, the status line and the dialog.
import { Trouble } from "./service.js";
import { TEXT } from "./text.js";

export const byId = (id) => document.getElementById(id);
export const write = (node, sentence) => node.replaceChildren(...[sentence ?? []].flat());
export const say = (sentence) => write(byId("news"), sentence);
// Unlike a disabled button, it keeps the keyboard's place.
export const enable = (button, enabled) => button.setAttribute("aria-disabled", !enabled);

// The second click of a double click does nothing, even on what the first has put there.
addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || !event.target.closest("a, button, input, label")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

byId("news").onclick = () => say(); // On a phone it may cover a button.

let earlierTasks = Promise.resolve();

// Makes a listener that does its work after that of earlier presses, and says what it returns.
export function task(work) {
  return (event) => {
    event.preventDefault();
    const control = event.currentTarget;
    if (control.matches(".pressed, [aria-disabled=true]")) return;
    control.classList.add("pressed");
    const { value } = control; // As it was pressed: an earlier task may change what it offers.
    earlierTasks = earlierTasks.then(async () => {
      say(TEXT.working);
      try {
        say(await work(value));
      } catch (error) {
        say(error instanceof Trouble ? error.message : TEXT.unreachable);
      }
      control.classList.remove("pressed");
    });
  };
}

// A row from a template, with the name in each place for one.
export function rowFor(template, name) {
  const row = byId(template).content.firstElementChild.cloneNode(true);
  // As text: a name is whatever a player typed.
  for (const place of row.querySelectorAll("[translate=no]")) place.textContent = name;
  return row;
}

export function agrees(question, verb, choices = []) {
  const dialog = byId("dialog");
  say();
  write(byId("question"), question);
  write(byId("choices"), choices);
  write(byId("yes"), verb);
  dialog.returnValue = "";
  byId("yes").onclick = () => dialog.close("yes");
  byId("no").onclick = () => dialog.close();
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}
