// Cuts a page out of the boards that Python published. See stores/blobs/published.py.
const ATTEMPTS = 5;

// Null for any request but a well-formed query, so that Python answers it.
export async function publishedPage(request, blobs, { index, config }) {
  const url = new URL(request.url);
  const { page = "1", ...query } = Object.fromEntries(url.searchParams);
  const { name, title } = boardFor(query, index);
  const isRead = ["GET", "HEAD"].includes(request.method) && url.pathname === "/api/scores";
  if (!isRead || !title || !/^[1-9][0-9]{0,8}$/.test(page)) return null;

  const boards = await newestBoards(blobs);
  // A deploy may have changed the setting since they were published.
  if ((boards.names === "approved") !== (config.names === "approved")) return null;
  const board = boards[name];
  const rows = board && dayOf(Date.now()) <= board.until ? board.rows : [];
  const skip = (page - 1) * index.pageSize;
  const entries = rows
    .slice(skip, skip + index.pageSize)
    .map(([name, sparks], above) => ({ rank: skip + above + 1, name, sparks }));
  return { board: title, page: Number(page), more: rows.length > skip + index.pageSize, entries };
}

function boardFor(query, index) {
  if (!("daily" in query)) {
    const { temper, period } = { ...index.defaults, ...query };
    return { name: `${temper}/${period}`, title: index.titles[`${temper}/${period}`] };
  }
  const { daily } = query;
  const isDay = /^[1-9]/.test(daily) && dayOf(daily) === daily;
  if (!isDay || "temper" in query || "period" in query) return {};
  return { name: `daily/${daily}`, title: index.dailyTitle.replace("{day}", daily) };
}

function dayOf(time) {
  return new Date(time).toJSON()?.slice(0, 10);
}

async function newestBoards(blobs) {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const [newest] = (await blobs.list("boards/")).filter((key) => /\/\d+$/.test(key)).sort();
    const text = newest ? await blobs.get(newest) : "{}";
    if (text) return JSON.parse(text); // Otherwise newer boards replaced these a moment ago.
  }
  throw new Error("The boards were replaced faster than they could be read.");
}
