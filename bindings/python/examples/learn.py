"""Learns 5x5 Quoridor on the CPU by playing a random player, and plots its score in learning.png.

It needs `pip install tqdm matplotlib`. The policy is a network with one hidden layer, trained by REINFORCE.
"""

import argparse
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray
from tqdm import trange

from quoridor_rules import VecEnv

Array = NDArray[Any]

GAMES = 256
TEST_GAMES = 2000
UPDATES_PER_TEST = 20
HIDDEN = 64
DISCOUNT = 0.95
LEARNING_RATE = 0.003
# Without this reward for keeping its options open, it settles on moves that go round in circles.
ENTROPY_BONUS = 0.03
# The planes of hands and distances, which are centred and scaled. The 255 of a cut-off square is capped.
COUNT_PLANES = [3, 4, 6, 7]
USUAL_COUNT = 2
LARGEST_COUNT = 10


class Policy:
    def __init__(self, env: VecEnv, rng: np.random.Generator) -> None:
        inputs = int(np.prod(env.observation_shape))
        self.rng = rng
        self.layers = [
            rng.normal(0, inputs**-0.5, (inputs, HIDDEN)).astype(np.float32),
            # Zeros, so that it starts as a random player itself.
            np.zeros((HIDDEN, env.num_actions), np.float32),
        ]
        self.mean_squares = [np.zeros_like(layer) for layer in self.layers]

    def forward(self, observations: Array, masks: Array) -> tuple[Array, Array, Array]:
        """The inputs, the hidden layer, and each action's probability."""
        planes = np.minimum(observations, LARGEST_COUNT).astype(np.float32)
        planes[:, COUNT_PLANES] = (planes[:, COUNT_PLANES] - USUAL_COUNT) / LARGEST_COUNT
        inputs = planes.reshape(len(planes), -1)
        hidden = np.maximum(inputs @ self.layers[0], 0)
        logits = np.where(masks, hidden @ self.layers[1], -np.inf)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return inputs, hidden, odds / odds.sum(axis=1, keepdims=True)

    def act(self, observations: Array, masks: Array) -> Array:
        totals = self.forward(observations, masks)[2].cumsum(axis=1)
        draws = self.rng.random((len(totals), 1)) * totals[:, -1:]
        actions: Array = (totals > draws).argmax(axis=1)
        return actions

    def update(self, observations: Array, masks: Array, actions: Array, advantages: Array) -> None:
        """One step of RMSProp."""
        inputs, hidden, probabilities = self.forward(observations, masks)
        chosen = np.eye(masks.shape[1], dtype=np.float32)[actions]
        surprise = -np.log(probabilities + 1e-9)
        by_entropy = probabilities * (surprise - (probabilities * surprise).sum(axis=1, keepdims=True))
        by_logit = ((chosen - probabilities) * advantages[:, None] + ENTROPY_BONUS * by_entropy) / len(inputs)
        by_hidden = (by_logit @ self.layers[1].T) * (hidden > 0)
        gradients = [inputs.T @ by_hidden, hidden.T @ by_logit]
        for layer, mean_square, gradient in zip(self.layers, self.mean_squares, gradients, strict=True):
            mean_square += 0.1 * (gradient**2 - mean_square)
            layer += LEARNING_RATE * gradient / (np.sqrt(mean_square) + 1e-6)


def play(env: VecEnv, policy: Policy) -> tuple[list[Array], Array]:
    """Plays one game in each place. Returns each step's observation, mask, action and return, and results."""
    observations, info = env.reset()
    results, lengths = np.zeros(env.num_envs, np.float32), np.zeros(env.num_envs, np.int64)
    is_live = np.ones(env.num_envs, np.bool_)
    steps = []
    while is_live.any():
        masks, games = info["action_mask"], np.flatnonzero(is_live)
        # A place whose game has ended starts another, which is played at random and not counted.
        actions = env.random_actions()
        actions[games] = policy.act(observations[games], masks[games])
        steps.append((observations[games], masks[games], actions[games], games, lengths[games]))
        observations, rewards, terminated, truncated, info = env.step(actions)
        results[games] = rewards[games]
        lengths[games] += 1
        is_live &= ~(terminated | truncated)
    *columns, games, times = (np.concatenate(column) for column in zip(*steps, strict=True))
    returns = results[games] * DISCOUNT ** (lengths[games] - 1 - times)
    return [*columns, returns.astype(np.float32)], results


def train(env: VecEnv, policy: Policy) -> None:
    (observations, masks, actions, returns), _ = play(env, policy)
    policy.update(observations, masks, actions, returns - returns.mean())


def score(env: VecEnv, policy: Policy) -> float:
    """In per cent. A game that is cut off counts as half."""
    return 50 * (1 + float(play(env, policy)[1].mean()))


def plot(scores: dict[int, float], path: str) -> None:
    figure = Figure(figsize=(6, 4), layout="constrained")
    axes = figure.subplots()
    axes.plot(list(scores), list(scores.values()), marker="o")
    axes.set(title="Learning 5x5 Quoridor", xlabel="games played", ylabel="score against a random player, %")
    axes.set_ylim(40, 101)
    axes.grid(alpha=0.3)
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=400, help=f"how many batches of {GAMES} games")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plot", default="learning.png", help="the picture to write")
    args = parser.parse_args()

    env = VecEnv(GAMES, size="5x5", walls=3, opponent="random", seed=args.seed)
    test_env = VecEnv(TEST_GAMES, size="5x5", walls=3, opponent="random", seed=args.seed + 1)
    policy = Policy(env, np.random.default_rng(args.seed))
    scores = {0: score(test_env, policy)}
    progress = trange(1, args.updates + 1, unit="batch")
    for update in progress:
        train(env, policy)
        if update % UPDATES_PER_TEST == 0 or update == args.updates:
            scores[update * GAMES] = score(test_env, policy)
            progress.set_postfix_str(f"score {scores[update * GAMES]:.1f}%")
    plot(scores, args.plot)
    print(f"The score went from {scores[0]:.1f}% to {scores[max(scores)]:.1f}%. See {args.plot}.")


if __name__ == "__main__":
    main()
