"""The pages beside the game. They load no Python."""

from lantern_clash.site import files
from lantern_clash.site.checkout import ROOT
from lantern_clash.site.files import Files


def beside_the_game() -> Files:
    return files.under("arcade", files.read(ROOT / "static" / "arcade"))
