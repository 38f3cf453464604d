// What must work before Python does: the dialogs, the download, a failed start, offline play.
// A classic script, as a module would not run from file:// to say what is wrong.
"use strict";
(() => {
  const PATIENCE_SECONDS = 30;

  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const files = Object.entries(JSON.parse(document.currentScript.dataset.files)).map(
    ([path, size]) => ({ url: new URL(path, location).href, name: path.split("/").pop(), size }),
  );
  // The game's own archives are not needed until Python has started, so they download while it does.
  const late = files.filter((file) => /^(?!stdlib).*\.zip\.gzip$/.test(file.name));
  const sizeOf = (some) => some.reduce((sum, file) => sum + file.size, 0);
  const total = sizeOf(files) - sizeOf(late);
  // A retry goes past the browser's cache, which may hold the very file that was damaged.
  const cache = history.state?.retry ? "reload" : "default";
  const { fetch } = window;
  const instantiateStreaming = window.WebAssembly?.instantiateStreaming;
  let arrived = 0;
  let watchdog;

  // It can be told again, in another language.
  const problem = (english, blanks) => Object.assign(new Error(english), { told: () => words.say(english, blanks) });

  document.addEventListener("click", ({ target }) => {
    if (target.closest(".update button")) location.reload();
    if (!["loading", "failed"].includes(root.dataset.phase)) return; // From then on, Python listens.
    target.closest("[data-closes]")?.closest("dialog").close();
    const dialog = byId(target.closest("[data-opens]")?.dataset.opens);
    if (dialog && !dialog.open) dialog.showModal();
    if (target.closest("#begin") && root.dataset.phase === "loading") root.dataset.begin = "";
    if (target.closest("#retry")) {
      if (location.protocol !== "file:") history.replaceState({ retry: true }, "");
      location.reload();
    }
  });

  // The language comes first, so that a slow line is not shared while the page is still blank.
  words.ready.then(start).then(keepOffline, fail);

  async function start() {
    if (location.protocol === "file:") {
      // No language can be fetched from a disk either.
      throw new Error(
        "The game cannot run straight from a disk. Put its folder on a web server, " +
          "or run “python3 -m http.server” in it.",
      );
    }
    if (!window.WebAssembly) {
      throw problem(
        "It needs WebAssembly, which is switched off in this browser. " +
          "Lockdown Mode and some strict security settings do that; they can be lifted for one site.",
      );
    }
    if (!window.DecompressionStream) throw problem("This browser is too old: it cannot unpack the download.");
    if (history.state?.retry) history.replaceState(null, "");
    inEachLanguage(() => advance(0));
    standInForIndexedDB();

    try {
      await new Promise(runPython);
    } finally {
      clearTimeout(watchdog);
    }
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }

  // Left alone, PyScript and Pyodide fetch their files one after another, show no progress, and
  // wait for ever on a bad one. So they are fetched together here, and handed over when asked for.
  function runPython(resolve, reject) {
    const watch = (promise) => (promise.catch(reject), promise);
    const named = (pattern) => files.filter((file) => pattern.test(file.name));

    const [wasm] = named(/\.wasm\.gzip$/);
    const compiled = watch(compile(wasm)); // First, as it is the largest.
    const sheets = named(/\.css$/).map((file) => watch(link(file, "stylesheet")));
    // The game is playable in a fallback font.
    const fonts = Promise.allSettled(Array.from(document.fonts, (font) => font.load()));
    const modules = named(/\.js$/).map((file) => watch(link(file, "modulepreload")));
    let fetchLate;
    const pythonStarts = new Promise((resolve) => (fetchLate = resolve));
    const bodies = new Map(named(/\.(zip\.gzip|json|py|toml)$/).map((file) => {
      const body = late.includes(file) ? pythonStarts.then(() => readWhole(file)) : readWhole(file);
      return [file.url, watch(body)];
    }));

    // A host or an extension may have put scripts in the page. Their calls and errors are their own.
    const ourWasm = new Response();
    window.fetch = async (url, ...rest) => {
      const { href } = new URL(url, location);
      if (href === wasm.url) return ourWasm;
      return bodies.has(href) ? new Response(await bodies.get(href)) : fetch(url, ...rest);
    };
    WebAssembly.instantiateStreaming = async (source, imports) => {
      if ((await source) !== ourWasm) return instantiateStreaming(source, imports);
      const module = await compiled;
      fetchLate();
      return { module, instance: await watch(WebAssembly.instantiate(module, imports)) };
    };
    const isOurs = (error) => files.some((file) => String(error?.stack).includes(file.url));

    const starting = new AbortController();
    const listen = (type, listener) => addEventListener(type, listener, { signal: starting.signal });
    listen("unhandledrejection", ({ reason }) => isOurs(reason) && reject(pythonError(reason)));
    listen("py:done", () => resolve(starting.abort()));

    // PyScript also sets up for MicroPython, and would load every plugin for that.
    const config = document.body.appendChild(document.createElement("mpy-config"));
    config.setAttribute("src", named(/\.toml$/)[0].url);

    watch(import(named(/^core\.js$/)[0].url).then(({ hooks, stdlib }) => {
      // This hook is for workers only, and PyScript would eval it, which the CSP forbids.
      hooks.worker.onBeforeRunAsync.clear();
      hooks.main.onReady.add(({ interpreter, io }) => {
        useCompiledPyScript(interpreter, stdlib);
        io.stderr = (error) => (error instanceof Error ? reject(pythonError(error)) : console.error(error));
        return Promise.all([...sheets, ...modules, fonts]);
      });
    }, () => Promise.all(modules).then(() => Promise.reject(problem("{file} could not be loaded.", { file: "PyScript" })))));
  }

  // Before main.py, PyScript runs `stdlib`, which writes out the source of its Python package and
  // imports it. The build has compiled that package already.
  function useCompiledPyScript(interpreter, stdlib) {
    const { runPythonAsync } = interpreter;
    interpreter.runPythonAsync = (code, ...rest) => {
      interpreter.runPythonAsync = runPythonAsync;
      if (!code.includes(stdlib.trim())) throw new Error("PyScript has changed how it installs its package.");
      return runPythonAsync(code.replace(stdlib.trim(), "import pyscript"), ...rest);
    };
  }

  function link(file, rel) {
    const element = Object.assign(document.createElement("link"), { rel, href: file.url });
    // Without modulepreload, the module is simply fetched when it is imported.
    if (!element.relList.supports(rel)) return Promise.resolve(advance(file.size));
    return new Promise((resolve, reject) => {
      element.onload = () => resolve(advance(file.size));
      element.onerror = () => reject(problem("{file} could not be downloaded.", { file: file.name }));
      document.head.append(element);
    });
  }

  async function request(file) {
    const response = await fetch(file.url, { cache }).catch(() => {
      throw problem("{file} could not be downloaded. The network is down, or something blocks it.", { file: file.name });
    });
    const { ok, status } = response;
    if (!ok) throw problem("The server answered {status} for {file}.", { status, file: file.name });
    return response;
  }

  // The file's bytes as they arrive, counted for the progress bar.
  function counted(response, file) {
    const reader = response.body.getReader();
    let size = 0;
    return new ReadableStream({
      async pull(stream) {
        const { value } = await reader.read().catch(() => ({}));
        if (value) {
          size += value.length;
          advance(value.length);
          stream.enqueue(value);
        } else if (size === file.size) {
          stream.close();
        } else {
          const blanks = { file: file.name };
          file.fault = size < file.size ? problem("{file} arrived cut short.", blanks) : problem("{file} arrived damaged.", blanks);
          stream.error(file.fault);
        }
      },
    });
  }

  // Gives the file's content to `use` as a stream. A broken download explains any failure best.
  async function download(file, use, failure = (blanks) => problem("{file} arrived damaged: {error}", blanks)) {
    let body = counted(await request(file), file);
    if (file.name.endsWith(".gzip")) body = body.pipeThrough(new DecompressionStream("gzip"));
    return use(body).catch((error) => {
      throw file.fault ?? failure({ file: file.name, error: error.message });
    });
  }

  function readWhole(file) {
    return download(file, (body) => new Response(body).arrayBuffer());
  }

  function compile(file) {
    const headers = { "Content-Type": "application/wasm" };
    const failure = (blanks) => problem("This browser could not compile {file}: {error}", blanks);
    return download(file, (body) => WebAssembly.compileStreaming(new Response(body, { headers })), failure);
  }

  function pythonError(error) {
    console.error(error);
    const lastLine = String(error?.message ?? error).trim().split("\n").pop();
    return problem("Its code stopped with an error: {error}", { error: lastLine });
  }

  function advance(bytes) {
    arrived += bytes;
    if (root.dataset.phase !== "loading") return;
    Object.assign(byId("progress"), { max: total, value: arrived });
    const percent = Math.floor((100 * arrived) / total);
    const text = arrived < total ? words.say("Lighting the lanterns… {percent}%", { percent }) : words.say("Shuffling the cards…");
    if (byId("loading-text").textContent !== text) byId("loading-text").textContent = text;
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
      const blanks = { n: PATIENCE_SECONDS };
      if (arrived < sizeOf(files)) fail(problem("The download has stood still for {n} seconds.", blanks));
      else fail(problem("It has been starting for {n} seconds.", blanks));
    }, PATIENCE_SECONDS * 1000);
  }

  function fail(error) {
    root.dataset.phase = "failed";
    inEachLanguage(() => (byId("failure-cause").textContent = error.told?.() ?? error.message));
  }

  // Now, and again whenever the language changes.
  function inEachLanguage(write) {
    write();
    addEventListener("lantern-clash:language", write);
  }

  // PyScript never starts where IndexedDB is denied. It would only keep packages there, and the
  // game has none, so it is always given a database that is empty.
  function standInForIndexedDB() {
    const answer = (result) => {
      const request = { result };
      queueMicrotask(() => request.onsuccess({ target: request }));
      return request;
    };
    const store = { getAllKeys: () => answer([]) };
    const database = { transaction: () => ({ objectStore: () => store }), close() {} };
    Object.defineProperty(window, "indexedDB", { configurable: true, value: { open: () => answer(database) } });
  }

  // Runs once the game is up, so that the worker's copies come from the browser's cache.
  async function keepOffline() {
    const lines = document.querySelectorAll(".offline");
    const version = document.querySelector("meta[name=version]").content;
    const ask = (worker) => {
      worker?.addEventListener("statechange", () => ask(worker), { once: true });
      if (worker?.state === "activated") worker.postMessage(words.code); // Is all of that kept?
    };
    try {
      navigator.serviceWorker.onmessage = ({ data, source }) => {
        if (source.scriptURL !== new URL("sw.js", location).href) return;
        root.dataset.offline = "ready";
        lines.forEach((line) => (line.textContent = words.say("Ready to play offline.")));
        if (data !== version) root.dataset.update = "ready"; // The stylesheet offers it between duels.
      };
      const registration = await navigator.serviceWorker
        .register("sw.js")
        .catch(() => navigator.serviceWorker.getRegistration());
      registration.onupdatefound = () => ask(registration.installing);
      inEachLanguage(() => {
        delete root.dataset.offline;
        lines.forEach((line) => line.replaceChildren());
        [registration.active, registration.waiting, registration.installing].forEach(ask);
      });
    } catch {
      // No service worker here, as in a sandboxed frame. The game plays on, and promises nothing.
    }
  }
})();
