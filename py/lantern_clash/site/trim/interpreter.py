"""Takes what `unused.py` lists out of Pyodide's wasm. No profile is involved.

1. The doors are closed. A built-in module is entered only through its row of `PyImport_Inittab`,
   so without that row, importing it raises `ImportError`. JavaScript enters only through exports,
   so those that no shipped script names are dropped.
2. The variables of the removed parts are zeroed.
3. A function is kept if it is exported, if a kept function calls it, or if it has a slot in the
   function table. `_reachable` says which slots of the removed parts count.
4. Each of the others keeps its number, but its body becomes a trap.
5. The large constant tables that only those functions read are zeroed.
"""

from lantern_clash.site.trim import layout, unused, wasm
from lantern_clash.site.trim.layout import Code, Part, Rows
from lantern_clash.site.trim.patching import require
from lantern_clash.site.trim.wasm import FUNCTION, GLOBAL, WORD, Mentions, Module

RETURN_ZERO = bytes([0, wasm.I32_CONST, 0, wasm.END])
# An import that nothing uses must still be given something, so it is renamed to one of these.
PLACEHOLDERS = {FUNCTION: ("env", "_abort_js"), GLOBAL: ("GOT.func", "emscripten_err")}


def trim(module: Module, wanted_exports: set[str]) -> None:
    code = {function: module.mentions(function) for function in module.bodies}
    parts = layout.removed_parts(module, code)
    tables = {
        "the CJK codecs' maps": _cjk_maps(module, code),
        "the names of characters": _remove_character_names(module, code),
        "iconv": _indexed_by(code, set(layout.between(module, *unused.ICONV))),
        "to_chars": {layout.address(module, unused.TO_CHARS)},
    }
    _remove_rows(module, layout.inittab(module), unused.MODULES)
    for part in parts:
        module.zero(part.variables)
    held = set(layout.variables(module).values())
    module.exports = {name: each for name, each in module.exports.items() if name in wanted_exports}

    reached, kept = _reachable(module, code, parts, held)
    for part in parts:
        used = sorted(kept.addresses.intersection(part.variables[::WORD]))
        require(not used, f"kept code uses {used[:5]}, among the variables of {part.name}")
    for function in module.bodies.keys() - reached:
        module.bodies[function] = wasm.TRAP
    kept.numbers |= held
    for name, addresses in tables.items():
        for table in layout.own_tables(name, addresses, kept):
            module.zero(table)
    _release_unused_imports(module, {FUNCTION: reached, GLOBAL: kept.globals})


def _cjk_maps(module: Module, code: Code) -> set[int]:
    """The codecs reach each map through a pointer in their variables."""
    modules, words = layout.built_in_modules(module), layout.variables(module)
    functions = [function for name in unused.CJK_CODECS for function in modules[name]]
    span = range(min(functions), max(functions) + 1)
    return {words[at] for at in layout.own_variables("the CJK codecs", span, code, words)[::WORD]}


def _indexed_by(code: Code, functions: set[int]) -> set[int]:
    return {address for function in functions for address in code[function].indexed}


def _remove_character_names(module: Module, code: Code) -> set[int]:
    """Returns the addresses of their tables.

    `name` and `lookup` each call one search. Its only other caller serves \\N{...} and
    "namereplace", and is made to find nothing, so that they treat every name as unknown.
    """
    functions = layout.built_in_modules(module)["unicodedata"]
    methods = layout.methods(module, code[functions.start])
    tables = set()
    for name in unused.UNICODEDATA_FUNCTIONS & methods.keys():
        method = layout.function_in(module, methods[name])
        search = code[method].functions.intersection(functions)
        others = [each for each in functions if each != method and code[each].functions & search]
        require(len(search) == len(others) == 1, f"unicodedata.{name} searches in another way")
        tables |= _indexed_by(code, {method, *search})
        for function, body in (method, wasm.TRAP), (others[0], RETURN_ZERO):
            module.bodies[function], code[function] = body, Mentions()
    _remove_rows(module, methods, unused.UNICODEDATA_FUNCTIONS)
    return tables


def _remove_rows(module: Module, rows: Rows, names: set[str]) -> None:
    require(names <= rows.keys(), f"there is no {', '.join(sorted(names - rows.keys()))} to remove")
    start, stop = min(row.start for row in rows.values()), max(row.stop for row in rows.values())
    kept = [module.memory[row.start : row.stop] for name, row in rows.items() if name not in names]
    module.memory[start:stop] = b"".join(kept).ljust(stop - start, b"\0")


def _reachable(
    module: Module, code: Code, parts: list[Part], held: set[int]
) -> tuple[set[int], Mentions]:
    """The kept functions, and all that they mention. `held` is what the kept variables hold.

    A function pointer is a slot's number, and so looks like any small number. Every slot is
    therefore kept, but for two kinds. One leads to a function that needs a removed part's
    variables. The other leads elsewhere in a removed part, and nothing kept holds its number.
    """
    removed = {function for part in parts for function in part.functions}
    maybe_shared = removed - _needing_variables(code, parts)
    doubtful = {slot: each for slot, each in module.table.items() if each in maybe_shared}
    reached, kept = set[int](), Mentions()
    waiting = {number for kind, number in module.exports.values() if kind == FUNCTION}
    waiting |= set(module.table.values()) - removed
    while waiting:
        reached |= waiting
        for function in waiting & code.keys():  # An imported function has no code.
            kept.add(code[function])
        pointed_to = {doubtful[slot] for slot in doubtful.keys() & (kept.numbers | held)}
        waiting = (kept.functions | pointed_to) - reached
    return reached, kept


def _needing_variables(code: Code, parts: list[Part]) -> set[int]:
    """The parts' functions that use their variables, or call one that does.

    The optimiser merges equal functions, so a kept one may lie in a part. It cannot be among these.
    """
    variables = {address for part in parts for address in part.variables}
    functions = {function for part in parts for function in part.functions}
    needing = {each for each in functions if code[each].addresses & variables}
    while callers := {each for each in functions - needing if code[each].functions & needing}:
        needing |= callers
    return needing


def _release_unused_imports(module: Module, used: dict[int, set[int]]) -> None:
    """So that the JavaScript behind them, such as WebGL and SDL, can go too."""
    offered = {(each.module, each.name) for each in module.imports}
    require(offered.issuperset(PLACEHOLDERS.values()), "the wasm does not import the placeholders")
    counted = {FUNCTION: 0, GLOBAL: 0}
    for place, each in enumerate(module.imports):
        if counted[each.kind] not in used[each.kind]:
            module.imports[place] = wasm.Import(*PLACEHOLDERS[each.kind], each.kind, each.type)
        counted[each.kind] += 1
