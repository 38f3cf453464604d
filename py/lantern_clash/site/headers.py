"""The site's HTTP headers, as a Netlify `_headers` file. The local server obeys the same file."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

from lantern_clash.site.config import SiteConfig, origin_of

TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".toml": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
_UNHASHED = "/", "/index.html", "/sw.js", "/embed.js"


def content_type(name: str) -> str:
    return TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


def policy(settings: SiteConfig) -> str:
    own = " ".join(("'self'", *settings.own_origins))
    directives = {
        "default-src": "'none'",
        "script-src": f"{own} 'wasm-unsafe-eval'",
        "style-src": own,
        "font-src": own,
        "img-src": f"{own} data:",
        "connect-src": f"{own} {origin_of(settings.leaderboard)}".strip(),
        "manifest-src": own,
        "worker-src": "'self'",
        "frame-src": "'self'",  # For the example arcade page.
        "frame-ancestors": " ".join(("'self'", *settings.arcade_origins)),
        "base-uri": "'none'",
        "form-action": "'none'",
    }
    return "; ".join(f"{name} {sources}" for name, sources in directives.items())


def render(settings: SiteConfig, names: Iterable[str]) -> bytes:
    """Netlify joins the values of a header set twice, so no two rules for a path share one."""
    rules = {
        "/*": {
            "Content-Security-Policy": policy(settings),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
        },
        "/assets/*": {
            "Cache-Control": "public, max-age=31536000, immutable",
            # To a sandboxed frame, even its own files are on another origin.
            "Access-Control-Allow-Origin": "*",
        },
        **{path: {"Cache-Control": "no-cache"} for path in _UNHASHED},
        **{f"/{page}/*": {"Cache-Control": "no-cache"} for page in ("arcade", "board", "owner")},
    }
    for name in names:
        if name.endswith((".py", ".toml")):
            rules[f"/{name}"] = {"Content-Type": content_type(name)}
    return "".join(
        f"{path}\n" + "".join(f"  {name}: {value}\n" for name, value in headers.items())
        for path, headers in rules.items()
    ).encode()


def for_path(rendered: str, path: str) -> dict[str, str]:
    headers = {}
    applies = False
    for line in rendered.splitlines():
        if line.startswith("/"):
            applies = fnmatchcase(path, line)
        elif applies:
            name, _, value = line.strip().partition(": ")
            headers[name] = value
    return headers
