"""Finds the `arcade` command, which a wheel carries as a bundle for Deno."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

BUNDLE = Path(__file__).with_name("bundle")
TOOL_ENVIRONMENT_FILES = ("pipx_metadata.json", "uv-receipt.toml")


class ArcadeError(RuntimeError):
    """The arcade could not be started, or refused a request."""


def find_deno() -> str | None:
    """The Deno of PyPI's package `deno`, or else the one on the PATH."""
    with suppress(ImportError, AttributeError, OSError):
        import deno

        return str(deno.find_deno_bin())
    return shutil.which("deno")


def bundled_arcade(*more_permissions: str) -> list[str] | None:
    script = BUNDLE / "dist" / "arcade.js"
    if not (script.is_file() and (deno := find_deno())):
        return None
    imports = f"--import-map={BUNDLE / 'packaging' / 'imports.json'}"
    permissions = [f"--allow-{name}" for name in ("read", "write", "env", "run", *more_permissions)]
    return [deno, "run", "--quiet", "--no-config", "--no-lock", imports, *permissions, str(script)]


def split_command(text: str) -> list[str]:
    """As a shell would, but a backslash escapes only a blank or a quote, so Windows paths stay."""
    try:
        words = shlex.split(re.sub(r"""\\(?![ '"])""", "\0", text))
    except ValueError as error:
        raise ArcadeError(f"GAMBIT_ARCADE is not a command: {str(error).lower()}") from None
    return [word.replace("\0", "\\") for word in words]


def find_arcade() -> list[str]:
    """The command in GAMBIT_ARCADE, or else this package's own, or else `arcade` on the PATH."""
    if setting := os.environ.get("GAMBIT_ARCADE", "").strip():
        return [setting] if os.path.isfile(setting) else split_command(setting)
    if command := bundled_arcade():
        return command
    if path := shutil.which("arcade"):
        return [path]
    lacking = "Deno: `pip install deno`" if BUNDLE.is_dir() else "`arcade` on the PATH; install it"
    raise ArcadeError(f"there is no {lacking}, or set GAMBIT_ARCADE")


def main() -> None:
    """The `arcade` command of the wheel."""
    command = bundled_arcade("net=127.0.0.1") if sys.argv[1:2] == ["web"] else bundled_arcade()
    if not command:
        sys.exit("arcade: there is no Deno to run the games; `pip install deno` brings one")
    # pipx and uv give a command an environment of its own, which has none of the user's libraries.
    if not any(Path(sys.prefix, name).exists() for name in TOOL_ENVIRONMENT_FILES):
        os.environ.setdefault("GAMBIT_ARCADE_PYTHON", sys.executable)
    if sys.platform == "win32":
        # The console sends these to the arcade too, which finishes in its own way.
        for interrupt in (signal.SIGINT, signal.SIGBREAK):
            signal.signal(interrupt, lambda *_: None)
        sys.exit(subprocess.call([*command, *sys.argv[1:]]))
    os.execv(command[0], [*command, *sys.argv[1:]])
