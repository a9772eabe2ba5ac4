"""Scores a policy on the benchmark, and combines the results of several training runs."""

import json
import os
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

import numpy as np

from . import STAGES
from .arguments import checked_seed, encode_actions, integer
from .engine import ArcadeError, find_arcade
from .frames import frame_stack_of
from .pool import BOUNDS, MAX_ENVS_PER_WORKER, Array, open_fields
from .server import Reply, Server, to_json

#: Takes a batch of observations and where episodes start, and gives an action for each row.
Policy = Callable[[Array, Array], Array]
FilePath = str | os.PathLike[str]

ACTIONS = 18
MAX_EPISODES = 1000
COMBINED_FIELDS = (
    "game bot saw frameStack pixelsPerCell usedModel lag seed episodes preset stages".split()
)


def evaluate(
    policy: Policy | Mapping[str, Policy],
    obs_type: str = "features",
    episodes: int = 100,
    *,
    stage: str | None = None,
    seed: int | None = None,
    preset: str | None = None,
    frame_stack: int | None = None,
    pixels_per_cell: int | None = None,
    num_envs: int = 100,
    name: str = "policy",
    out: FilePath | None = None,
    resume: bool = False,
    force: bool = False,
    record: FilePath | None = None,
    quiet: bool = False,
) -> Reply:
    """Plays the benchmark, or one `stage`, and returns the JSON of `arcade sim suite-v2`.

    `policy(observations, starts)` gets a row for each env. An env keeps its row, and `starts` is
    true where its episode begins. `policy` may also be a dict of those, by stage. `seed` and
    `preset` take the place of the test's. `out` is the path of a log, which `resume` goes on with:
    with `force`, even if the policy cannot be shown to be the log's. `record` is a folder for
    replays.
    """
    policies = policies_by_stage(policy, stage)
    fields = open_fields(obs_type, pixels_per_cell)
    stack = frame_stack_of(frame_stack)
    episodes = integer("episodes", episodes, 1, MAX_EPISODES)
    count = min(episodes, integer("num_envs", num_envs, 1, MAX_ENVS_PER_WORKER))
    server, meter = Server(["suite-v2"]), Meter(not quiet)
    try:
        server.enlarge_pipe()
        server.ask(
            "evaluate",
            bot=name,
            observation=obs_type,
            cell=fields.get("cell"),
            frameStack=stack and stack.count,
            count=count,
            episodes=episodes,
            stage=stage,
            seed=None if seed is None else checked_seed(seed),
            preset=preset,
            out=out and os.fspath(out),
            resume=bool(resume),
            force=bool(force),
            record=record and os.fspath(record),
        )
        while "result" not in (message := server.read_reply()):
            if "note" in message:
                print(f"evaluate: {message['note']}", file=sys.stderr)
                continue
            meter.show(message)
            starts = np.empty(count, np.bool_)
            seen = np.empty((count, *message["shape"]), BOUNDS[obs_type][2])
            server.end_batch(starts, seen)
            if stack:
                if message["first"]:
                    stack.clear()
                seen = stack.push(seen, starts)
            server.send(encode_actions(policies[message["stage"]](seen, starts), count, ACTIONS))
        meter.finish()
    finally:
        meter.end_line()
        server.close()
    result: Reply = message["result"]
    return result


def policies_by_stage(policy: object, stage: str | None) -> dict[str, Policy]:
    if stage is not None and stage not in STAGES:
        raise ArcadeError(f"stage must be one of {', '.join(STAGES)}, not {stage!r:.40}")
    policies = {}
    for game in STAGES if stage is None else [stage]:
        if isinstance(policy, Mapping) and game not in policy:
            raise ArcadeError(f"there is no policy for {game}; to score one stage, pass stage=")
        own = policy[game] if isinstance(policy, Mapping) else policy
        if not callable(own):
            raise ArcadeError(f"a policy is a function (observations, starts), not {own!r:.40}")
        policies[game] = own
    return policies


class Meter:
    """Counts episodes on standard error: in place on a terminal, and else by a line for a stage."""

    def __init__(self, shown: bool) -> None:
        self._shown = shown
        self._in_place = shown and sys.stderr.isatty()
        self._latest: Reply | None = None

    def show(self, message: Reply) -> None:
        if message["first"]:
            self.finish()
        if self._in_place and message["done"] != (self._latest or {}).get("done"):
            self._write(message, message["done"])
        self._latest = message

    def finish(self) -> None:
        if self._shown and self._latest:
            self._write(self._latest, self._latest["episodes"])
            print(file=sys.stderr)
        self._latest = None

    def end_line(self) -> None:
        if self._in_place and self._latest:
            print(file=sys.stderr)

    def _write(self, message: Reply, done: int) -> None:
        line = f"{message['stage']}: {done} of {message['episodes']} episodes"
        print("\r" * self._in_place + line, end="", file=sys.stderr, flush=True)


def own_fields(result: Mapping[str, object]) -> Reply:
    """Leaves out what a user has added to a result, which need not be JSON."""
    return {name: result[name] for name in COMBINED_FIELDS if name in result}


def combine(results: Iterable[Reply]) -> Reply:
    """One figure from the results of several training runs, with a 95% interval over the runs."""
    with tempfile.TemporaryDirectory() as folder:
        paths = []
        for number, result in enumerate(results, 1):
            if not isinstance(result, Mapping) or result.get("game") != "suite-v2":
                raise ArcadeError(f"combine takes a list of what evaluate gave, not {result!r:.40}")
            paths.append(Path(folder, f"result {number}"))
            paths[-1].write_text(to_json(own_fields(result)), encoding="utf-8")
        if not paths:
            raise ArcadeError("combine takes a list of what evaluate gave, not an empty one")
        command = [*find_arcade(), "report", "--json", *map(str, paths)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
    notes = done.stderr.replace(folder + os.sep, "").replace("arcade: ", "").strip()
    if done.returncode:
        raise ArcadeError(notes)
    if notes:
        warnings.warn(notes, stacklevel=2)
    combined: Reply = json.loads(done.stdout)
    return combined
