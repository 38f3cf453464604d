"""Finds where the linker put what `unused.py` names. It changes nothing.

The linker lays out one object file after another, three times over: functions, constant tables,
and variables. So whatever lies between two things of one part is that part's too.
"""

from bisect import bisect_left
from collections import Counter
from itertools import groupby, pairwise
from typing import NamedTuple

from lantern_clash.site.trim import unused
from lantern_clash.site.trim.patching import require
from lantern_clash.site.trim.wasm import WORD, Mentions, Module

# Sizes and offsets in CPython's C structures.
INITTAB_ROW, METHOD_ROW, METHODS_IN_MODULE_DEF = 2 * WORD, 4 * WORD, 8 * WORD
ARRAY_ALIGNMENT = 16
ROUND_NUMBER = 256  # A multiple of it is more likely a mask or a code point than an address.

Code = dict[int, Mentions]
Rows = dict[str, range]
"""The addresses of each row of a C array whose rows begin with a name and a function pointer."""


class Part(NamedTuple):
    """C that is entered only by importing one of `unused.MODULES`."""

    name: str
    functions: range
    variables: range


def _exported(module: Module, symbol: str) -> int:
    require(symbol in module.exports, f"the wasm does not export {symbol}")
    return module.exports[symbol].number


def address(module: Module, symbol: str) -> int:
    """Of an exported C variable."""
    return module.globals[_exported(module, symbol)]


def inittab(module: Module) -> Rows:
    """The table of built-in modules."""
    return _rows(module, module.word(address(module, "PyImport_Inittab")), INITTAB_ROW)


def methods(module: Module, init: Mentions) -> Rows:
    """The functions of the built-in module whose `PyInit_` mentions this."""
    require(len(init.numbers) == 1, "a PyInit_ does more than return its module's definition")
    return _rows(module, module.word(min(init.numbers) + METHODS_IN_MODULE_DEF), METHOD_ROW)


def _rows(module: Module, at: int, size: int) -> Rows:
    rows = {}
    while name := module.word(at):
        rows[module.memory[name : module.memory.index(0, name)].decode()] = range(at, at + size)
        at += size
    return rows


def function_in(module: Module, row: range) -> int:
    return module.table[module.word(row.start + WORD)]


def built_in_modules(module: Module) -> dict[str, range]:
    """Each one's functions, from its `PyInit_` to the next. The last has no known end."""
    inits = {name: module.exports.get(f"PyInit_{name}") for name in inittab(module)}
    starts = sorted((init.number, name) for name, init in inits.items() if init)
    return {name: range(start, stop) for (start, name), (stop, _) in pairwise(starts)}


def between(module: Module, first: str, after: str) -> range:
    functions = range(_exported(module, first), _exported(module, after))
    require(functions, f"{first} no longer comes before {after}")
    return functions


def variables(module: Module) -> dict[int, int]:
    """Each word of them, by address. Position-independent code has no pointer in its constants."""
    a_constant = address(module, "in6addr_any") // WORD * WORD  # Variables follow all constants.
    require(a_constant < address(module, "PyImport_Inittab"), "variables come before constants")
    return {at: module.word(at) for at in range(a_constant, len(module.memory), WORD)}


def removed_parts(module: Module, code: Code) -> list[Part]:
    functions = {name: between(module, *bounds) for name, bounds in unused.LIBRARIES.items()}
    modules = built_in_modules(module)
    for is_removed, run in groupby(modules, unused.MODULES.__contains__):
        if is_removed:
            names = list(run)
            functions[", ".join(names)] = range(modules[names[0]].start, modules[names[-1]].stop)
    words = variables(module)
    return [
        Part(name, each, own_variables(name, each, code, words)) for name, each in functions.items()
    ]


def own_variables(name: str, functions: range, code: Code, words: dict[int, int]) -> range:
    """From the first to the last variable that only these functions lead to.

    The last itself is left out, as nothing tells its size.
    """
    inside, outside = set[int](), set[int]()
    for function, found in code.items():
        (inside if function in functions else outside).update(found.addresses & words.keys())
    gap = _fullest_gap(name, inside, outside)
    own, led_to = range(0), {each for each in inside if each in gap}
    while own != (wider := range(min(led_to), max(led_to))):
        own = wider
        led_to |= {word for at in own[::WORD] if (word := words[at]) in gap}
    aligned = own[::WORD]  # Text may look like an address, but seldom like an aligned one.
    pointing_in = [at for at, word in words.items() if word in aligned and at not in gap]
    require(not pointing_in, f"the variables at {pointing_in} point into those of {name}")
    return own


def own_tables(name: str, addresses: set[int], kept: Mentions) -> list[range]:
    """The constant tables that begin at `addresses`, which are those that removed code reads.

    Some of those are plain numbers or shared strings, so they count only where most lie together,
    with no table of kept code among them. Each table is taken to end at the first number that kept
    code or variables could use as an address.
    """
    starts = {each for each in addresses if each % ARRAY_ALIGNMENT == 0}
    kept_tables = {each for each in kept.indexed if each % ROUND_NUMBER}
    gap = _fullest_gap(name, starts, kept_tables)
    ends = sorted(kept.addresses)
    tables = [range(at, ends[bisect_left(ends, at)]) for at in sorted(starts) if at in gap]
    require(any(tables), f"kept code reads the tables of {name}")
    return tables


def _fullest_gap(name: str, addresses: set[int], walls: set[int]) -> range:
    """Of the gaps between one wall and the next, the one that holds most of the addresses."""
    ordered = sorted(walls)
    places = Counter(bisect_left(ordered, each) for each in sorted(addresses - walls))
    del places[0], places[len(ordered)]
    require(places, f"nothing is left of the data of {name}")
    [(place, _)] = places.most_common(1)
    return range(ordered[place - 1] + 1, ordered[place])
