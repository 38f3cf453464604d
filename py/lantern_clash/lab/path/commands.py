"""What `lantern-clash path` and `lantern-clash scout` do."""

import argparse
import json
from importlib.resources import files
from pathlib import Path

from lantern_clash.lab.path import proofs, search, sizes
from lantern_clash.lab.path.playing import difficulty
from lantern_clash.path import reading
from lantern_clash.terminal import CommandError

LARGEST_FILE = 200_000
SCOUTED_DUELS = 100


def prove(options: argparse.Namespace) -> None:
    glades, faults = reading.sift(_contents(options.file))
    proved = []
    for glade, stop in ((each, stop) for each in glades for stop in each.stops):
        try:
            proof = proofs.prove(stop)
        except reading.BadStop as error:
            faults.append(str(error))
            continue
        moves, start = list(map(str, proof.solution)), stop.start.to_dict()
        proved.append(
            {"id": stop.id, "glade": glade.id, "kind": stop.kind, "start": start, "solution": moves}
        )
        if not options.json:
            how = "won by the guide" if stop.temper else f"{proof.positions:,} positions"
            print(f"{stop.id:20} {stop.kind:8} proved in {len(moves):2} moves, {how}", flush=True)
    if faults:
        raise CommandError("\n".join(faults))
    if options.json:
        print(json.dumps(proved))


def scout(options: argparse.Namespace) -> None:
    seeds, found = range(options.seed, options.seed + options.tries), 0
    if options.kind == "duel":
        drafts = search.duels(options.temper, dict(options.deck), seeds)
    else:
        drafts = search.puzzles(options.kind, options.turns, seeds)
    try:
        for draft in drafts:
            found += _offer(draft)
    except reading.BadStop as error:
        raise CommandError(str(error)) from None
    if not found:
        raise CommandError("Nothing was found. Give more --tries, or another --seed.")


def _offer(draft: search.Draft) -> bool:
    """Prints a draft, if it can be proved."""
    try:
        draft = search.with_pars(draft)
        stop = reading.read_stop(draft)
        solution = proofs.prove(stop).solution
    except (reading.BadStop, sizes.TooLarge):
        return False
    print(f"# {difficulty(stop, SCOUTED_DUELS)}\n# {', '.join(map(str, solution))}")
    print(search.as_toml(draft), end="\n\n", flush=True)
    return True


def _contents(path: Path | None) -> bytes:
    try:
        with (path or files("lantern_clash.path") / "stops.toml").open("rb") as file:
            contents = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from None
    if len(contents) > LARGEST_FILE:
        raise CommandError(f"{path} is over {LARGEST_FILE:,} bytes, too large for a file of stops.")
    return contents
