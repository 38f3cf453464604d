"""Reads an origin, such as https://arcade.example, that the owner has typed."""

import re

from lantern_clash.terminal import CommandError

# Strict, because origins are written into headers and HTML.
_HOST = r"[a-z0-9_-]+(?:\.[a-z0-9_-]+)*\.?|\[[0-9a-f:]+\]"
_ORIGIN = re.compile(rf"(https?)://({_HOST})(?::([0-9]{{1,5}}))?/?")
_DEFAULT_PORTS = {"http": 80, "https": 443}


def parse_origin(text: str) -> str:
    """Spelt as a browser spells it, since origins are compared as strings."""
    found = _ORIGIN.fullmatch(text.lower())
    if not found or int(found[3] or 0) > 65535:
        raise CommandError(
            f"{text!r} is not an origin. Write it like https://arcade.example, "
            "with no path and no wildcard."
        )
    scheme, host, port = found.groups()
    if port is None or int(port) == _DEFAULT_PORTS[scheme]:
        return f"{scheme}://{host}"
    return f"{scheme}://{host}:{int(port)}"
