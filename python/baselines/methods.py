"""The methods, and the file in which a trained policy is kept."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from pickle import UnpicklingError
from typing import Any, NamedTuple

import torch
from dagger import Dagger
from learner import Learner
from networks import Cnn, Gru, Mlp
from ppo import Ppo
from recurrent import RecurrentPpo

from gambit_arcade import STAGES, ArcadeError
from gambit_arcade.evaluation import evaluate
from gambit_arcade.server import Reply


class Method(NamedTuple):
    learner: Callable[..., Learner]
    #: The budget of one run.
    steps: int
    stages: tuple[str, ...] = STAGES
    #: Arguments for both the env and `evaluate`.
    seeing: dict[str, Any] = {}


METHODS = {
    "ppo": Method(Ppo, 1_000_000),
    "recurrent": Method(RecurrentPpo, 3_000_000, ("tiles",)),
    "dagger": Method(partial(Dagger, Mlp, 8000), 200_000),
    "gru": Method(partial(Dagger, Gru, 3000), 300_000, ("tiles",)),
    "cnn": Method(
        partial(Dagger, Cnn, 4000), 60_000, ("showdown",), {"obs_type": "pixels", "frame_stack": 2}
    ),
}


class Agent:
    """A method's learner on one stage."""

    def __init__(self, method: str, stage: str, seed: int) -> None:
        torch.set_num_threads(1)
        torch.manual_seed(seed)
        self.method, self.stage = method, stage
        self._seeing = METHODS[method].seeing
        self.learner = METHODS[method].learner(
            f"GambitArcade/suite-{stage}-v2", seed, **self._seeing
        )

    def score(self, **arguments: Any) -> Reply:  # noqa: ANN401
        # A policy may draw its actions, and its figure must repeat.
        torch.manual_seed(0)
        policy = self.learner.policy()
        return evaluate(
            policy, stage=self.stage, name=self.method, quiet=True, **self._seeing, **arguments
        )

    def save(self, path: Path) -> None:
        weights = self.learner.network.state_dict()
        torch.save({"method": self.method, "stage": self.stage, "weights": weights}, path)


def load_agent(path: Path, seed: int) -> Agent:
    try:
        saved = torch.load(path, weights_only=True)
        method, stage, weights = saved["method"], saved["stage"], saved["weights"]
    except OSError as error:
        raise ArcadeError(f"{path}: {error.strerror}") from None
    except (UnpicklingError, EOFError, RuntimeError, LookupError, TypeError):
        raise ArcadeError(f"{path} is not a policy that train.py saved") from None
    agent = Agent(method, stage, seed)
    agent.learner.network.load_state_dict(weights)
    return agent
