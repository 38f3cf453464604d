"""How many bytes a host that compresses with brotli sends.

Run with `python -m lantern_clash.lab.bench.sizes`.
"""

import re

from lantern_clash.lab.rigs.static_host import in_brotli
from lantern_clash.site import bundle, runtime
from lantern_clash.site.build import finish
from lantern_clash.site.config import SiteConfig
from lantern_clash.site.files import Files

FIRST_VISIT, BEFORE_THE_INTRO, AFTER_A_CHANGE = 4_500_000, 60_000, 200_000


def sent(site: Files) -> int:
    return sum(len(in_brotli(name, content)) for name, content in site.items())


def first_visit(site: Files) -> Files:
    """The page, its service worker, and all that the worker keeps."""
    kept = re.findall(r'"(assets/.+?)"', site["sw.js"].decode())
    return {name: site[name] for name in ("index.html", "sw.js", *kept)}


def before_the_intro(site: Files) -> Files:
    """The page, the sheets that block its first paint, and the script that works its buttons."""
    tags = r'<(?:link rel="stylesheet" href|script defer src)="(.+?)"'
    linked = re.findall(tags, site["index.html"].decode())
    return {name: site[name] for name in ("index.html", *linked)}


def update(old: Files, new: Files) -> Files:
    return {name: content for name, content in first_visit(new).items() if old.get(name) != content}


def with_changed_game_code() -> Files:
    """The site after an edit that also imports a standard module which the game did not."""
    sources = runtime.game_sources()
    sources["page/screen/app.py"] += b"\nimport colorsys\n"
    return finish(bundle.assemble(sources), SiteConfig())


def main() -> None:
    site = finish(bundle.load(), SiteConfig())
    changed = update(site, with_changed_game_code())
    print("| Sent | Measured | Target |\n|---|---|---|")
    print(
        f"| On a first visit | {sent(first_visit(site)) / 1e6:.2f} MB | ≤ {FIRST_VISIT / 1e6} MB |"
    )
    for label, part, target in (
        ("Before the intro is readable", before_the_intro(site), BEFORE_THE_INTRO),
        ("Again after a change to game code", changed, AFTER_A_CHANGE),
    ):
        print(f"| {label} | {sent(part) / 1e3:.0f} kB | ≤ {target // 1000} kB |")

    print("\n| File | On disk | Sent |\n|---|---|---|")
    rows = ((sent({name: body}), len(body), name) for name, body in first_visit(site).items())
    for compressed, size, name in sorted(rows, reverse=True):
        if compressed >= 10_000:
            plain = re.sub(r"^.*/|-\w{8,12}(?=\.)", "", name)
            print(f"| `{plain}` | {size / 1e3:,.0f} kB | {compressed / 1e3:,.0f} kB |")


if __name__ == "__main__":
    main()
