"""Questions for the Python that runs in the page."""

from lantern_clash import Record
from lantern_clash.lab.rigs.visitor import Visitor

_MOTHS_MOVES = """
from time import perf_counter
from lantern_clash import Record, choose_move

answer = []
for record in map(Record.from_dict, {records}):
    for duel in record.positions():
        if duel.turn == "moth" and not duel.winner:
            began = perf_counter()
            move = choose_move(duel.view(), record.moth, record.seed)
            answer.append((str(move), 1000 * (perf_counter() - began)))
"""

_MEMORY = """
import gc, pyodide_js

await loading  # From main.py. What it has yet to load is no leak.
gc.collect()
answer = pyodide_js._module.HEAPU8.length, len(gc.get_objects())
"""


def moths_moves(visitor: Visitor, records: list[Record]) -> list[tuple[str, float]]:
    """What the Moth chooses at each of its moves in these duels, and in how many milliseconds."""
    code = _MOTHS_MOVES.format(records=[record.to_dict() for record in records])
    return [(move, taken) for move, taken in visitor.python(code)]


def holdings(visitor: Visitor) -> dict[str, int]:
    """All that could leak, once both Python and the browser have swept up."""
    wasm, objects = visitor.python(_MEMORY)
    devtools = visitor.page.context.new_cdp_session(visitor.page)
    devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    return {
        "wasm bytes": wasm,
        "Python objects": objects,
        "DOM nodes": counters["nodes"],
        "listeners": counters["jsEventListeners"],
    }
