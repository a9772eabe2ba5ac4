"""Imitates the expert by DAgger: the learner plays, and the expert says what it should have done.

python examples/train_dagger.py coins
arcade sim coins --bot runs/coins-dagger.js --seed 1000000 --episodes 100
"""

import argparse

import gymnasium
import numpy as np
import torch
from torch import nn

from gambit_arcade.policy import save_bot

ENVS = 64
FRAME_SKIP = 4
STEPS_A_ROUND = 500
UPDATES_A_ROUND = 1000

parser = argparse.ArgumentParser(description="Imitates the expert of a stage's classic preset.")
parser.add_argument("game")
parser.add_argument("--rounds", type=int, default=12)
parser.add_argument("--out", default="runs", help="the folder for the bot")
args = parser.parse_args()

torch.set_num_threads(1)
torch.manual_seed(0)
envs = gymnasium.make_vec(f"GambitArcade/{args.game}-v1", ENVS, frame_skip=FRAME_SKIP)
width, choices = envs.single_observation_space.shape[0], envs.single_action_space.n
policy = nn.Sequential(
    nn.Linear(width, 128), nn.ReLU(), nn.Linear(128, 128), nn.ReLU(), nn.Linear(128, choices)
)
optimizer = torch.optim.Adam(policy.parameters(), 3e-3)
slowing = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, args.rounds)

features, _ = envs.reset(seed=0)
seen, advice = [], []
for number in range(args.rounds):
    wins = []
    for _ in range(STEPS_A_ROUND):
        seen.append(torch.from_numpy(features))
        advice.append(torch.from_numpy(envs.unwrapped.expert_action()))
        # The expert plays the first round, and the learner all the others.
        actions = policy(seen[-1]).argmax(1) if number else advice[-1]
        features, _, terminated, truncated, info = envs.step(actions.numpy())
        wins.extend(info["won"][terminated | truncated])

    inputs, labels = torch.cat(seen), torch.cat(advice)
    for batch in torch.randint(len(labels), (UPDATES_A_ROUND, 256)):
        loss = nn.functional.cross_entropy(policy(inputs[batch]), labels[batch])
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
    slowing.step()
    print(f"round {number + 1}: won {np.sum(wins):.0f} of {len(wins)}, loss {loss.item():.2f}")

save_bot(f"{args.out}/{args.game}-dagger.js", policy, FRAME_SKIP, greedy=True)
envs.close()
