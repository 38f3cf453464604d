"""The site for `lantern-clash dev`: the source as it is saved, on stock PyScript and Pyodide."""

import html
import io
import json
import subprocess
import sys
import zipfile
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from lantern_clash.site import bundle, files, headers, languages, pages, runtime
from lantern_clash.site.build import with_settings
from lantern_clash.site.bundle import STATIC
from lantern_clash.site.checkout import NPM, ROOT
from lantern_clash.site.config import SiteConfig
from lantern_clash.site.files import Files
from lantern_clash.site.howto import how_to_play
from lantern_clash.terminal import CommandError

WATCHED = ".py", ".css", ".html", ".svg", ".js", ".bin", ".toml", ".po"


def create_app(settings: SiteConfig) -> Starlette:
    assets = bundle.Assets()
    head = _add_npm_packages(assets)
    fixed = files.under("assets", assets.files)

    @lru_cache(maxsize=1)
    def site(version: str) -> Files:
        return fixed | with_settings(_sources(head, version), settings, version)

    latest = fixed

    async def answer(request: Request) -> Response:
        nonlocal latest
        name = request.path_params["name"]
        if name == "version":
            return PlainTextResponse(_version())
        if not name or name.endswith("/"):
            name += "index.html"
        if name.endswith(".html"):  # A page's other files are then of the same version.
            version = _version()
            try:
                latest = site(version)
            except (CommandError, OSError, UnicodeError) as error:
                return HTMLResponse(f"{_reloader(version)}<pre>{html.escape(str(error))}</pre>")
        if f"{name}/index.html" in latest:
            return RedirectResponse(f"/{name}/")
        if name not in latest:
            return PlainTextResponse("Not Found", 404)
        caching = {"Cache-Control": "max-age=31536000, immutable" if name in fixed else "no-store"}
        return Response(latest[name], headers=caching, media_type=headers.content_type(name))

    return Starlette(routes=[Route("/{name:path}", answer)])


def _add_npm_packages(assets: bundle.Assets) -> list[str]:
    """Adds Python and the fonts as npm has them, and returns the tags that use them."""
    pyodide = assets.add_folder("pyodide", files.read(NPM / "pyodide"))
    pyscript = assets.add_folder("pyscript", files.read(NPM / "@pyscript" / "core" / "dist"))
    fonts = assets.add("fonts.css", bundle.font_faces(assets))
    # PyScript unpacks the archive, so the page gets plain files for one request.
    config = {"interpreter": f"./assets/{pyodide}/pyodide.mjs", "files": {"./game.zip": "./*"}}
    return [
        f'<link rel="stylesheet" href="assets/{fonts}">',
        f'<script type="module" src="assets/{pyscript}/core.js"></script>',
        f'<script type="py" src="main.py" config="{html.escape(json.dumps(config))}"></script>',
    ]


def _sources(python: list[str], version: str) -> Files:
    def named(paths: list[Path]) -> Files:
        return {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}

    sheets = named(bundle.intro_sheets()) | {"art.css": bundle.art()} | named(bundle.table_sheets())
    assets = bundle.Assets()
    manifest = (STATIC / "manifest.json").read_bytes()
    spoken = languages.index(languages.translations(), assets.add, manifest)
    for language in spoken.values():
        language.pop("draft", None)  # So that its translator can see it.
    script = assets.add("language.js", (STATIC / "language.js").read_bytes())
    head = [
        "{{settings}}",
        '<link rel="icon" href="icon.svg">',
        *(f'<link rel="stylesheet" href="{name}">' for name in sheets),
        bundle.language_tag(script),
        _reloader(version),
        *python,
    ]
    page = {"{{head}}": "\n".join(head), "{{rules}}": _fresh_rules()}
    return {
        **sheets,
        **named([STATIC / "icon.svg", STATIC / "main.py"]),
        **files.under("assets", assets.files),
        **pages.beside_the_game(bundle.language_tag(script, "../")),
        bundle.LANGUAGES: json.dumps(spoken).encode(),
        "index.html": files.fill(bundle.markup(), page),
        "game.zip": _zipped(files.under("lantern_clash", runtime.game_sources())),
        "sw.js": (STATIC / "dev" / "no-worker.js").read_bytes(),
    }


def _reloader(version: str) -> str:
    """Inline, so that it also runs in the page that says why the site could not be made."""
    script = (STATIC / "dev" / "reload.js").read_text("utf-8")
    return f'<script data-version="{version}">{script}</script>'


def _fresh_rules() -> str:
    """How to play, from a new process: this one has the cards as they were when it started."""
    code = f"from {how_to_play.__module__} import how_to_play; print(how_to_play())"
    command = sys.executable, "-X", "utf8", "-S", "-c", code
    done = subprocess.run(command, cwd=ROOT / "py", capture_output=True, encoding="utf-8")
    return f"<pre>{html.escape(done.stderr)}</pre>" if done.returncode else done.stdout


def _zipped(contents: Files) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, content in contents.items():
            zipped.writestr(name, content)
    return archive.getvalue()


def _version() -> str:
    """Changes when a source file is saved, added, moved or removed."""
    stamps = {}
    for path in ROOT / "index.html", *STATIC.rglob("[!.]*"), *(ROOT / "py").rglob("[!.]*"):
        if path.suffix in WATCHED:
            with suppress(FileNotFoundError):  # An editor may be replacing it.
                status = path.stat()
                stamps[str(path)] = f"{status.st_mtime_ns} {status.st_size}".encode()
    return files.digest(stamps)
