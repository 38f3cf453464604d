"""Every change that the build makes to Pyodide's files. docs/runtime.md gives the reasons.

Read in this order: unused, layout, interpreter, glue, library, ios. `wasm` and `patching` are their
tools.
"""

import hashlib
import json

from lantern_clash.site.files import Files
from lantern_clash.site.trim import glue, interpreter, ios, library, unused, wasm
from lantern_clash.site.trim.patching import replace_all

# Many file servers do not know .mjs, and browsers refuse a module of the wrong type.
# boot.js inflates each .gzip before Pyodide sees it.
RENAMED = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm.gzip",
    "python_stdlib.zip": "stdlib.zip.gzip",
}


def sha256(binary: bytes) -> str:
    return hashlib.sha256(binary).hexdigest()


def trimmed(stock: Files, pyscript: str) -> Files:
    """Pyodide's files under their own names. What PyScript's JavaScript mentions is kept."""
    binary = stock["pyodide.asm.wasm"]
    script = ios.without_trampoline(stock["pyodide.asm.mjs"].decode())
    if sha256(binary) in unused.TESTED_WASMS:
        other_scripts = stock["pyodide.mjs"].decode() + pyscript
        script = glue.without_unused_exports(glue.without_table_search(script), other_scripts)
        module = wasm.Module(binary)
        interpreter.trim(module, wanted_exports=glue.exports_named(script))
        imported = {each.name for each in module.imports}
        script = glue.without_unused_libraries(script, other_scripts, imported)
        binary = module.to_bytes()
    no_packages = json.loads(stock["pyodide-lock.json"]) | {"packages": {}}
    return {
        "pyodide.mjs": ios.without_error_marker(stock["pyodide.mjs"].decode()).encode(),
        "pyodide.asm.mjs": script.encode(),
        "pyodide.asm.wasm": binary,
        "pyodide-lock.json": json.dumps(no_packages).encode(),
        "python_stdlib.zip": library.patched(stock["python_stdlib.zip"]),
    }


def with_new_names(loader: bytes) -> bytes:
    """pyodide.mjs, made to ask for the other files as they are named in the site."""
    text = loader.decode()
    for name in "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip":
        text = replace_all(name, RENAMED[name], text)
    return text.encode()
