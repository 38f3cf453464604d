"""Every colour in the style sheets comes from the palette."""

import re

from lantern_clash.site.checkout import ROOT

SHEETS = {path.name: path.read_text("utf-8") for path in (ROOT / "static/css").rglob("*.css")}
RAW_COLOUR = re.compile(r"#[0-9a-f]{3,8}\b(?=[^{}]*;)|\b(?:rgb|hsl)a?\(", re.IGNORECASE)


def test_only_the_palette_spells_out_colours():
    assert [name for name, sheet in SHEETS.items() if RAW_COLOUR.search(sheet)] == ["colours.css"]
