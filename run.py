"""Lantern Clash from a fresh clone. Needs Python 3.11 or later, and Node 20 or later.

python3 run.py                     sets up, builds, serves and opens the game
python3 run.py dev                 sets up, serves the source, and reloads the page on a save
python3 run.py test [ARGUMENTS]    sets up, and runs pytest with these arguments
python3 run.py COMMAND ...         sets up, and runs `lantern-clash COMMAND ...`
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Lantern Clash needs Python 3.11 or later, but this is " + sys.version.split()[0])

import hashlib
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
LOCK = ROOT / "requirements.lock"
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))

sys.path.insert(0, str(ROOT / "py"))
from lantern_clash.site.checkout import CACHE, install_npm_packages  # noqa: E402
from lantern_clash.terminal import CommandError  # noqa: E402

# For each package manager: how it installs, and its names for what the tests need.
MANAGERS = {
    "apt-get": ("install -y", {"Chromium": "chromium", "PostgreSQL": "postgresql"}),
    "dnf": ("install -y", {"Chromium": "chromium", "PostgreSQL": "postgresql-server"}),
    "pacman": ("-S --noconfirm", {"Chromium": "chromium", "PostgreSQL": "postgresql"}),
    "brew": ("install", {"Chromium": "google-chrome", "PostgreSQL": "postgresql@17"}),
}


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["test"]:
        set_up_for_tests()
        os.chdir(ROOT)
        become(PYTHON, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:])
    install_npm_packages()
    install_python_packages(dev=False)
    become(PYTHON, "-m", "lantern_clash", *arguments)


def set_up_for_tests() -> None:
    with ThreadPoolExecutor() as pool:
        netlify = pool.submit(install_npm_packages, ROOT / "netlify", dev=True)
        first_build = pool.submit(provide_first_build)
        install_python_packages(dev=True)
        provide_chromium()
        provide_postgresql()
        netlify.result()
        first_build.result()


def provide_first_build() -> None:
    """Fills the build's cache, which each of pytest's workers would otherwise do at once."""
    install_npm_packages(dev=True)
    if not CACHE.exists():
        from lantern_clash.site import runtime

        runtime.pyodide()
        runtime.game(runtime.game_sources())


def install_python_packages(*, dev: bool) -> None:
    stamp = VENV / ("installed-dev" if dev else "installed")
    if stamp.exists() and stamp.read_text() == fingerprint() and Path(PYTHON).exists():
        return
    print("Installing the Python packages into .venv…", flush=True)
    provide_venv()
    project = f"{ROOT}[dev]" if dev else str(ROOT)
    install = PYTHON, "-m", "pip", "install", "-q", "--no-compile", "--disable-pip-version-check"
    if not works(*install, "--constraint", str(LOCK), "--editable", project):
        raise CommandError("pip could not install the packages. Its reasons are above.")
    stamp.write_text(fingerprint())


def fingerprint() -> str:
    """Changes with the packages, when the checkout moves, and when its Python is replaced."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + LOCK.read_bytes()
    return hashlib.sha256(recipe + bytes(ROOT) + bytes(Path(PYTHON).resolve())).hexdigest()


def provide_venv() -> None:
    has_pip = works(PYTHON, "-m", "pip", "--version", quietly=True)
    # Without --clear, venv would keep its link to a Python that has been removed.
    if not (has_pip or works(sys.executable, "-m", "venv", "--clear", str(VENV))):
        raise CommandError("Could not make .venv. On Debian or Ubuntu, install python3-venv.")


def provide_chromium() -> None:
    def starts() -> bool:
        trial = "from lantern_clash.lab.rigs.browser import chromium\nwith chromium(): pass"
        return works(PYTHON, "-c", trial, quietly=True)

    if starts():
        return
    print("Installing a browser for the tests…", flush=True)
    if not works(PYTHON, "-m", "playwright", "install", "--no-shell", "chromium"):
        install_system_package("Chromium")
    elif not starts():
        works(PYTHON, "-m", "playwright", "install-deps", "chromium")
    if not starts():
        raise CommandError("The tests need Chromium. Install it, or set CHROMIUM to its path.")


def provide_postgresql() -> None:
    def found() -> bool:
        # Debian and Homebrew keep the server's programs off PATH.
        places = "usr/lib/postgresql/*", "opt/homebrew/opt/postgresql*", "usr/local/opt/postgresql*"
        folders = [str(path) for place in places for path in Path("/").glob(f"{place}/bin")]
        os.environ["PATH"] = os.pathsep.join([*os.get_exec_path(), *folders])
        return bool(shutil.which("initdb"))

    if not found():
        install_system_package("PostgreSQL")
        if not found():
            raise CommandError("The tests need PostgreSQL. Install it, and put its initdb on PATH.")


def install_system_package(what: str) -> None:
    manager = next(filter(shutil.which, MANAGERS), None)
    if manager is None:
        return
    install, names = MANAGERS[manager]
    command = [manager] if manager == "brew" or os.geteuid() == 0 else ["sudo", manager]
    print(f"Installing {what} with `{' '.join(command)} {install} {names[what]}`…", flush=True)
    if manager == "apt-get":
        works(*command, "update", "-qq")
    works(*command, *install.split(), names[what])


def works(*command: str, quietly: bool = False) -> bool:
    try:
        return subprocess.run(command, capture_output=quietly).returncode == 0
    except OSError:
        return False


def become(*command: str) -> None:
    """Hands this process over, so that Ctrl+C and `kill` reach the command itself."""
    if os.name == "nt":  # There, exec returns to the prompt while the command still runs.
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except CommandError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
