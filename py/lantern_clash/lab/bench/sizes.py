"""How many bytes a host sends, with brotli and with no compression.

Run with `python -m lantern_clash.lab.bench.sizes`.
"""

import re
import sys

from lantern_clash.lab.rigs.static_host import in_brotli
from lantern_clash.site import bundle, languages, runtime
from lantern_clash.site.build import finish
from lantern_clash.site.config import SiteConfig
from lantern_clash.site.files import Files
from lantern_clash.terminal import run

FIRST_VISIT, FIRST_VISIT_UNCOMPRESSED = 3_150_000, 4_350_000
BEFORE_THE_INTRO, AFTER_A_CHANGE = 60_000, 150_000


def sent(site: Files) -> int:
    return sum(len(in_brotli(name, content)) for name, content in site.items())


def on_disk(site: Files) -> int:
    return sum(map(len, site.values()))


def first_visit(site: Files) -> Files:
    """The page, its service worker, and all that the worker keeps."""
    kept = re.findall(r'"([^"]+)": "sha256-', site["sw.js"].decode())
    return {name: site[name] for name in ("index.html", "sw.js", *kept)}


def before_the_intro(site: Files) -> Files:
    """The page, all that blocks its first paint, and the script that works its buttons."""
    tags = r'<(?:link rel="stylesheet" href|script(?: defer)? src)="(.+?)"'
    linked = re.findall(tags, site["index.html"].decode())
    return {name: site[name] for name in ("index.html", *linked)}


def update(old: Files, new: Files) -> Files:
    return {name: content for name, content in first_visit(new).items() if old.get(name) != content}


def with_changed_game_code() -> Files:
    """The site after the costliest one-line edit: a new standard import, in the largest archive."""
    sources = runtime.game_sources()
    archives = runtime.game(sources)
    packages = {name: held for name, held in runtime.archives().items() if held != "imports"}
    largest = packages[max(packages, key=lambda name: len(archives[name]))]
    sources["/".join([*largest.split(".")[1:], "__init__.py"])] += b"\nimport colorsys\n"
    return finish(bundle.assemble(sources), SiteConfig())


def main() -> None:
    site = finish(bundle.load(), SiteConfig())
    first, changed = first_visit(site), update(site, with_changed_game_code())
    print("| Sent | Measured | Target |\n|---|--:|--:|")
    for label, size, target in (
        ("On a first visit, in brotli", sent(first), FIRST_VISIT),
        ("On a first visit, uncompressed", on_disk(first), FIRST_VISIT_UNCOMPRESSED),
        ("Before the intro is readable", sent(before_the_intro(site)), BEFORE_THE_INTRO),
        ("Again after a change to game code", sent(changed), AFTER_A_CHANGE),
    ):
        print(f"| {label} | {size / 1e3:,.0f} kB | ≤ {target / 1e3:,.0f} kB |")

    for code in map(languages.code_of, languages.paths()):
        own = {name: site[name] for name in site if re.match(rf"assets/{code}-", name)}
        print(f"| Also in `{code}`, in brotli | {sent(own) / 1e3:,.0f} kB | |")

    print("\n| File | On disk | In brotli |\n|---|--:|--:|")
    rows = ((sent({name: body}), len(body), name) for name, body in first.items())
    for compressed, size, name in sorted(rows, reverse=True):
        if compressed >= 10_000:
            plain = re.sub(r"^.*/|-\w{8,12}(?=\.)", "", name)
            print(f"| `{plain}` | {size / 1e3:,.0f} kB | {compressed / 1e3:,.0f} kB |")


if __name__ == "__main__":
    sys.exit(run(main))
