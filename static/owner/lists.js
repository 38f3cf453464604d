// The waiting names, the posts and the blocked names, and the orders given from them.
// An order changes rows where they are, so that nothing moves under the pointer.
import { agrees, byId, enable, rowFor, task, write } from "./controls.js";
import { ask, give } from "./service.js";
import { TEXT } from "./text.js";

const PAGE_SIZE = 50;
const NEARLY_FULL = 0.7;

const radios = document.getElementsByName("names");
const verdicts = new Map(); // By name, those given since the page was opened.
let query = { find: "", skip: 0 };
let posts; // The latest answers of the service.
let status;

// A list whose rows stay until it is cleared. `makeRow` gives a row and a function to update it.
// That function is given the row's item, or nothing if the service no longer lists it.
function steadyList(id, keyOf, makeRow) {
  const updates = new Map();
  return {
    show(items, { clear, add = clear }) {
      if (clear) {
        updates.clear();
        byId(id).replaceChildren();
      }
      const listed = new Map(items.map((item) => [keyOf(item), item]));
      for (const [key, item] of listed) {
        if (!add || updates.has(key)) continue;
        const [row, update] = makeRow(item);
        byId(id).append(row);
        updates.set(key, update);
      }
      for (const [key, update] of updates) update(listed.get(key));
    },
  };
}

const waitingList = steadyList("waiting", (each) => each.name, waitingRow);
const postList = steadyList("entries", (entry) => entry.id, postRow);
const blockedList = steadyList("blocked", (name) => name, blockedRow);

// Asks the service again. Only the parts named in `anew` may change their height.
export async function look(anew = {}, wanted = query) {
  posts = await ask("", wanted);
  status = await ask("/status");
  query = wanted;
  // A page that became shorter would scroll.
  const main = document.querySelector("main");
  main.style.minHeight = `${innerHeight - main.getBoundingClientRect().top}px`;

  const { names, waiting, waiting_count, entries, capacity } = status;
  byId("fullness").hidden = !capacity;
  if (capacity) write(byId("fullness"), TEXT.fullness(entries, capacity));
  if (anew.warning) byId("warning").hidden = !capacity || entries < NEARLY_FULL * capacity;
  showSetting();
  write(byId("waiting-count"), String(waiting_count));
  if (anew.waiting) byId("queue").hidden = names !== "approved" && !waiting_count;
  waitingList.show(waiting, { clear: anew.waiting });
  postList.show(posts.entries, { clear: anew.posts });
  // It is last on the page, so it has room to grow.
  blockedList.show(posts.blocked, { clear: anew.posts, add: true });
  if (anew.posts) {
    byId("no-entries").hidden = posts.entries.length > 0;
    enable(byId("newer"), query.skip > 0);
    enable(byId("older"), posts.more);
  }
}

export const EVERYTHING = { warning: true, waiting: true, posts: true };

// Follows every change, even a failed one, since a look also repairs the store.
export async function thenLook(change, anew) {
  const sentence = await change.catch((trouble) => trouble.message);
  return look(anew).then(
    () => sentence,
    () => [sentence, TEXT.stale].flat(),
  );
}

// `done` is given the count of scores that the order touched, and returns what to say.
function order(what, done, anew) {
  const change = give(what).then(({ entries }) => done(entries));
  return thenLook(change, anew);
}

function showSetting() {
  for (const radio of radios) radio.checked = radio.value === status.names;
}

async function block(name) {
  const { lookalikes } = await ask("/lookalikes", { name });
  const choices = lookalikes.map((each) => {
    const row = rowFor("lookalike", each.name);
    write(row.querySelector(".small"), TEXT.scores(each.entries));
    return row;
  });
  if (choices.length && !(await agrees(TEXT.confirmBlock(name), TEXT.buttons.block, choices))) return;
  const ticked = lookalikes.filter((_, index) => choices[index].querySelector(":checked"));
  return order({ block: name, spare: ticked.map((each) => each.name) }, (count) => {
    if (byId("unwanted").value.trim() === name) byId("block").reset();
    return TEXT.blocked(name, count);
  });
}

