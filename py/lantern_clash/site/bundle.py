"""Stage one of a build: all that does not depend on the owner's settings.

It needs the checkout and Node, so the wheel carries its result, the bundle, ready made.
"""

import html
import json
import re
from pathlib import Path
from urllib.parse import quote

from lantern_clash.path import reading
from lantern_clash.site import files, languages, licences, pages, runtime
from lantern_clash.site.checkout import NPM, ROOT, install_npm_packages, run_script
from lantern_clash.site.files import Files
from lantern_clash.site.howto import how_to_play
from lantern_clash.terminal import CommandError

READY_MADE = Path(__file__).with_name("ready-made")
STATIC = ROOT / "static"
# For stage two, which offers those that the owner has chosen. It is no part of the site.
LANGUAGES = "languages.json"
FONTS = {"Fraunces": 700, "Nunito": 600}


class Assets:
    """The files under assets/. Each is named after its content, so it can be cached for ever."""

    def __init__(self) -> None:
        self.files: Files = {}

    def add(self, name: str, content: bytes) -> str:
        stem, _, suffix = name.partition(".")
        hashed = f"{stem}-{files.digest({name: content})}.{suffix}"
        self.files[hashed] = content
        return hashed

    def add_folder(self, name: str, contents: Files) -> str:
        """For files that find each other by their own names."""
        hashed = f"{name}-{files.digest(contents)}"
        self.files |= files.under(hashed, contents)
        return hashed


def load() -> Files:
    return files.read(READY_MADE) if READY_MADE.exists() else assemble(runtime.game_sources())


def assemble(game: Files) -> Files:
    install_npm_packages()
    if faults := reading.sift(game["path/stops.toml"])[1]:  # Or the page would find them.
        raise CommandError("\n".join(["The Lantern Path's stops.toml is at fault.", *faults]))
    assets = Assets()
    # Only the intro's sheet blocks the first paint.
    first = assets.add("first.css", font_faces(assets) + _minified(*intro_sheets()))
    later = [assets.add("art.css", art()), assets.add("table.css", _minified(*table_sheets()))]
    manifest, icon = _manifest(assets)
    translations = list(languages.translations())
    spoken = languages.index(translations, assets.add, manifest)
    fonts = [*FONTS, *(each.font.parts[-3] for each in translations if each.font)]
    script = assets.add("language.js", _minified(STATIC / "language.js"))
    head = [
        "{{settings}}",
        f'<link rel="stylesheet" href="assets/{first}">',
        *_scripts(assets, game, later),
        *_app_links(icon, spoken["en"]["manifest"], json.loads(manifest)["theme_color"]),
        language_tag(script),
    ]
    page = {"{{head}}": "\n".join(head), "{{rules}}": how_to_play()}
    return {
        **files.under("assets", assets.files),
        **pages.beside_the_game(language_tag(script, "../")),
        LANGUAGES: json.dumps(spoken).encode(),
        "licences.txt": licences.text(fonts),
        licences.CHANGES: licences.changes(),
        "index.html": files.fill(markup(), page),
        **run_script("preview.mjs", {"picture.svg": (STATIC / "art" / "intro.svg").read_bytes()}),
        "sw.js": _worker(first, script),
    }


def language_tag(script: str, root: str = "") -> str:
    return f'<script src="{root}assets/{script}" data-languages="{{{{languages}}}}"></script>'


def _worker(sheet: str, script: str) -> bytes:
    """The offline page goes inside it. As a file it would fail its hash on hosts that edit HTML."""
    blanks = {"{{sheet}}": sheet, "{{language script}}": language_tag(script, "../")}
    page = files.fill((STATIC / "offline.html").read_bytes(), blanks).decode()
    return files.fill((STATIC / "sw.js").read_bytes(), {'"{{offline}}"': json.dumps(page)})


def markup() -> bytes:
    """index.html, with each file of static/html/ in the place that names it.

    One file may name another that comes later in the alphabet. Comments are left out.
    """
    paths = sorted((STATIC / "html").glob("[!.]*.html"))  # Not an editor's backups.
    parts = {f"{{{{{path.name}}}}}": path.read_bytes().decode() for path in paths}
    return pages.without_comments(files.fill((ROOT / "index.html").read_bytes(), parts))


