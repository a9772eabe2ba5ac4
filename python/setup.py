"""Puts the bundled engine into the wheel. All else is in pyproject.toml."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
TASKS = ("build:command", "build:library", "build:kit")
FILES = ("dist/arcade.js", "dist/mod.js", "dist/kit.js", "packaging/imports.json", "LICENSE")


class BuildWithEngine(build_py):
    def run(self) -> None:
        super().run()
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


setup(cmdclass={"build_py": BuildWithEngine})
