import json
import subprocess

import pytest

from gambit_arcade.engine import find_arcade


@pytest.fixture(scope="session")
def arcade():
    """Runs a command, and returns its JSON."""

    def run(*words):
        result = subprocess.run([*find_arcade(), *map(str, words), "--json"], capture_output=True)
        assert result.stdout, result.stderr.decode()
        return json.loads(result.stdout) | {"err": result.stderr.decode()}

    return run


def pytest_addoption(parser):
    about = "run check_env on every game, preset and obs_type"
    parser.addoption("--every-preset", action="store_true", help=about)
