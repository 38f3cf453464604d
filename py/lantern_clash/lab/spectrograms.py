"""Draws every sound on one sheet, and prints its peak and its loudness.

Run `python -m lantern_clash.lab.spectrograms OUT.png` from a checkout.
"""

import argparse

import numpy as np

from lantern_clash.lab.rigs import recorder
from lantern_clash.lab.rigs.browser import chromium, served_game
from lantern_clash.lab.rigs.visitor import Visitor
from lantern_clash.page.sounds.parts import RATE

_HEIGHT, _RANGE = 170, 65  # Pixels, and the decibels from white to black.
_STYLE = """
body { display: flex; flex-wrap: wrap; gap: 8px; background: #171232; color: #ffe9b0 }
figure { margin: 0; font: 13px sans-serif }
"""
_DRAW = """([caption, width, heat]) => {
  const figure = document.body.appendChild(document.createElement("figure"));
  figure.innerHTML = `<canvas width=${width} height=${heat.length / width}></canvas><br>${caption}`;
  const pixels = [...heat].map((it) => 4 * (it.charCodeAt() - 48))
    .flatMap((it) => [1.6 * it, 2 * it - 200, Math.max(it / 2, 4 * it - 770), 255]);
  const picture = new ImageData(Uint8ClampedArray.from(pixels), width);
  figure.firstChild.getContext("2d").putImageData(picture, 0, 0);
}"""


def picture(name: str, samples: recorder.Samples) -> tuple[str, int, str]:
    """Its caption, its width, and a character for each pixel."""
    per_second = 100 if name.startswith("night") else 200
    power = recorder.spectrogram(samples, _HEIGHT, RATE // per_second)[::-1]
    heat = np.clip(10 * np.log10(power / power.max() + 1e-12) + _RANGE, 0, _RANGE) + 48
    return name, power.shape[1], heat.astype(np.uint8).tobytes().decode()


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw and measure every sound.")
    parser.add_argument("out", metavar="OUT.png", help="where to write the sheet")
    out = parser.parse_args().out
    with served_game() as server, chromium() as browser:
        visitor = Visitor(browser.new_page())
        visitor.open(server.url)
        sheet = browser.new_page(viewport={"width": 1640, "height": 1})
        sheet.set_content(f"<!doctype html><style>{_STYLE}</style>")
        print(f"| Sound | Peak | Loudness | Above {recorder.PHONE} Hz |\n|---|--:|--:|--:|")
        for name, samples in recorder.record_all(visitor).items():
            sheet.evaluate(_DRAW, list(picture(name, samples)))
            whole, phone = (recorder.loudness(samples, above) for above in (0, recorder.PHONE))
            print(f"| {name} | {recorder.peak(samples):.1f} | {whole:.1f} | {phone:.1f} |")
        sheet.screenshot(path=out, full_page=True)


if __name__ == "__main__":
    main()
