"""Small stops for the tests to change."""

from lantern_clash.engine import Move
from lantern_clash.lab.path.search import as_toml, blank
from lantern_clash.path.reading import read_stop

HOST = 'host = "pell"\n'
GLADE = f'[[glade]]\nid = "dell"\nname = "Dell"\n{HOST}line = "Hello."\nstory = "Once."\n'

WIN = blank("win") | {"lanterns": 2, "keeper": {"field": ["pell", "choir"]}, "moth": {"light": 5}}
CLEAR = blank("clear") | {
    "lanterns": 2,
    "keeper": {"field": ["pell", "alba"]},
    "moth": {"field": ["choir"]},
}
SURVIVE = blank("survive") | {
    "lanterns": 2,
    "keeper": {"light": 2, "hand": ["pell", "lighting"]},
    "moth": {"field": ["verdi"], "draws": ["mending"]},
}
COMEBACK = blank("comeback") | {
    "turns": 2,
    "lanterns": 2,
    "swift": 2,
    "bright": 61,
    "keeper": {"light": 1, "field": ["tilda"], "hand": ["lighting", "pell"], "draws": ["thorn"]},
    "moth": {"light": 9, "draws": ["tilda"]},
}
COUNT = blank("count") | {
    "lanterns": 6,
    "keeper": {"light": 5, "hand": ["lighting", "pell"]},
    "moth": {"light": 8, "field": ["hoot"]},
}
DUEL = blank("duel") | {
    "temper": "drowsy/1",
    "seed": 3,
    "deck": {"choir": 16},
    "swift": 30,
    "bright": 50,
}


def file_of(*drafts):
    return "\n".join([GLADE, *map(as_toml, drafts)]).encode()


def played(draft, moves):
    """The stop, and its position after some moves."""
    stop = read_stop(draft)
    duel = stop.start
    for move in notated(moves):
        duel, _ = duel.apply(move)
    return stop, duel


def notated(moves):
    return [Move.parse(move) for move in moves.split(",") if move]
