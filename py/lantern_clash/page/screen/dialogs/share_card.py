"""Paints a duel's picture card. It is a canvas, so what the player sees is what is sent."""

import re

from pyscript import window

from lantern_clash import phrases
from lantern_clash.page.model.book import Result
from lantern_clash.page.model.marks import Mark, marks
from lantern_clash.page.model.play import positions
from lantern_clash.page.screen import dom
from lantern_clash.page.text import sharing as text
from lantern_clash.page.text import verdict
from lantern_clash.page.views import ending

_SIDE = 900
_WIDEST = 820  # Of a line of words or marks.
_LARGEST_MARK = 84
_KEY_GAP = 84  # Between two names in the key, with a mark in it.

# A colour, and an outline in a square of 24. The outline alone tells them apart.
_MARKS: dict[Mark, tuple[str, str]] = {
    "light taken": ("gold", "M9 0h6v3H9zM9 4h6c9 2 9 14 0 16H9C0 18 0 6 9 4zM9 21h6v3H9z"),
    "felled": ("leaf", "M12 1Q13 11 23 12Q13 13 12 23Q11 13 1 12Q11 11 12 1z"),
    "light lost": ("lilac", "M12 2A10 10 0 1 0 22 14A8 8 0 0 1 12 2z"),
    "quiet": ("heather", "M12 9a3 3 0 0 0 0 6a3 3 0 0 0 0-6z"),
}


async def paint(result: Result) -> None:
    record = result.record
    duel, pen = positions(record)[-1], dom.find("#share-card").getContext("2d")
    pen.direction = "rtl" if phrases.current().rtl else "ltr"
    pen.fillStyle = _colour("night")
    pen.fillRect(0, 0, _SIDE, _SIDE)
    _write(pen, verdict.heading(duel), 535, "700 64px Fraunces", "gold")
    _write(pen, text.figures(duel), 605, "700 48px Fraunces", "paper")
    _paint_marks(pen, list(marks(record)), 690)
    _paint_key(pen, 782)
    _write(pen, text.title(record), 862, "600 36px Nunito", "cream")
    picture = _picture(f"art-{ending.picture(result)}")
    await picture.decode()
    pen.drawImage(picture, 0, 0, _SIDE, _SIDE / 2)


def _paint_marks(pen: dom.Node, row: list[Mark], y: float) -> None:
    step = min(_LARGEST_MARK, _WIDEST / len(row))
    first = (_SIDE - step * (len(row) - 1)) / 2
    pen.fillStyle = _colour("plum")
    pen.fillRect(0, y - 52, _SIDE, 104)
    for index, mark in enumerate(row):
        _paint_mark(pen, mark, _across(first + index * step), y, step * 0.88)


def _paint_key(pen: dom.Node, y: float) -> None:
    """A dot needs no explaining."""
    pen.font, pen.textAlign = "600 32px Nunito, Local, sans-serif", "start"
    names = {mark: name() for mark, name in text.MARK_NAMES.items() if mark != "quiet"}
    widths = [pen.measureText(name).width for name in names.values()]
    gaps = _KEY_GAP * len(widths)
    squeeze = min(1, (_SIDE - gaps) / sum(widths))  # For a language of longer words.
    x = (_SIDE - gaps - squeeze * sum(widths)) / 2
    for (mark, name), width in zip(names.items(), widths, strict=True):
        _paint_mark(pen, mark, _across(x + 36), y, 32)
        pen.fillStyle = _colour("lilac")
        pen.fillText(name, _across(x + 62), y + 11, squeeze * width)
        x += squeeze * width + _KEY_GAP


def _across(x: float) -> float:
    """From the side where a line begins."""
    return _SIDE - x if phrases.current().rtl else x


def _paint_mark(pen: dom.Node, mark: Mark, x: float, y: float, size: float) -> None:
    colour, outline = _MARKS[mark]
    pen.fillStyle = _colour(colour)
    pen.setTransform(size / 24, 0, 0, size / 24, x - size / 2, y - size / 2)
    pen.fill(window.Path2D.new(outline))
    pen.resetTransform()


def _write(pen: dom.Node, words: str, y: float, font: str, colour: str) -> None:
    pen.font, pen.fillStyle, pen.textAlign = f"{font}, Local, sans-serif", _colour(colour), "center"
    pen.fillText(words, _SIDE / 2, y, _WIDEST)


def _colour(name: str) -> str:
    return str(window.getComputedStyle(dom.root).getPropertyValue(f"--{name}"))


def _picture(name: str) -> dom.Node:
    """Taken from the stylesheet that holds all the art, so it needs no request."""
    holder, picture = dom.find("#share-art"), window.Image.new()
    holder.className = name
    [address] = re.findall(r'url\("(.*)"\)', window.getComputedStyle(holder).backgroundImage)
    # Some browsers draw an SVG on a canvas only if it states its size.
    picture.src = address.replace("<svg ", f"<svg width='{_SIDE}' height='{_SIDE // 2}' ", 1)
    return picture
