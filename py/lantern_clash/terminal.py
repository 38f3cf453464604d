"""What the commands share."""

import argparse
import io
import os
import sys
from collections.abc import Callable
from typing import TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

# What a shell reports for a program stopped by SIGINT, and by SIGPIPE.
INTERRUPTED, PIPE_CLOSED = 130, 141


class CommandError(Exception):
    """A command cannot go on. Its message is printed as it is, with no traceback."""


def run(command: Callable[[], object]) -> int:
    """Runs a command, and returns its exit status. No ordinary mishap ends in a traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A console may lack a name's letters.
    try:
        try:
            command()
        finally:
            sys.stdout.flush()
    except CommandError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return 0
