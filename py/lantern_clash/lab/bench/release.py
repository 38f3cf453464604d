"""An earlier release, built from git by its own builder, for benchmarks to run in turn with."""

import os
import subprocess
import sys
from pathlib import Path
from shutil import unpack_archive
from tempfile import TemporaryDirectory

from lantern_clash.site.checkout import CACHE, ROOT

RELEASE = "06a8d31"


def built_release() -> Path:
    """The folder of its site. The first call takes about half a minute."""
    site = CACHE / f"release-{RELEASE}"
    if not site.exists():
        with TemporaryDirectory() as folder:
            archive = Path(folder, "source.tar")
            subprocess.run(["git", "archive", "--output", archive, RELEASE], cwd=ROOT, check=True)
            unpack_archive(archive, folder)
            build = [sys.executable, "-m", "lantern_clash", "build", str(site)]
            subprocess.run(build, cwd=folder, env=os.environ | {"PYTHONPATH": "py"}, check=True)
    return site
