// Shows the board that the address names: ?temper=dusk&period=week&page=1, or ?daily=2027-01-31.
// A link from the game adds the player's row, as it last stood: #rank=122&sparks=40&name=Pell.
const PATIENCE_MS = 20_000;
const PAGE_SIZE = 10;
const MOST_LOOKS = 25; // For one row, as the service limits how often it is asked.
const NO_ENGLISH = ""; // Named, as the extractor warns of an empty sentence.

const main = document.querySelector("main");
const form = document.forms.choices;
const byId = (id) => document.getElementById(id);
let page = 1;
let loading = new AbortController();
let own = history.state; // The player's row. It is kept out of the address, which may be passed on.
let seek = null; // What finds the page to open on, until that is found or the reader chooses one.

// The reader's own calendar day, as in the game.
function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toJSON().slice(0, 10);
}

function readAddress() {
  const asked = new URLSearchParams(location.search);
  choose(asked);
  const row = new URLSearchParams(location.hash.slice(1));
  if (row.has("name")) {
    const [rank, sparks] = [row.get("rank"), row.get("sparks")].map(Number);
    own = { board: boardOf(chosenQuery()), names: row.getAll("name"), rank, sparks };
    seek = ownPage;
  } else if (!["temper", "period", "daily", "page"].some((name) => asked.has(name))) {
    seek = boardWithRows;
  }
}

function choose(asked) {
  // A form ignores a value that it does not offer, so a mistyped address shows the default board.
  form.temper.value = asked.get("temper");
  form.period.value = asked.has("daily") ? "daily" : asked.get("period");
  form.daily.value = asked.get("daily") ?? form.daily.value;
  form.daily.value ||= today();
  page = /^[1-9]\d{0,8}$/.test(asked.get("page")) ? Number(asked.get("page")) : 1;
}

function chosenQuery() {
  const { temper, period, daily } = Object.fromEntries(new FormData(form));
  return period === "daily" ? { daily: daily || today(), page } : { temper, period, page };
}

const boardOf = ({ daily, temper, period }) => daily ?? `${temper} ${period}`;
const isOwn = (query, { name }) => own?.board === boardOf(query) && own.names.includes(name);

async function boardWithRows(read) {
  const tempers = (period) => ["dusk", "drowsy", "midnight"].map((temper) => ({ temper, period }));
  let first;
  for (const board of [...tempers("week"), { daily: today() }, ...tempers("all")]) {
    const outcome = await read({ ...board, page: 1 });
    if (outcome.state !== "empty") return outcome;
    first ??= outcome;
  }
  return first;
}

// The row may have moved far, as when its week has ended. So this looks at its old page, then finds
// where its Sparks end, in strides that grow and then halve, and goes back through the equal ones.
async function ownPage(read) {
  const query = chosenQuery();
  const seen = new Map();
  let [low, high] = [0, Infinity]; // The last page known to begin with enough Sparks, and the first not.
  let next = own.rank >= 1 && own.rank < 1e9 ? Math.ceil(own.rank / PAGE_SIZE) : 1;
  for (let stride = 1; next > 0 && seen.size < MOST_LOOKS; stride *= 4) {
    const outcome = await read({ ...query, page: next });
    if (!outcome.entries || outcome.entries.some((entry) => isOwn(query, entry))) return outcome;
    seen.set(next, outcome);
    if (outcome.entries[0]?.sparks >= own.sparks) low = Math.max(low, next);
    else high = Math.min(high, next);
    if (outcome.state === "shown" && !outcome.more) high = Math.min(high, next + 1);
    next = Math.min(low + stride, Math.floor((low + high) / 2));
    if (high - low > 1) continue;
    while (seen.get(next)?.entries[0]?.sparks <= own.sparks) next -= 1;
    if (seen.has(next)) break;
  }
  return seen.get(low || 1) ?? read({ ...query, page: 1 });
}

