"""Saves a small neural network as a bot, which then needs no Python to play."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

from .engine import ArcadeError
from .files import write_over_its_kind

MARK = "// A policy, saved by gambit_arcade.policy."
ACTIVATIONS = {"Tanh": "Math.tanh", "ReLU": "(x) => Math.max(0, x)"}

BOT = """{mark}
import {{ Random }} from "gambit-arcade";

export const options = {{ features: "full", frameSkip: {frame_skip} }};

const TEMPERATURE = {temperature};
const random = new Random();

export function reset(seed) {{
  random.seed(seed);
}}

export function act(_, features) {{
  const logits = LAYERS.reduce((values, layer) => layer(values), Array.from(features));
  // The largest of the logits plus Gumbel noise is a draw from their softmax.
  const noisy = logits.map((x) => x - TEMPERATURE * Math.log(-Math.log(random.float(1e-12, 1))));
  return noisy.indexOf(Math.max(...noisy));
}}

const each = (activate) => (values) => values.map(activate);

const linear = (weights, biases) => (values) => {{
  if (values.length !== weights[0].length) {{
    throw new Error(`it learned on ${{weights[0].length}} features, not ${{values.length}}`);
  }}
  return weights.map((row, i) => {{
    let sum = biases[i];
    for (let j = 0; j < row.length; j++) sum += row[j] * values[j];
    return sum;
  }});
}};

const LAYERS = [
{layers}];
"""


class Layer(Protocol):
    def state_dict(self) -> dict[str, "Tensor"]: ...


class Tensor(Protocol):
    def tolist(self) -> object: ...


def save_bot(
    path: str | os.PathLike[str], layers: Iterable[Layer], frame_skip: int = 1, greedy: bool = False
) -> None:
    """Writes a `.js` bot of PyTorch's Linear, Tanh and ReLU layers, from features to logits.

    It draws its action by their softmax, or if `greedy` takes the likeliest.
    """
    if Path(path).suffix != ".js":
        raise ArcadeError(f"a policy is saved as a .js file, not as {path}")
    lines = "".join(f"  {translate(layer)},\n" for layer in layers)
    text = BOT.format(mark=MARK, frame_skip=frame_skip, temperature=int(not greedy), layers=lines)
    write_over_its_kind(Path(path), text, MARK)


def translate(layer: Layer) -> str:
    name = type(layer).__name__
    if name in ACTIVATIONS:
        return f"each({ACTIVATIONS[name]})"
    if name != "Linear" or len(layer.state_dict()) != 2:
        raise ArcadeError(f"a bot has Linear layers with a bias, Tanh and ReLU, not {layer}")
    weights, biases = (json.dumps(part.tolist()) for part in layer.state_dict().values())
    return f"linear({weights}, {biases})"
