"""Fuzzes every reader with atheris. Any error but a reader's own stops it, as does a slow input.

Needs the `fuzz` extra. Run with `python -m lantern_clash.lab.fuzz [SECONDS]`.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

from lantern_clash.lab.rigs.readers import readers

SLOWEST_SECONDS = 2


def main() -> None:
    parser = argparse.ArgumentParser(description="Fuzz every reader of outside input.")
    parser.add_argument("seconds", type=int, nargs="?", default=300)
    seconds = parser.parse_args().seconds
    targets = list(readers().values())
    atheris.instrument_all()

    def try_input(data: bytes) -> None:
        """The first byte picks the reader."""
        if data:
            targets[data[0] % len(targets)].survive(data[1:])

    with TemporaryDirectory() as corpus:
        for number, reader in enumerate(targets):
            Path(corpus, str(number)).write_bytes(bytes([number]) + reader.example.encode())
        limits = f"-max_total_time={seconds}", f"-timeout={SLOWEST_SECONDS}", "-seed=1"
        atheris.Setup(["fuzz", corpus, *limits], try_input)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