function judge(verb, name) {
  return order({ [verb]: name }, () => {
    verdicts.set(name, verb);
    return TEXT[verb](name);
  });
}

function waitingRow({ name, shown_as }) {
  const row = rowFor("waiting-name", name);
  const buttons = row.querySelectorAll("button");
  const update = (waiting) => {
    const verdict = verdicts.get(name);
    const state = waiting ? TEXT.shownAs(shown_as) : TEXT.states[verdict ?? "gone"];
    write(row.querySelector(".state"), state);
    // The other button stays, to undo a slip.
    for (const button of buttons) enable(button, Boolean(waiting || verdict) && button.value !== verdict);
  };
  for (const button of buttons) button.onclick = task((verb) => judge(verb, name));
  return [row, update];
}

function postRow(entry) {
  const { id, name, sparks, temper, daily, posted } = entry;
  const row = rowFor("entry", name);
  const time = new Date(posted).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const details = TEXT.details(sparks, daily ? TEXT.daily(daily) : temper, time);
  write(row.querySelector(".details"), details);
  const [naming, removing, blocking] = row.querySelectorAll("button");
  const offer = (button, verb) => {
    button.value = verb;
    write(button.querySelector(".verb"), TEXT.buttons[verb]);
  };
  const update = (latest = entry) => {
    entry = latest;
    const { blocked, shown_as, typed } = entry;
    const removed = row.classList.contains("removed");
    const state = blocked ? TEXT.states.hidden : shown_as && TEXT.shownAs(shown_as);
    write(row.querySelector(".state"), removed ? TEXT.states.removed : state);
    offer(naming, shown_as ? "approve" : "decline");
    const canJudge = shown_as || (typed && status.names === "approved");
    naming.classList.toggle("absent", blocked || !canJudge);
    enable(naming, !removed);
    enable(removing, !removed);
    const isLookalike = blocked && !posts.blocked.some((each) => fold(each) === fold(name));
    offer(blocking, isLookalike ? "spare" : "block");
    enable(blocking, isLookalike || !blocked);
  };
  naming.onclick = task((verb) => judge(verb, name));
  removing.onclick = task(async () => {
    if (!(await agrees(TEXT.confirmRemoval(entry), TEXT.buttons.remove))) return;
    return order({ remove: id }, () => {
      row.classList.add("removed");
      update();
      return TEXT.removed(name);
    });
  });
  blocking.onclick = task((verb) =>
    verb === "spare" ? order({ spare: name }, () => TEXT.spared(name)) : block(name),
  );
  return [row, update];
}

// As the service folds names. By way of capitals, ß becomes ss.
const fold = (name) => name.normalize("NFKC").toUpperCase().toLowerCase();

function blockedRow(name) {
  const row = rowFor("blocked-name", name);
  const button = row.querySelector("button");
  const update = (blocked) => {
    write(row.querySelector(".state"), blocked ? "" : TEXT.states.unblocked);
    enable(button, Boolean(blocked));
  };
  button.onclick = task(() => order({ unblock: name }, (count) => TEXT.unblocked(name, count)));
  return [row, update];
}

const turnTo = (wanted) => look({ posts: true }, { ...query, ...wanted });

byId("search").onsubmit = task(() => turnTo({ find: byId("wanted").value.trim(), skip: 0 }));
byId("newer").onclick = task(() => turnTo({ skip: Math.max(0, query.skip - PAGE_SIZE) }));
// A removal has brought the older posts one place nearer.
byId("older").onclick = task(() =>
  turnTo({ skip: query.skip + byId("entries").querySelectorAll("li:not(.removed)").length }),
);
byId("refresh").onclick = task(() => look({ waiting: true, posts: true }));
byId("block").onsubmit = task(() => block(byId("unwanted").value.trim()));
for (const radio of radios) {
  radio.onchange = task(async () => {
    const saved = () => {
      status.names = radio.value;
      return TEXT.saved;
    };
    const sentence = await order({ names: radio.value }, saved, { waiting: true });
    showSetting();
    return sentence;
  });
}
