"""The source checkout, its npm packages, and the build steps that run under Node."""

import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from lantern_clash.site import files
from lantern_clash.site.files import Files
from lantern_clash.terminal import CommandError

ROOT = Path(__file__).parents[3]
NPM = ROOT / "node_modules"
CACHE = ROOT / "build" / "cache"
SCRIPTS = Path(__file__).with_name("node")


def install_npm_packages(folder: Path = ROOT, *, dev: bool = False) -> None:
    """Does nothing when the pinned versions are already there."""
    package = _package_json(folder)
    pinned = package["dependencies"] | (package["devDependencies"] if dev else {})
    if any(_installed_version(folder, name) != version for name, version in pinned.items()):
        print(f"Installing the npm packages in {folder}…", flush=True)
        which = ["--include=dev"] if dev else ["--omit=dev"]
        if not dev and "optionalDependencies" in package:  # Ours are for tests only.
            which.append("--omit=optional")
        _run("npm", "ci", *which, "--ignore-scripts", "--no-audit", "--no-fund", folder=folder)


def run_script(script: str, given: Files) -> Files:
    """What a script of `node/` makes from the given files. It runs once for each content."""

    def run() -> Files:
        with tempfile.TemporaryDirectory(dir=CACHE) as job:
            files.write(given, Path(job, "in"))
            Path(job, "out").mkdir()
            _run("node", str(SCRIPTS / script), job)
            return files.read(Path(job, "out"))

    stem = Path(script).stem
    own = {name: source for name, source in files.read(SCRIPTS).items() if name.startswith(stem)}
    return cached(stem, own | files.under("in", given), run)


def cached(name: str, inputs: Files, make: Callable[[], Files]) -> Files:
    """What `make` returns, which may depend only on `inputs` and on the pinned npm packages."""
    pins = {"pins": json.dumps(_package_json(ROOT)["dependencies"]).encode()}
    made = CACHE / f"{name}-{files.digest(pins | inputs)}"
    if not made.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as job:
            files.write(make(), Path(job, "made"))
            try:
                Path(job, "made").rename(made)  # All or nothing, as builds may run side by side.
            except OSError:
                if not made.exists():
                    raise
    return files.read(made)


def _package_json(folder: Path) -> Any:
    return json.loads((folder / "package.json").read_bytes())


def _installed_version(folder: Path, name: str) -> str | None:
    package = folder / "node_modules" / name / "package.json"
    return json.loads(package.read_bytes())["version"] if package.exists() else None


def _run(program: str, *arguments: str, folder: Path = ROOT) -> None:
    node, found = shutil.which("node"), shutil.which(program)
    if not (node and found):
        missing = program if node else "node"
        raise CommandError(
            f"Building the game needs Node 20 or later, but `{missing}` is not on PATH."
        )
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    if (major := re.match(r"v(\d+)", version)) and int(major[1]) < 20:
        raise CommandError(f"Building the game needs Node 20 or later, but this is Node {version}.")
    done = subprocess.run([found, *arguments], cwd=folder, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise CommandError(f"`{program} {Path(arguments[0]).name}` failed:\n{done.stderr[-2000:]}")
