"""`python -m gambit_arcade BOT.py` plays the `act` of that file as an `exec:` bot."""

import runpy
import sys
from contextlib import redirect_stdout
from pathlib import Path

from .bot import run_bot

if len(sys.argv) != 2 or not Path(sys.argv[1]).is_file():
    sys.exit("usage: python -m gambit_arcade BOT.py")
path = Path(sys.argv[1])
sys.path.insert(0, str(path.parent))
with redirect_stdout(sys.stderr):
    module = runpy.run_path(str(path))
if not callable(module.get("act")):
    sys.exit(f"{path} defines no function act(observation)")
run_bot(module["act"], module.get("reset"), **module.get("options", {}))
