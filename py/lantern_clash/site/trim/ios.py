"""Keeps Pyodide off wasm-GC on iPhones and iPads.

Some versions of iOS 18 compile it and then crash the tab (WebKit bug 293113), so trying it is no
test. Pyodide has two small modules that use it, and for each a fallback in JavaScript.
"""

from lantern_clash.site.trim.patching import only_match

# An iPad calls itself a Mac, but no Mac has a touch screen. Node 20 has no `navigator`.
_ON_IOS = (
    "globalThis.navigator&&(/iPhone|iPad|iPod/.test(navigator.userAgent)"
    "||/Macintosh/.test(navigator.userAgent)&&navigator.maxTouchPoints>1)"
)


def without_error_marker(loader: str) -> str:
    # Up to 314.0.7, a check of Pyodide's own stands before the `try`.
    compiles_it = r"async function\(\)\{(?=[^{}]*try\{let \w+=await WebAssembly\.compile\()"
    return _return_early(compiles_it, "", loader)


def without_trampoline(glue: str) -> str:
    return _return_early(r"function getPyEMTrampolinePtr\(\)\{", "0", glue)


def _return_early(opening: str, value: str, script: str) -> str:
    at = only_match(opening, script).end()
    return f"{script[:at]}if({_ON_IOS})return {value};{script[at:]}"
