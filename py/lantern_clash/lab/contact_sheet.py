"""Every picture on one sheet, at full size and as a thumbnail.

Run `python -m lantern_clash.lab.contact_sheet OUT.png` from a checkout.
"""

import argparse
import base64
from pathlib import Path
from xml.etree import ElementTree

from lantern_clash.lab.rigs.browser import chromium

STATIC = Path(__file__).resolve().parents[3] / "static"
SHEET_WIDTH = 1640
LARGEST_WIDTH = 600
STYLE = """
body { display: flex; flex-wrap: wrap; align-items: end; gap: 16px; margin: 16px;
       background: #171232; color: #ffe9b0; font: 14px sans-serif }
figure { margin: 0 }
img { margin: 0 4px 4px 0; vertical-align: bottom }
"""


def drawn_width(picture: Path) -> int:
    return int(ElementTree.parse(picture).getroot().attrib["viewBox"].split()[2])


def figure(picture: Path) -> str:
    full = min(drawn_width(picture), LARGEST_WIDTH)
    source = f"data:image/svg+xml;base64,{base64.b64encode(picture.read_bytes()).decode()}"
    images = "".join(f'<img src="{source}" width="{width}">' for width in (full, full // 4))
    return f"<figure>{images}<figcaption>{picture.stem}</figcaption></figure>"


def render(out: Path) -> None:
    pictures = sorted([*STATIC.glob("art/*.svg"), STATIC / "icon.svg"])
    pictures.sort(key=drawn_width)
    with chromium() as browser:
        page = browser.new_page(viewport={"width": SHEET_WIDTH, "height": 1})
        page.set_content(f"<!doctype html><style>{STYLE}</style>{''.join(map(figure, pictures))}")
        page.screenshot(path=out, full_page=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Render all the art on one contact sheet.")
    parser.add_argument("out", type=Path, metavar="OUT.png", help="where to write the sheet")
    render(parser.parse_args().out)


if __name__ == "__main__":
    main()
