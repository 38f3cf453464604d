"""Writes to the elements of index.html. A call into the DOM is dear, so only changes are made."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from lantern_clash.page.screen import dom

T = TypeVar("T")


class Page:
    def __init__(self) -> None:
        self._shown: dict[object, object] = {}

    def changed(self, what: object, value: object) -> bool:
        """Whether the value differs from the last that was given for this. It is remembered."""
        is_new = what not in self._shown or self._shown[what] != value
        self._shown[what] = value
        return is_new

    def forget(self) -> None:
        """So that everything is written again."""
        self._shown.clear()
        dom.fixture.cache_clear()

    def write(self, selector: str, text: str | int) -> None:
        if self.changed(selector, text):
            dom.fixture(selector).textContent = str(text)

    def report(self, selector: str, text: str) -> None:
        """Keep a live region up to date. It is spoken when its words change."""
        if self.changed(selector, text):
            dom.announce(selector, text)

    def set(self, selector: str, attribute: str, value: str | bool) -> None:
        """True and False add and remove an attribute such as `hidden`."""
        if self.changed((selector, attribute), value):
            if isinstance(value, bool):
                dom.fixture(selector).toggleAttribute(attribute, value)
            else:
                dom.fixture(selector).setAttribute(attribute, value)

    def style(self, selector: str, property: str, value: float) -> None:
        if self.changed((selector, property), value):
            dom.fixture(selector).style.setProperty(property, value)

    def fill(self, selector: str, items: Iterable[T], make: Callable[[T], dom.Node]) -> None:
        """With a node for each item."""
        if self.changed(selector, listed := list(items)):
            dom.fixture(selector).replaceChildren(*map(make, listed))
