"""A small AlphaZero, which learns 5x5 Quoridor on the CPU. It needs `pip install tqdm matplotlib`."""

import argparse
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray
from tqdm import trange

from quoridor_rules import Board, Positions, VecEnv

Array = NDArray[Any]

START = Board(size="5x5", walls=3)
GAMES, PLIES_PER_UPDATE, UPDATES_PER_TEST, TEST_GAMES = 256, 6, 10, 1000
SIMULATIONS, EXPLORATION, SHARPNESS, DISCOUNT = 8, 1.5, 12, 0.95
HIDDEN, MINIBATCH, LEARNING_RATE = 96, 128, 0.003
# By seat: what turns a value for South into one for that seat, or back.
SIGNS = np.array([1, -1], np.float32)


def features(observations: Array) -> Array:
    """The walls and pawns, the squares nearer than each pawn to its goal, and the distances and hands."""
    planes = observations.reshape(*observations.shape[:2], -1)
    steps = (planes[:, 2::3] * planes[:, 4::3]).sum(axis=2, keepdims=True)
    parts = [planes[:, [0, 1, 2, 5]], planes[:, 4::3] < steps, steps - 3.0, planes[:, 3::3, 0] - 1.5]
    return np.hstack([part.reshape(len(planes), -1) for part in parts], dtype=np.float32)


class Network:
    def __init__(self, rng: np.random.Generator) -> None:
        shapes = [(features(START.observation()[None]).size, HIDDEN), (HIDDEN, 1 + START.num_actions)]
        self.layers = [rng.normal(0, 0.05, shape).astype(np.float32) for shape in shapes]
        self.mean_squares = [np.zeros_like(layer) for layer in self.layers]

    def forward(self, observations: Array, masks: Array) -> tuple[Array, Array, Array, Array]:
        """Each action's probability, the value for the player to move, the inputs and the hidden layer."""
        inputs = features(observations)
        hidden = np.maximum(inputs @ self.layers[0], 0)
        outputs = hidden @ self.layers[1]
        logits = np.where(masks, outputs[:, 1:], -1e9)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True), np.tanh(outputs[:, 0]), inputs, hidden

    def update(self, observations: Array, masks: Array, policies: Array, results: Array) -> None:
        """One step of RMSProp."""
        priors, values, inputs, hidden = self.forward(observations, masks)
        errors = np.column_stack([results - values, policies - priors]).astype(np.float32) / len(inputs)
        gradients = [inputs.T @ (errors @ self.layers[1].T * (hidden > 0)), hidden.T @ errors]
        for layer, mean_square, gradient in zip(self.layers, self.mean_squares, gradients, strict=True):
            mean_square += 0.1 * (gradient**2 - mean_square)
            layer += LEARNING_RATE * gradient / (np.sqrt(mean_square) + 1e-5)


def search(roots: Positions, net: Network) -> tuple[Array, Array]:
    """A better policy for each root, and its value for South. A simulation adds a node to every tree."""
    games = np.arange(len(roots))
    tree = roots[np.tile(games, 1 + SIMULATIONS)]
    priors, visits, totals = np.zeros((3, len(tree), START.num_actions), np.float32)
    children, signs = np.zeros(priors.shape, np.int32), SIGNS[tree.turns()]
    for new in np.arange(len(tree)).reshape(-1, len(games)):
        nodes, actions, path, live = games.copy(), np.zeros_like(games), [], games[new != games]
        while live.size:
            at = nodes[live]
            bonus = EXPLORATION * np.sqrt(1 + visits[at].sum(axis=1, keepdims=True)) * priors[at]
            actions[live] = ((totals[at] + bonus) / (1 + visits[at])).argmax(axis=1)
            path.append((live, at, actions[live]))
            below = children[at, actions[live]]
            live = live[below > 0]
            nodes[live] = below[below > 0]
        leaves = tree[nodes]
        leaves.step(actions, where=new != games)
        masks, winners = leaves.action_masks(), leaves.winners()
        priors[new], values, *_ = net.forward(leaves.observations(), masks)
        tree[new], signs[new] = leaves, SIGNS[leaves.turns()]
        totals[new] = np.where(masks, values[:, None], -1e9)  # An untried action is as good as its node.
        children[nodes, actions] = np.where((winners < 0) & (new != games), new, 0)
        values = np.where(winners < 0, DISCOUNT * values * signs[new], SIGNS[winners])
        for live, at, chosen in path:
            visits[at, chosen] += 1
            totals[at, chosen] += values[live] * signs[at]
    # So few visits would make a poor target. The values reweigh the priors instead, as in Gumbel AlphaZero.
    means = totals[games] / (1 + visits[games])
    odds = (priors[games] + 0.01) * np.exp(SHARPNESS * means, dtype=np.float64)
    policies = odds / odds.sum(axis=1, keepdims=True)
    return policies, (policies * means).sum(axis=1) * signs[games]


def train(games: Positions, net: Network, rng: np.random.Generator) -> None:
    """Plays on for some plies, and learns from them. The last search values a game that is unfinished."""
    plies, examples = [], []
    for _ in range(PLIES_PER_UPDATE):
        before, (policies, results) = games[:], search(games, net)
        games.step(rng.multinomial(1, policies).argmax(axis=1))
        plies.append((before, policies, games.winners()))
        games[games.winners() >= 0] = START
    for before, policies, winners in reversed(plies):
        results = np.where(winners < 0, DISCOUNT * results, SIGNS[winners])
        for flip in games.symmetries:
            inputs = flip.observations(before.observations()), flip.policies(before.action_masks())
            examples.append((*inputs, flip.policies(policies), results * SIGNS[before.turns()]))
    columns = [np.concatenate(column) for column in zip(*examples, strict=True)]
    for rows in rng.permutation(len(columns[0])).reshape(-1, MINIBATCH):
        net.update(*(column[rows] for column in columns))


def score(net: Network) -> float:
    """In per cent, of the policy's first choice with no search. A game that is cut off counts as half."""
    env = VecEnv(TEST_GAMES, position=START.position, opponent="random", opening_plies=2, seed=0)
    (observations, info), results, is_live = env.reset(), 0.0, np.ones(TEST_GAMES, np.bool_)
    while is_live.any():
        actions = net.forward(observations, info["action_mask"])[0].argmax(axis=1)
        observations, rewards, terminated, truncated, info = env.step(actions)
        results, is_live = results + float(rewards[is_live].sum()), is_live & ~(terminated | truncated)
    return 50 + 50 * results / TEST_GAMES


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=60, help="how many rounds of self-play and learning")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plot", default="learning.png", help="the picture to write")
    args = parser.parse_args()
    net, games = Network(rng := np.random.default_rng(args.seed)), Positions([START] * GAMES)
    scores = {0: score(net)}
    for update in trange(1, args.updates + 1):
        train(games, net, rng)
        if update % UPDATES_PER_TEST == 0 or update == args.updates:
            scores[update] = score(net)
    figure = Figure(figsize=(6, 4), layout="constrained")
    axes = figure.add_subplot(title="5x5 Quoridor", xlabel="updates", ylabel="score against random play, %")
    axes.plot(list(scores), list(scores.values()), marker="o")
    figure.savefig(args.plot)
    print(f"The score went from {scores[0]:.1f}% to {scores[max(scores)]:.1f}%. See {args.plot}.")