def intro_sheets() -> list[Path]:
    return _sheets("intro")


def table_sheets() -> list[Path]:
    """Forced colours go last, to override the rest."""
    return [*_sheets("game"), STATIC / "css" / "forced-colours.css"]


def _sheets(folder: str) -> list[Path]:
    return sorted((STATIC / "css" / folder).rglob("[!.]*.css"))


def _minified(*paths: Path) -> bytes:
    """The files joined in order. Each is minified by itself, so that an error names its file."""
    sources = {f"{number:02}-{path.name}": path.read_bytes() for number, path in enumerate(paths)}
    return b"".join(run_script("minify.mjs", sources).values())


def _scripts(assets: Assets, game: Files, sheets: list[str]) -> list[str]:
    """Adds Python, and returns the tags that start it."""
    before = set(assets.files)
    pyodide = assets.add_folder("pyodide", runtime.pyodide())
    assets.add_folder("pyscript", runtime.pyscript())
    # PyScript looks for the interpreter from the page, but for [files] from the configuration.
    names = {"./pyodide.js": f"./assets/{pyodide}/pyodide.js"}
    for name, archive in runtime.game(game).items():
        names[f"./{name}"] = f"./{assets.add(name, archive)}"
    config = assets.add("pyscript.toml", files.fill((ROOT / "pyscript.toml").read_bytes(), names))
    main = assets.add("main.py", (STATIC / "main.py").read_bytes())

    needed = [*sheets, *(name for name in assets.files if name not in before)]
    sizes = html.escape(json.dumps({f"assets/{name}": len(assets.files[name]) for name in needed}))
    boot = assets.add("boot.js", _minified(STATIC / "boot.js"))
    return [
        f'<script defer src="assets/{boot}" data-files="{sizes}"></script>',
        f'<script type="py" src="assets/{main}" config="assets/{config}"></script>',
    ]


def _manifest(assets: Assets) -> tuple[bytes, str]:
    """Adds the icons of the installed game. Returns its manifest, and the icon for iOS."""
    drawing = {"icon.svg": (STATIC / "icon.svg").read_bytes()}
    pictures = drawing | run_script("icons.mjs", drawing)
    icons = {name: assets.add(name, picture) for name, picture in pictures.items()}
    return files.fill((STATIC / "manifest.json").read_bytes(), icons), icons["icon-192.png"]


def _app_links(icon: str, manifest: str, colour: str) -> list[str]:
    return [
        # Inline, as browsers ask for a page's icon again whenever they please.
        f'<link rel="icon" href="{_inline(STATIC / "icon.svg")}">',
        f'<link rel="apple-touch-icon" href="assets/{icon}">',
        # Unless told, browsers ask for a manifest without a private site's login.
        f'<link rel="manifest" href="assets/{manifest}" crossorigin="use-credentials">',
        f'<meta name="theme-color" content="{colour}">',
    ]


def font_faces(assets: Assets) -> bytes:
    faces = ""
    for family, weight in FONTS.items():
        name = family.lower()
        font = NPM / "@fontsource" / name / "files" / f"{name}-latin-{weight}-normal.woff2"
        url = assets.add(f"{name}.woff2", font.read_bytes())
        faces += (
            f'@font-face{{font-family:"{family}";font-weight:{weight};font-display:swap;'
            f'src:url({url}) format("woff2")}}\n'
        )
    return faces.encode()


def art() -> bytes:
    """Every picture inside one sheet, so that a card's first showing needs no request."""
    pictures = sorted((STATIC / "art").glob("*.svg"))
    rules = (f'.art-{path.stem}{{background-image:url("{_inline(path)}")}}\n' for path in pictures)
    return "".join(rules).encode()


def _inline(picture: Path) -> str:
    drawing = re.sub(r"\s+", " ", picture.read_text("utf-8"))
    return "data:image/svg+xml," + quote(drawing, safe=" /:=,;'()<>")
