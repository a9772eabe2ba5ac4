"""Trains the baseline's PPO on a game with its own actions, and saves the policy as a bot.

python examples/train_ppo.py coins --seed 0
arcade compare coins runs/coins-0.js random casual expert
arcade play coins --bot runs/coins-0.js
"""

import argparse

import torch
from stable_baselines3.common.logger import configure

from gambit_arcade.policy import save_bot
from gambit_arcade.sb3 import make_ppo

FRAME_SKIP = 4

parser = argparse.ArgumentParser(description="Trains PPO on a stage.")
parser.add_argument("game")
parser.add_argument("--preset", default="classic")
parser.add_argument("--sticky", type=float, default=0)
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--steps", type=int, default=1_000_000)
parser.add_argument("--out", default="runs", help="the folder for the bot and the log")
args = parser.parse_args()
name = f"{args.out}/{args.game}-{args.seed}"

torch.set_num_threads(1)
options = {"preset": args.preset, "sticky": args.sticky, "frame_skip": FRAME_SKIP}
model = make_ppo(f"GambitArcade/{args.game}-v1", args.seed, **options)
model.set_logger(configure(name, ["stdout", "csv"]))
model.learn(args.steps, log_interval=3)
save_bot(
    f"{name}.js", [*model.policy.mlp_extractor.policy_net, model.policy.action_net], FRAME_SKIP
)
model.env.close()
