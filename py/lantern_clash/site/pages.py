"""The pages beside the game, and the script for a page around it. They load no Python."""

import json
import re

from lantern_clash.page.wire.host import FRAME
from lantern_clash.site import files
from lantern_clash.site.checkout import NPM, ROOT
from lantern_clash.site.files import Files

STATIC = ROOT / "static"
_FONTS = {"fraunces": 700, "nunito": 600}


def beside_the_game(language_script: str) -> Files:
    limits = {'"{{frame}}"': json.dumps(FRAME)}
    pages = {"embed.js": files.fill((STATIC / "embed.js").read_bytes(), limits)}
    for folder in "arcade", "board", "owner":
        pages |= files.under(folder, files.read(STATIC / folder))
    script = {"{{language script}}": language_script}
    pages["board/index.html"] = without_comments(files.fill(pages["board/index.html"], script))
    return pages | files.under("board", _from_the_game())


def without_comments(markup: bytes) -> bytes:
    return re.sub(rb"\s*<!--.*?-->", b"", markup, flags=re.DOTALL)


def _from_the_game() -> Files:
    """The palette, pictures and fonts of the board's page. The owner's page shares them."""
    paths = {"colours.css": STATIC / "css" / "intro" / "colours.css"}
    for picture in "intro.svg", "lantern.svg", "spark.svg":
        paths[picture] = STATIC / "art" / picture
    for font, weight in _FONTS.items():
        folder = NPM / "@fontsource" / font / "files"
        paths[f"{font}.woff2"] = folder / f"{font}-latin-{weight}-normal.woff2"
    return {name: path.read_bytes() for name, path in paths.items()}
