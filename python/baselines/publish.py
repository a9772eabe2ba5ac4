"""Sums up the runs of train.py, and prints the table of docs/research.md.

python python/baselines/publish.py runs

It writes each run's figure, budget and curve to results.json, and draws docs/learning.png.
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
COLORS = {"ppo": "tab:blue", "dagger": "tab:orange", "gru": "tab:green", "cnn": "tab:purple"}


def print_table(results: list[Reply]) -> None:
    print(f"| Method | Steps | {' | '.join(f'`{stage}`' for stage in STAGES)} | Figure | CPU |")
    print("|" + " --- |" * (len(STAGES) + 4))
    for method, group in groupby(results, lambda result: result["bot"]):
        runs = list(group)
        combined = combine(runs)
        means = {stage["game"]: f"{stage['figure']:.3f}" for stage in combined["stages"]}
        total = "{:.3f} ({:.3f} to {:.3f})".format(combined["figure"], *combined["interval"])
        minutes = sum(run["training"]["cpuSeconds"] for run in runs) / 60
        cells = [f"`{method}`", f"{runs[0]['training']['steps']:,}"]
        cells += [means.get(stage, "") for stage in STAGES]
        cells += [total if combined["standard"] else "", f"{minutes:.0f} min"]
        print(f"| {' | '.join(cells)} |")


def draw(results: list[Reply]) -> None:
    figure, panels = plt.subplots(1, len(STAGES), figsize=(13, 3.2), sharey=True)
    lines = {}
    for result in results:
        (stage,), method = result["stages"], result["bot"]
        steps, progress = zip(*result["training"]["curve"], strict=True)
        span = stage["expert"] - stage["random"]
        curve = [(rounds - stage["random"]) / span for rounds in progress]
        panel = panels[STAGES.index(stage["game"])]
        (lines[method],) = panel.plot(steps, curve, color=COLORS[method], linewidth=1)
        panel.plot(result["training"]["steps"], result["figure"], "o", color=COLORS[method], ms=4)
    for stage, panel in zip(STAGES, panels, strict=True):
        panel.set(title=stage, xlabel="Steps", xscale="log", xlim=(1e4, 2e6))
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].set_ylabel("Progress: random 0, expert 1")
    panels[1].legend(lines.values(), lines.keys(), frameon=False)
    figure.tight_layout()
    figure.savefig(HERE.parents[1] / "docs" / "learning.png", dpi=90)


def save(results: list[Reply]) -> None:
    """A run a line, so that a change shows as one."""
    runs = [
        {"method": result["bot"], "stage": result["stages"][0]["game"]}
        | {"figure": round(result["figure"], 4), **result["training"]}
        for result in results
    ]
    lines = ",\n".join(json.dumps(run) for run in runs)
    (HERE / "results.json").write_text(f"[\n{lines}\n]\n")


if __name__ == "__main__":
    (folder,) = sys.argv[1:]
    paths = [path for method in COLORS for path in sorted(Path(folder).glob(f"{method}-*.json"))]
    results = [json.loads(path.read_bytes()) for path in paths]
    print_table(results)
    draw(results)
    save(results)
