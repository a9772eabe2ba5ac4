"""Draws the logs of examples/train_ppo.py: python python/plot_curves.py runs docs/learning.png"""

import csv
import json
import sys
from pathlib import Path

import matplotlib.pyplot as plt

runs, picture = map(Path, sys.argv[1:])
baselines = json.loads((Path(__file__).parents[1] / "parts/baselines.json").read_bytes())
logs = sorted(runs.glob("*/progress.csv"))
games = sorted({log.parent.name.split("-")[0] for log in logs})

figure, panels = plt.subplots(1, len(games), figsize=(4.5 * len(games), 3.2), squeeze=False)
for game, panel in zip(games, panels[0], strict=True):
    for log in sorted(runs.glob(f"{game}-*/progress.csv")):
        rows = csv.DictReader(log.read_text().splitlines())
        ended = [row for row in rows if row.get("rollout/ep_rew_mean")]
        steps = [int(row["time/total_timesteps"]) / 1e6 for row in ended]
        scores = [float(row["rollout/ep_rew_mean"]) for row in ended]
        panel.plot(steps, scores, label=f"seed {log.parent.name.split('-')[1]}")
    for bot, style in (("expert", "--"), ("random", ":")):
        panel.axhline(baselines[game]["classic"][bot], color="grey", linestyle=style, label=bot)
    panel.set(title=f"PPO on {game}", xlabel="Millions of steps", xlim=(0, None), ylim=(0, None))
    panel.spines[["top", "right"]].set_visible(False)
panels[0][0].set_ylabel("Mean score, last 100 episodes")
panels[0][-1].legend(frameon=False, loc="center right")
figure.tight_layout()
figure.savefig(picture, dpi=110)
