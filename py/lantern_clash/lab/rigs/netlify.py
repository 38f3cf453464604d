"""For the tests and the benchmark: the Function, built and run by Netlify's own tools."""

import base64
import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import httpx

from lantern_clash.site.checkout import install_npm_packages
from lantern_clash.site.function import SOURCE


class Deploy(NamedTuple):
    """A project that `@netlify/dev` is serving."""

    url: str  # Here every request starts a new instance.
    blobs: str  # What an instance needs to reach the Blobs server.
    entry: str  # The bundle's first script.
    bundle: dict[str, Any]  # What the bundler made of the Function's settings.

    @contextmanager
    def instance(self) -> Iterator[str]:
        """The URL of a new instance, which stays warm. See `netlify/rig/instance.mjs`."""
        with _node("instance.mjs", self.entry, NETLIFY_BLOBS_CONTEXT=self.blobs) as started:
            yield started["url"]

    def store(self, context: str) -> httpx.Client:
        """A client for the blobs of one deploy context, whose paths are their keys."""
        server = json.loads(base64.b64decode(self.blobs))
        return httpx.Client(
            base_url=f"{server['edgeURL']}/{server['siteID']}/site:lantern-clash-{context}",
            headers={"Authorization": f"Bearer {server['token']}"},
            timeout=60,
            trust_env=False,
        )


@contextmanager
def deployed(project: Path, **variables: str) -> Iterator[Deploy]:
    """Serves a folder that has a netlify.toml, and has been built as that file says."""
    install_npm_packages(SOURCE, dev=True)
    with _node("dev.mjs", cwd=project, **variables) as started:
        yield Deploy(**started | {"entry": str(project / started["entry"])})


@contextmanager
def _node(script: str, *words: str, cwd: Path | None = None, **variables: str) -> Iterator[Any]:
    """Runs a script of `netlify/rig/`, and gives the JSON that it prints once it is ready."""
    # Netlify's packages need Node 22, which npm installs beside them.
    node = next(SOURCE.glob("node_modules/node-*/bin/node"), None) or shutil.which("node")
    with subprocess.Popen(
        [str(node), str(SOURCE / "rig" / script), *words],
        cwd=cwd,
        env=os.environ | variables,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as process:
        try:
            assert process.stdout
            if not (line := process.stdout.readline()):
                raise RuntimeError(f"{script} did not start.")
            yield json.loads(line)
        finally:
            process.kill()
