"""Puts the finished bundle in the wheel, so that an installed game needs no Node or network."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # A checkout assembles its bundle afresh for every build.
            return
        source = Path(self.root, "py").resolve()
        sys.path.insert(0, str(source))
        from lantern_clash.site import bundle, files
        from lantern_clash.terminal import CommandError

        self.folder = TemporaryDirectory()  # Kept on the hook, so that it outlives this call.
        try:
            files.write(bundle.load(), Path(self.folder.name))
        except CommandError as error:
            sys.exit(str(error))
        place = bundle.READY_MADE.relative_to(source)
        build_data["force_include"][self.folder.name] = place.as_posix()
