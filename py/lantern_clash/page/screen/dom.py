"""The few things that every part of the screen needs from the browser."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any, ParamSpec, Protocol, TypeAlias

import js
from pyodide.ffi import create_proxy

Node: TypeAlias = Any
Event: TypeAlias = Any
P = ParamSpec("P")


class Send(Protocol):
    """Hands an action to the flow."""

    def __call__(self, action: str, *arguments: object) -> None: ...


root: Node = js.document.documentElement


@cache
def find(selector: str) -> Node:
    """An element of index.html. They last as long as the page, so each is looked up once."""
    return js.document.querySelector(selector)


def make(tag: str, classes: str = "", *children: Node | str) -> Node:
    node = js.document.createElement(tag)
    if classes:
        node.className = classes
    node.append(*children)
    return node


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


_written: dict[str, str] = {}


def _is_news(selector: str, text: str) -> bool:
    is_news = _written.get(selector) != text
    _written[selector] = text
    return is_news


def write(selector: str, text: object) -> None:
    if _is_news(selector, str(text)):
        find(selector).textContent = str(text)


def report(selector: str, text: str) -> None:
    """Keep a live region up to date. It is spoken when its words change."""
    if _is_news(selector, text):
        announce(selector, text)


def when_changed(draw: Callable[P, None]) -> Callable[P, None]:
    """Skips a call whose arguments equal those of the last."""
    last: object = None

    def draw_if_changed(*arguments: P.args, **named: P.kwargs) -> None:
        nonlocal last
        if last != (arguments, named):
            last = arguments, named
            draw(*arguments, **named)

    return draw_if_changed


def announce(selector: str, text: str) -> None:
    """Fill a live region. A new node is spoken even if the words are the same as before."""
    find(selector).replaceChildren(*([make("span", "", text)] if text else []))


def show(selector: str, shown: object) -> None:
    for node in js.document.querySelectorAll(selector):
        node.hidden = not shown


def focus(node: Node) -> None:
    """In a frame, neither take the keyboard from the host nor scroll its page."""
    if js.document.hasFocus() or not framed():
        node.focus(plain({"preventScroll": True}))


@cache
def framed() -> bool:
    return bool(js.parent != js.window)


def plain(value: object) -> Any:
    """A copy in JavaScript, which leaves no proxy behind to leak."""
    return js.JSON.parse(json.dumps(value))


def listen(target: Node, kind: str, handler: Callable[[Event], object]) -> None:
    """For the life of the page. Capturing also hears events that do not bubble."""
    target.addEventListener(kind, create_proxy(handler), True)


def meta(name: str) -> str:
    """A setting that the build wrote into the page."""
    node = find(f"meta[name={name}]")
    return str(node.content) if node else ""


class Task:
    """At most one coroutine at a time: a new one cancels the last, so stale work cannot land."""

    def __init__(self) -> None:
        self._task: asyncio.Task[None] | None = None

    @property
    def running(self) -> bool:
        return self._task is not None and not self._task.done()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        self.stop()
        self._task = asyncio.ensure_future(work)
        # Asking for the result puts a failure on the console now, not when it is collected.
        self._task.add_done_callback(lambda task: task.cancelled() or task.result())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
