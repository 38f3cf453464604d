"""Takes what `unused.py` lists out of Pyodide's wasm. No profile is involved.

1. The doors are closed. A built-in module is entered only through its row of `PyImport_Inittab`,
   so without that row, importing it raises `ImportError`. JavaScript enters only through exports,
   so those that no shipped script names are dropped.
2. The data behind the closed doors is zeroed.
3. A function is kept if it is exported, if any code but a removed part's may hold a pointer to it,
   or if a kept function calls it.
4. Each of the others keeps its number, but its body becomes a trap.
"""

import hashlib
from collections.abc import Iterator

from lantern_clash.site.trim import unused, wasm
from lantern_clash.site.trim.wasm import FUNCTION, GLOBAL, Mentions, Module
from lantern_clash.terminal import CommandError

WORD = 4
# Sizes and offsets in CPython's C structures.
INITTAB_ROW, METHOD_ROW, METHODS_IN_MODULE_DEF = 2 * WORD, 4 * WORD, 8 * WORD
RETURN_ZERO = bytes([0, wasm.I32_CONST, 0, wasm.END])
# An import that nothing uses must still be given something, so it is renamed to one of these.
PLACEHOLDERS = {FUNCTION: ("env", "_abort_js"), GLOBAL: ("GOT.func", "emscripten_err")}


def read(binary: bytes) -> Module:
    if hashlib.sha256(binary).hexdigest() != unused.WASM_SHA256:
        raise CommandError(
            "Pyodide's wasm is not the one that trim/ describes. See docs/runtime.md."
        )
    return Module(binary)


def trim(module: Module, wanted_exports: set[str]) -> None:
    _remove_rows(
        module, _word(module, module.address("PyImport_Inittab")), INITTAB_ROW, unused.MODULES
    )
    _remove_character_names(module)
    module.exports = {name: each for name, each in module.exports.items() if name in wanted_exports}

    for addresses in [part.variables for part in unused.PARTS.values()] + [*unused.TABLES.values()]:
        module.memory[addresses.start : addresses.stop] = bytes(len(addresses))

    reached = _reachable(module)
    _check_that_no_zeroed_variable_is_used(module, reached)
    for function in module.bodies.keys() - reached.keys():
        module.bodies[function] = wasm.TRAP
    _release_unused_imports(module, reached)


def _remove_character_names(module: Module) -> None:
    """The functions go. A search for a name finds none, so \\N{...} raises its usual error."""
    init = module.exports["PyInit_unicodedata"].number
    [definition] = wasm.mentions(module.bodies[init]).numbers
    methods = _word(module, definition + METHODS_IN_MODULE_DEF)
    _remove_rows(module, methods, METHOD_ROW, unused.UNICODEDATA_FUNCTIONS)
    for function in range(init, module.exports["PyInit_fcntl"].number):
        if unused.UNICODE_NAME_INDEX in wasm.mentions(module.bodies[function]).numbers:
            module.bodies[function] = RETURN_ZERO


def _remove_rows(module: Module, table: int, row_size: int, names: set[str]) -> None:
    """From a C array whose rows each begin with a name, and whose last row is null."""
    rows, end = {}, table
    while name := _word(module, end):
        text = module.memory[name : module.memory.index(0, name)].decode()
        rows[text] = module.memory[end : end + row_size]
        end += row_size
    if missing := names - rows.keys():
        raise CommandError(f"Pyodide's wasm has no {', '.join(sorted(missing))} to remove.")
    kept = b"".join(row for name, row in rows.items() if name not in names)
    module.memory[table:end] = kept.ljust(end - table, b"\0")


def _reachable(module: Module) -> dict[int, Mentions]:
    waiting = [number for kind, number in module.exports.values() if kind == FUNCTION]
    waiting += [function for slot, function in module.table.items() if _is_kept(slot, function)]
    reached: dict[int, Mentions] = {}
    while waiting:
        function = waiting.pop()
        if function not in reached:
            body = module.bodies.get(function)  # An imported function has none.
            found = reached[function] = wasm.mentions(body) if body else Mentions()
            waiting += found.functions
    return reached


def _is_kept(slot: int, function: int) -> bool:
    """Both must belong to a removed part: it may point to a kept function, such as `free`, and
    the optimiser may have merged a kept function with an equal one of the part's.
    """
    return not any(
        slot in each.slots and function in each.functions for each in unused.PARTS.values()
    )


def _check_that_no_zeroed_variable_is_used(module: Module, reached: dict[int, Mentions]) -> None:
    numbers = set(_variables(module))
    for function, found in reached.items():
        if not any(function in part.functions for part in unused.PARTS.values()):
            numbers |= found.numbers
    for name, part in unused.PARTS.items():
        if used := numbers.intersection(part.variables[::WORD]):
            raise CommandError(f"Kept code uses {sorted(used)}, which trim/ gives to {name}.")


def _release_unused_imports(module: Module, reached: dict[int, Mentions]) -> None:
    """So that the JavaScript behind them, such as WebGL and SDL, can go too."""
    used = {FUNCTION: set(reached), GLOBAL: {n for each in reached.values() for n in each.globals}}
    counted = {FUNCTION: 0, GLOBAL: 0}
    for place, each in enumerate(module.imports):
        if counted[each.kind] not in used[each.kind]:
            module.imports[place] = wasm.Import(*PLACEHOLDERS[each.kind], each.kind, each.type)
        counted[each.kind] += 1


def _variables(module: Module) -> Iterator[int]:
    for address in range(unused.START_OF_VARIABLES, len(module.memory), WORD):
        yield _word(module, address)


def _word(module: Module, address: int) -> int:
    return int.from_bytes(module.memory[address : address + WORD], "little")
