// Shows the board that the address names: ?temper=dusk&period=week&page=1, or ?daily=2027-01-31.
const PATIENCE_MS = 20_000;

const main = document.querySelector("main");
const form = document.forms.choices;
const byId = (id) => document.getElementById(id);
let page = 1;
let loading = new AbortController();

// The reader's own calendar day, as in the game.
function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toJSON().slice(0, 10);
}

function readAddress() {
  const asked = new URLSearchParams(location.search);
  // A form ignores a value that it does not offer, so a mistyped address shows the default board.
  form.temper.value = asked.get("temper");
  form.period.value = asked.has("daily") ? "daily" : asked.get("period");
  form.daily.value = asked.get("daily");
  form.daily.value ||= today();
  page = /^[1-9]\d{0,8}$/.test(asked.get("page")) ? Number(asked.get("page")) : 1;
}

function chosenQuery() {
  const { temper, period, daily } = Object.fromEntries(new FormData(form));
  return period === "daily" ? { daily: daily || today(), page } : { temper, period, page };
}

async function load() {
  const query = chosenQuery();
  byId("day").hidden = !query.daily;
  byId("tempers").hidden = Boolean(query.daily);
  // Replaced and not pushed, so that in a frame the host's Back button still leaves the page.
  history.replaceState(null, "", `?${new URLSearchParams(query)}`);

  loading.abort(); // A slow answer must not cover a later one.
  const request = (loading = new AbortController());
  const timer = setTimeout(() => request.abort(), PATIENCE_MS);
  setState("loading");
  const outcome = await fetchBoard(query, request.signal);
  clearTimeout(timer);
  if (request === loading) draw(outcome);
}

async function fetchBoard(query, signal) {
  const url = new URL(main.dataset.scores, location);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  try {
    const response = await fetch(url, { signal, credentials: "omit" });
    if (response.status === 404) return { state: "absent" };
    const { board, entries, more, error } = await response.json();
    if (!response.ok) return { state: error ? "refused" : "failed", error };
    if (entries.length) return { state: "shown", board, rows: entries.map(row), more };
    return { state: page === 1 ? "empty" : "past-the-end", board };
  } catch {
    return { state: navigator.onLine ? "failed" : "offline" };
  }
}

function draw({ state, board = "", rows = [], more = false, error = "" }) {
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

function row({ rank, name, sparks }) {
  const line = document.createElement("tr");
  line.dataset.rank = rank;
  line.insertCell().textContent = rank;
  // As text, never as HTML: a name is whatever a player typed.
  const nickname = line.insertCell().appendChild(document.createElement("bdi"));
  nickname.textContent = name;
  nickname.setAttribute("translate", "no");
  line.insertCell().textContent = sparks;
  return line;
}

function turnWith(button, nextPage) {
  button.onclick = () => {
    if (button.getAttribute("aria-disabled") === "true" || main.dataset.state === "loading") return;
    page = nextPage();
    load();
  };
}

turnWith(byId("previous"), () => (main.dataset.state === "past-the-end" ? 1 : page - 1));
turnWith(byId("next"), () => page + 1);
byId("retry").onclick = load;
form.onsubmit = (event) => event.preventDefault();
form.onchange = () => {
  page = 1;
  load();
};
if (top !== self) {
  document.documentElement.classList.add("framed");
  byId("play").target = "_blank";
}
readAddress();
load();
