"""Sums up the runs of train.py, and prints the table of docs/research.md.

python python/baselines/publish.py runs

In results.json, the folder's runs take the place of those of their methods. The table and
docs/learning.png are then made of that file, so one method can be run again by itself.
"""

import json
import sys
from itertools import groupby
from pathlib import Path

import matplotlib.pyplot as plt

from gambit_arcade import STAGES
from gambit_arcade.evaluation import combine
from gambit_arcade.server import Reply

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
RESULTS = HERE / "results.json"
#: For each stage, the progress of `random` and of `expert`.
SCALES = json.loads((ROOT / "headless" / "suite" / "stages.json").read_bytes())
COLORS = {
    "ppo": "tab:blue",
    "recurrent": "tab:red",
    "dagger": "tab:orange",
    "gru": "tab:green",
    "cnn": "tab:purple",
}


def read_runs(folder: Path, method: str) -> list[Reply]:
    runs = []
    for path in sorted(folder.glob(f"{method}-*.json")):
        result = json.loads(path.read_bytes())
        (stage,) = result["stages"]
        own = {"method": method, "stage": stage["game"], "figure": round(stage["normalised"], 4)}
        runs.append(own | result["training"])
    return runs or [run for run in json.loads(RESULTS.read_bytes()) if run["method"] == method]


def as_result(run: Reply) -> Reply:
    """As much of the run's test as `combine` needs."""
    scale = SCALES[run["stage"]]
    progress = scale["random"] + run["figure"] * (scale["expert"] - scale["random"])
    terms = {"game": "suite-v2", "saw": "", "usedModel": False, "lag": 0, "episodes": 100}
    stage = {"game": run["stage"], "progress": [progress]}
    return terms | {"bot": run["method"], "stages": [stage]}


def print_table(all_runs: list[Reply]) -> None:
    print(f"| Method | Steps | {' | '.join(f'`{stage}`' for stage in STAGES)} | Figure | CPU |")
    print("|" + " --- |" * (len(STAGES) + 4))
    for method, group in groupby(all_runs, lambda run: run["method"]):
        runs = list(group)
        combined = combine(map(as_result, runs))
        means = {stage["game"]: f"{stage['normalised']:.3f}" for stage in combined["stages"]}
        total = "{:.3f} ({:.3f} to {:.3f})".format(combined["figure"], *combined["interval"])
        minutes = sum(run["cpuSeconds"] for run in runs) / 60
        cells = [f"`{method}`", f"{runs[0]['steps']:,}"]
        cells += [means.get(stage, "") for stage in STAGES]
        cells += [total if combined["standard"] else "", f"{minutes:.0f} min"]
        print(f"| {' | '.join(cells)} |")


def draw(runs: list[Reply]) -> None:
    figure, panels = plt.subplots(1, len(STAGES), figsize=(13, 3.2), sharey=True)
    lines = {}
    for run in runs:
        method, scale = run["method"], SCALES[run["stage"]]
        steps, progress = zip(*run["curve"], strict=True)
        span = scale["expert"] - scale["random"]
        curve = [(rounds - scale["random"]) / span for rounds in progress]
        panel = panels[STAGES.index(run["stage"])]
        (lines[method],) = panel.plot(steps, curve, color=COLORS[method], linewidth=1)
        panel.plot(run.get("chosen", run["steps"]), run["figure"], "o", color=COLORS[method], ms=4)
    for stage, panel in zip(STAGES, panels, strict=True):
        panel.set(title=stage, xlabel="Steps", xscale="log", xlim=(1e4, 5e6))
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].set_ylabel("Progress: random 0, expert 1")
    panels[1].legend(lines.values(), lines.keys(), frameon=False)
    figure.tight_layout()
    figure.savefig(ROOT / "docs" / "learning.png", dpi=90)


def save(runs: list[Reply]) -> None:
    """A run a line, so that a change shows as one."""
    lines = ",\n".join(json.dumps(run) for run in runs)
    RESULTS.write_text(f"[\n{lines}\n]\n")


if __name__ == "__main__":
    (folder,) = sys.argv[1:]
    runs = [run for method in COLORS for run in read_runs(Path(folder), method)]
    print_table(runs)
    draw(runs)
    save(runs)
