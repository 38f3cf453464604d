"""Trims pyodide.asm.mjs, the JavaScript that Emscripten wraps around the wasm.

Most of it serves compiled packages, which the game never loads: a variable for each export, and
libraries such as WebGL and SDL. Only a name that no shipped script mentions is removed.
"""

import re

from lantern_clash.site.checkout import run_script
from lantern_clash.site.trim.patching import only_match, replace_all

_EXPORT = r'([\w$]+)=Module\["\1"\]=wasmExports\["([\w$]+)"\](?:\.value>>>0)?;?'
_EXPORT_VARIABLES = r"var (_set_method_docstring,[\w$,]+);"
_IMPORTS = r"var wasmImports=\{([^}]+)\}"
_LIBRARY_EXPORT = r'Module\["([\w$]+)"\]=\1;'
_SIGNATURE = r'(?<=[;}])([\w$]+)\.sig="\w+";'
_WHOLE = (
    r"(?s)^(async function _createPyodideModule\(moduleArg=\{\}\)\{)(.*)"
    r"return moduleRtn(\}export default _createPyodideModule;\s*)$"
)


def without_unused_exports(glue: str, other_scripts: str) -> str:
    declared = only_match(_EXPORT_VARIABLES, glue)
    rest = replace_all(_EXPORT, "", glue.replace(declared[0], "")) + other_scripts
    words, strings = set(re.findall(r"[\w$]+", rest)), _quoted_words(rest)

    def if_used(export: re.Match[str]) -> str:
        variable, name = export.groups()
        return export[0] if variable in words or name in strings else ""

    glue = replace_all(_EXPORT, if_used, glue)
    words |= {variable for variable, _ in re.findall(_EXPORT, glue)}
    variables = [name for name in declared[1].split(",") if name in words]
    return glue.replace(declared[0], f"var {','.join(variables)};")


def without_table_search(glue: str) -> str:
    """Before it adds a function to the table, the glue reads every slot to see if it is there.

    That only gives compiled packages the same pointers as the interpreter, and slows the start.
    """
    return replace_all(r"updateTableMap\(0,wasmTable\.length\)", "", glue)


def exports_named(glue: str) -> set[str]:
    """The glue reaches an export of the wasm as `wasmExports.name`, or by its name in quotes."""
    return {*re.findall(r"(?<=wasmExports\.)[\w$]+", glue), *_quoted_words(glue)}


def _quoted_words(script: str) -> set[str]:
    return set(re.findall(r"""(?<=["'`])[\w$]+(?=["'`])""", script))


def without_unused_libraries(glue: str, other_scripts: str, wasm_imports: set[str]) -> str:
    offered = only_match(_IMPORTS, glue)
    wanted = [each for each in offered[1].split(",") if each.partition(":")[0] in wasm_imports]
    glue = glue.replace(offered[0], f"var wasmImports={{{','.join(wanted)}}}")

    # These two kinds of statement would make esbuild keep every function.
    imported = {each.rpartition(":")[2] for each in wanted}
    glue = replace_all(_SIGNATURE, lambda found: found[0] if found[1] in imported else "", glue)
    rest = replace_all(_LIBRARY_EXPORT, "", glue) + other_scripts
    properties = {*re.findall(r"(?<=\.)[\w$]+|[\w$]+(?=:)", rest), *_quoted_words(rest)}
    glue = replace_all(
        _LIBRARY_EXPORT, lambda found: found[0] if found[1] in properties else "", glue
    )
    return _tree_shaken(glue)


def _tree_shaken(glue: str) -> str:
    """esbuild drops unused code only at the top level, so it is given the function's body alone."""
    opening, body, closing = only_match(_WHOLE, glue).groups()
    # A direct eval could use any variable, so esbuild would drop none. Each is there for compiled
    # packages, and the page's CSP forbids them all.
    body = replace_all(r"(?<![\w$.])eval\(", "(0,eval)(", body)
    keep_result = "RETURN(moduleRtn)"
    shaken = run_script("shake.mjs", {"glue.js": (body + keep_result).encode()})["glue.js"].decode()
    return opening + replace_all(re.escape(keep_result), "return moduleRtn", shaken) + closing
