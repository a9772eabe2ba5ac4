"""Writes the package's files without harming any other."""

from pathlib import Path

from .engine import ArcadeError

HEAD_BYTES = 256


def write_over_its_kind(path: Path, text: str, mark: str) -> None:
    """A file that is already there must be empty, or have `mark` near its start."""
    if path.is_file():
        with path.open("rb") as file:
            head = file.read(HEAD_BYTES)
        if head and mark.encode() not in head:
            raise ArcadeError(f"{path} holds something else; choose another name")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
