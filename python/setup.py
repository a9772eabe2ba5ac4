"""Adds the bundled engine, its site and its bot.py to the package. The rest is pyproject.toml."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BOT = ROOT / "bots" / "python" / "gambit_arcade" / "bot.py"
TASKS = ("build:command", "build:library", "build:kit", "build:site")
FILES = ("dist/arcade.js", "dist/mod.js", "dist/kit.js", "packaging/imports.json", "LICENSE")


def copy_bot(into: str) -> None:
    """A source distribution has no engine beside it, and already holds the copy."""
    if BOT.is_file():
        shutil.copyfile(BOT, Path(into, "gambit_arcade", "bot.py"))


class SourceWithBot(sdist):
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        copy_bot(base_dir)


class BuildWithEngine(build_py):
    def run(self) -> None:
        super().run()
        if not self.editable_mode:
            copy_bot(self.build_lib)
        deno = runpy.run_path(str(HERE / "gambit_arcade" / "engine.py"))["find_deno"]()
        if not (deno and (ROOT / "main.ts").is_file()):
            print("With no Deno or no sources, this needs `arcade` on the PATH", file=sys.stderr)
            return
        for task in TASKS:
            subprocess.run([deno, "task", "--quiet", task], cwd=ROOT, check=True)
        for name in FILES:
            copy = Path(self.build_lib, "gambit_arcade", "bundle", name)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / name, copy)
        # Its Pyodide also confines a class's Python where there is no bubblewrap.
        site = Path(self.build_lib, "gambit_arcade", "bundle", "dist", "site")
        shutil.rmtree(site, ignore_errors=True)
        shutil.copytree(ROOT / "dist" / "site", site)


setup(cmdclass={"build_py": BuildWithEngine, "sdist": SourceWithBot})
