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
from lantern_clash.terminal import Refusal

ROOT = Path(__file__).parents[3]
NPM = ROOT / "node_modules"
CACHE = ROOT / "build" / "cache"
SCRIPTS = Path(__file__).with_name("node")


def install_npm_packages(*, dev: bool = False) -> None:
    """Does nothing when the pinned versions are already there."""
    package = _package_json()
    pinned = package["dependencies"] | (package["devDependencies"] if dev else {})
    if any(_installed_version(name) != version for name, version in pinned.items()):
        print("Installing the npm packages…", flush=True)
        which = "--include=dev" if dev else "--omit=dev"
        _run("npm", "ci", which, "--ignore-scripts", "--no-audit", "--no-fund")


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
    pins = {"pins": json.dumps(_package_json()["dependencies"]).encode()}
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


def _package_json() -> Any:
    return json.loads((ROOT / "package.json").read_bytes())


def _installed_version(name: str) -> str | None:
    package = NPM / name / "package.json"
    return json.loads(package.read_bytes())["version"] if package.exists() else None


def _run(program: str, *arguments: str) -> None:
    node, found = shutil.which("node"), shutil.which(program)
    if not (node and found):
        missing = program if node else "node"
        raise Refusal(f"Building the game needs Node 20 or later, but `{missing}` is not on PATH.")
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    if (major := re.match(r"v(\d+)", version)) and int(major[1]) < 20:
        raise Refusal(f"Building the game needs Node 20 or later, but this is Node {version}.")
    done = subprocess.run([found, *arguments], cwd=ROOT, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise Refusal(f"`{program} {Path(arguments[0]).name}` failed:\n{done.stderr[-2000:]}")
