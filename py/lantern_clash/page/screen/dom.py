"""The few things that every part of the screen needs from the browser."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any, TypeAlias

from pyscript import document, when, window
from pyscript.ffi import create_proxy

from lantern_clash.page.flow.messages import Message

Node: TypeAlias = Any
Event: TypeAlias = Any
Send = Callable[[Message], None]

root: Node = document.documentElement
reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
find: Callable[[str], Node] = document.querySelector
fixture = cache(find)  # For an element that is never replaced.
_parse_json = window.JSON.parse


def make(tag: str, classes: str = "", *children: Node | str) -> Node:
    node = document.createElement(tag)
    if classes:
        node.className = classes
    node.append(*children)
    return node


def from_html(html: str) -> Node:
    """A new element. It is parsed once and kept, so this is for the game's own few patterns."""
    return _parsed(html).cloneNode(True)


@cache
def _parsed(html: str) -> Node:
    holder = make("div")
    holder.innerHTML = html
    return holder.firstChild


def from_template(selector: str, value: object, **texts: str) -> Node:
    """A copy of a `<template>`. Its buttons carry the value, and each text fills a class."""
    node = find(selector).content.cloneNode(True)
    for button in node.querySelectorAll("[data-act]"):
        button.dataset.value = value
    for name, text in texts.items():
        node.querySelector(f".{name}").textContent = text
    return node


def row(*cells: Node | str) -> Node:
    return make("tr", "", *(make("td", "", cell) for cell in cells))


def announce(selector: str, text: str) -> None:
    """Fill a live region. A new node is spoken even if the words are the same as before."""
    fixture(selector).replaceChildren(*([make("span", "", text)] if text else []))


def focus(node: Node) -> None:
    """In a frame, neither take the keyboard from the host nor scroll its page."""
    if document.hasFocus() or not framed():
        node.focus(plain({"preventScroll": True}))


def framed() -> bool:
    return bool(window.parent != window.self)


def plain(value: object) -> Any:
    """A copy in JavaScript, which leaves no proxy behind to leak."""
    return _parse_json(json.dumps(value))


def listen(target: Node | str, kind: str, handler: Callable[[Event], object]) -> None:
    """For the life of the page. Capturing also hears events that do not bubble."""
    when(kind, target, capture=True)(handler)


def when_cards_move(handler: Callable[[], None]) -> None:
    """They do when their zones change size: the window did, or some words took more room."""
    observer = window.ResizeObserver.new(create_proxy(lambda *_: handler()))
    for selector in "#table", "#near-field":
        observer.observe(find(selector))


async def frame_painted() -> None:
    await window.Promise.new(window.requestAnimationFrame)  # Python wakes in a later task.


def meta(name: str) -> str:
    """A setting that the build wrote into the page."""
    node = find(f"meta[name={name}]")
    return str(node.content) if node else ""


class Task:
    """At most one coroutine at a time: a new one cancels the last, so stale work cannot land."""

    def __init__(self) -> None:
        self._task: asyncio.Task[None] | None = None

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        self.stop()
        self._task = asyncio.ensure_future(work)
        # Asking for the result puts a failure on the console now, not when it is collected.
        self._task.add_done_callback(lambda task: task.cancelled() or task.result())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
