"""For the tests and the benchmarks: a private PostgreSQL, and the leaderboard as a process."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple


class Running(NamedTuple):
    url: str
    process: "subprocess.Popen[str]"

    def kill(self) -> None:
        """`kill -9`, for the service and all its workers."""
        with suppress(ProcessLookupError):  # Workers may outlive the process that started them.
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


@contextmanager
def running_service(database_url: str, *options: str) -> Iterator[Running]:
    """The real command on a free loopback port. Early requests wait for its workers."""
    command = [sys.executable, "-m", "lantern_clash", "leaderboard", "serve", "--port", "0"]
    command += ["--database", database_url, *options]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        assert process.stdout
        service = Running(process.stdout.readline().strip().rpartition(" ")[2], process)
        try:
            if not service.url:
                raise RuntimeError("The leaderboard did not start.")
            yield service
        finally:
            service.kill()


@contextmanager
def private_postgresql() -> Iterator[str]:
    """The URL of a new cluster that is reached only through a socket in its own folder."""
    debians = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    initdb = shutil.which("initdb", path=os.pathsep.join([*debians, *os.get_exec_path()]))
    if not initdb:
        raise RuntimeError("PostgreSQL's initdb was not found. On Debian: apt install postgresql")
    user = "nobody" if os.getuid() == 0 else None  # PostgreSQL refuses to run as root.

    with TemporaryDirectory(prefix="lantern-pg-") as folder:

        def run(program: str, *arguments: str) -> None:
            command = [str(Path(initdb).with_name(program)), "-D", "data", *arguments]
            subprocess.run(command, cwd=folder, user=user, stdout=subprocess.DEVNULL, check=True)

        if user:
            shutil.chown(folder, user)
        run("initdb", "-U", "keeper", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        run("pg_ctl", "start", "-l", "log", "-o", f"-h '' -k '{folder}'")
        try:
            yield f"postgresql://keeper@/postgres?host={folder}"
        finally:
            run("pg_ctl", "stop", "-m", "immediate")
