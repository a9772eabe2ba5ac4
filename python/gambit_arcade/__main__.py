"""`python -m gambit_arcade BOT.py` plays the `act` of that file as an `exec:` bot."""

import sys
from pathlib import Path

from .bot import run_file

if len(sys.argv) != 2 or not Path(sys.argv[1]).is_file():
    sys.exit("usage: python -m gambit_arcade BOT.py")
run_file(sys.argv[1])
