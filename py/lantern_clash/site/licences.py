"""licences.txt: the terms of everything that the site ships and that was not written here."""

import io
import json
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from lantern_clash.site import files
from lantern_clash.site.checkout import NPM, ROOT, SCRIPTS
from lantern_clash.site.runtime import PYODIDE, PYSCRIPT

# Pyodide's npm package has no notices, for itself or for the C that is compiled into its wasm.
# Libraries that site/trim/ removes are listed too, as scraps of them remain.
COPIED = ROOT / "static" / "licences"
# The MPL asks that whoever gets a changed Pyodide can get the source of the changes.
CHANGES = "pyodide-changes.zip"

PREFACE = """Lantern Clash includes the software and the fonts below.

Pyodide {version} is shipped with unused parts removed, and Python's standard library with a few
imports removed. It stays under the Mozilla Public License 2.0, below. Pyodide's source is at
https://github.com/pyodide/pyodide. The source of the changes is on this site, beside this file, in
{changes}. What remains of SQLite, XZ Utils and dlmalloc needs no notice."""


def changes() -> bytes:
    """site/trim/ and its script, in an archive that is the same at every build."""
    sources = files.under("trim", files.read(Path(__file__).with_name("trim")))
    sources["node/shake.mjs"] = (SCRIPTS / "shake.mjs").read_bytes()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, source in sources.items():
            archive.writestr(zipfile.ZipInfo(name), source)
    return packed.getvalue()


def text(font_families: Iterable[str]) -> bytes:
    notices = {path.stem: path.read_text("utf-8") for path in sorted(COPIED.glob("*.txt"))}
    notices["PyScript"] = _notice(PYSCRIPT)
    toml = PYSCRIPT / "src" / "3rd-party-licenses" / "toml.license.txt"
    notices["PyScript's TOML parser"] = toml.read_text("utf-8")
    for name in sorted(set(_dependencies(PYSCRIPT))):
        notices[f"{name}, inside PyScript"] = _notice(NPM / name)
    for family in font_families:
        notices[family] = _notice(NPM / "@fontsource" / family.lower())

    parts = [PREFACE.format(version=_about(PYODIDE, "version"), changes=CHANGES)]
    first_with: dict[str, str] = {}
    for title, notice in notices.items():
        first = first_with.setdefault(notice, title)
        terms = notice.strip() if first == title else f"The same terms as {first}."
        parts.append(f"{title}\n{'=' * 72}\n\n{terms}")
    return "\n\n\n".join(parts).encode()


def _dependencies(package: Path) -> Iterator[str]:
    for name in json.loads((package / "package.json").read_bytes()).get("dependencies", ()):
        yield name
        yield from _dependencies(NPM / name)


def _notice(package: Path) -> str:
    for path in package.glob("LICENSE*"):
        return path.read_text("utf-8")
    author, licence = _about(package, "author"), _about(package, "license")
    return f"By {author}, under the {licence} licence. The package has no notice of its own."


def _about(package: Path, key: str) -> object:
    return json.loads((package / "package.json").read_bytes())[key]
