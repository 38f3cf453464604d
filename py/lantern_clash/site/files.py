"""A site on its way to the disk is a dict from each file's path to its content."""

import hashlib
from pathlib import Path
from typing import TypeAlias

from lantern_clash.terminal import CommandError

Files: TypeAlias = dict[str, bytes]


def read(folder: Path) -> Files:
    """Every file below the folder, but for hidden files and Python's caches."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        name: path.read_bytes()
        for name, path in sorted(paths.items())
        if path.is_file() and not path.name.startswith(".") and "__pycache__" not in name
    }


def write(files: Files, folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def digest(files: Files) -> str:
    whole = hashlib.sha256()
    for name, content in sorted(files.items()):
        whole.update(f"{name} {len(content)}\n".encode())
        whole.update(content)
    return whole.hexdigest()[:12]


def fill(template: bytes, swaps: dict[str, str]) -> bytes:
    """Replaces each key by its value. A key that is missing would make a broken site."""
    text = template.decode()
    for old, new in swaps.items():
        if old not in text:
            raise CommandError(
                f"The build expects to find {old} in the file that begins {text[:60]!r}."
            )
        text = text.replace(old, new)
    return text.encode()