async function load() {
  loading.abort(); // A slow answer must not cover a later one.
  const request = (loading = new AbortController());
  const read = (query) => fetchBoard(query, request);
  drawChoice();
  setState("loading");
  const outcome = await (seek ? seek(read) : read(chosenQuery()));
  if (request !== loading) return;
  draw(outcome);
  if (!seek || !outcome.entries) return;
  seek = null;
  drawChoice();
  document.querySelector("[aria-current]")?.focus();
}

async function fetchBoard(query, request) {
  const url = new URL(main.dataset.scores, location);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  const timer = setTimeout(() => request.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url, { signal: request.signal });
    if (response.status === 404) return { state: "absent" };
    const { board, title, entries, more, error, reason } = await response.json();
    if (!response.ok) return { state: error ? "refused" : "failed", error: reworded(reason) || error };
    const rows = entries.map((entry) => row(entry, isOwn(query, entry)));
    const state = rows.length ? "shown" : query.page === 1 ? "empty" : "past-the-end";
    return { state, query, board: reworded(title) || board, entries, rows, more };
  } catch {
    return { state: navigator.onLine ? "failed" : "offline" };
  } finally {
    clearTimeout(timer);
  }
}

// Empty in English, and if the service gives no code or one that the language cannot say.
function reworded(sentence) {
  try {
    const blanks = { ...sentence.values };
    blanks.temper &&= [...form.temper].find(({ value }) => value === blanks.temper).labels[0].textContent;
    blanks.day &&= words.date(blanks.day);
    return words.say(NO_ENGLISH, blanks, sentence.code);
  } catch {
    return "";
  }
}

function drawChoice() {
  const query = chosenQuery();
  byId("day").hidden = !query.daily;
  byId("tempers").hidden = Boolean(query.daily);
  const lang = new URLSearchParams(location.search).get("lang");
  if (lang) query.lang = lang;
  // Replaced and not pushed, so that in a frame the host's Back button still leaves the page.
  if (!seek) history.replaceState(own, "", `?${new URLSearchParams(query)}`);
}

function draw({ state, query, board = "", rows = [], more = false, error = "" }) {
  if (seek && query) choose(new URLSearchParams(query));
  byId("title").textContent = board;
  byId("reason").textContent = error;
  byId("rows").replaceChildren(...rows);
  // Not `disabled`, which would drop the keyboard's focus on the last page.
  byId("previous").setAttribute("aria-disabled", page === 1);
  byId("next").setAttribute("aria-disabled", !more);
  setState(state);
}

function setState(state) {
  main.dataset.state = state;
  for (const part of document.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").includes(state);
  }
}

function row({ rank, name, sparks }, marked) {
  const line = document.createElement("tr");
  line.dataset.rank = rank;
  line.insertCell().textContent = rank;
  // As text, never as HTML: a name is whatever a player typed.
  const nickname = line.insertCell().appendChild(document.createElement("bdi"));
  nickname.textContent = name;
  nickname.setAttribute("translate", "no");
  line.insertCell().textContent = sparks;
  if (marked) {
    line.setAttribute("aria-current", "true");
    line.tabIndex = -1;
    nickname.after(byId("you").content.cloneNode(true));
  }
  return line;
}

function turnWith(button, nextPage) {
  button.onclick = () => {
    if (button.getAttribute("aria-disabled") === "true" || main.dataset.state === "loading") return;
    [page, seek] = [nextPage(), null];
    load();
  };
}

turnWith(byId("previous"), () => (main.dataset.state === "past-the-end" ? 1 : page - 1));
turnWith(byId("next"), () => page + 1);
byId("retry").onclick = load;
form.onsubmit = (event) => event.preventDefault();
form.onchange = () => {
  [page, seek] = [1, null];
  load();
};
if (top !== self) {
  document.documentElement.classList.add("framed");
  byId("play").target = "_blank";
}
readAddress();
words.ready.then(load);
