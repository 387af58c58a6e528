"""Times random 9x9 games beside other packages, on one thread. The status is 1 if a target is missed.

It needs `pip install open-spiel`, and also times quoridor-rl, python-quoridor and quoridor-env if it finds
them. Every time includes choosing the move. The targets are for whole games, cut off at OpenSpiel's 324
plies. Random players use up their walls in about 22 plies, and a ply with a wall in hand costs everyone more,
so the same jobs are also timed on the first 40 plies, which is the length of a real game. A leaf of a tree
search is timed on positions from those plies.
"""

import os

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

import math
import random
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation

from quoridor_rules import Board, Positions, VecEnv

ROUNDS = 15
OPEN_SPIEL = pyspiel.load_game("quoridor")
WHOLE_GAME: int = OPEN_SPIEL.max_game_length()
REAL_GAME = 40
LEAVES = 256
LEAF_TARGET = 1.0

# It plays some games, and returns how many plies that was.
Job = Callable[[], int]


def board_plies(cap: int) -> int:
    plies = 0
    for _ in range(300):
        board = Board()
        for _ in range(cap):
            if not (move := board.random_move()):
                break
            board.push(move)
            plies += 1
    return plies


def board_plies_by_choice(cap: int) -> int:
    plies = 0
    for _ in range(300):
        board = Board()
        for _ in range(cap):
            if not (moves := board.legal_moves):
                break
            board.push(random.choice(moves))
            plies += 1
    return plies


def open_spiel_plies(cap: int) -> int:
    plies = 0
    for _ in range(100):
        state = OPEN_SPIEL.new_initial_state()
        for _ in range(cap):
            if not (actions := state.legal_actions()):
                break
            state.apply_action(random.choice(actions))
            plies += 1
    return plies


def vec_env_steps(env: VecEnv) -> int:
    """One game in each place, or more where one is won early."""
    env.reset(seed=1)
    plies = 0
    for _ in range(env.ply_cap):
        _, _, terminated, _, _ = env.step(env.random_actions())
        # The step after a win only starts a new game, and is no ply.
        plies += env.num_envs - int(np.count_nonzero(terminated))
    return plies


def leaves_job() -> Job:
    """Gathers leaves from a tree of 200 batches, steps them, and takes their planes, masks and winners."""
    rng = np.random.default_rng(1)
    boards: list[Board] = []
    while len(boards) < 200 * LEAVES:
        board = Board()
        while len(board.move_stack) < REAL_GAME and (move := board.random_move(rng)):
            boards.append(Board(board.position))
            board.push(move)
    tree = Positions(boards)
    masks = tree.action_masks()
    actions = (rng.random(masks.shape, np.float32) * masks).argmax(axis=1)
    batches = [(nodes, actions[nodes]) for nodes in rng.integers(len(tree), size=(200, LEAVES))]
    where = np.ones(LEAVES, np.bool_)

    def expand() -> int:
        for nodes, chosen in batches:
            leaves = tree[nodes]
            leaves.step(chosen, where)
            leaves.observations(), leaves.action_masks(), leaves.winners()
        return len(batches) * LEAVES

    return expand


def open_spiel_steps(cap: int) -> int:
    """Through `observation_tensor` and `legal_actions_mask`, which give lists."""
    plies = 0
    for _ in range(8):
        state = OPEN_SPIEL.new_initial_state()
        for _ in range(cap):
            if state.is_terminal():
                break
            np.asarray(state.observation_tensor(), dtype=np.float32)
            mask = np.asarray(state.legal_actions_mask(), dtype=np.bool_)
            state.apply_action(random.choice(mask.nonzero()[0]))
            plies += 1
    return plies


def open_spiel_steps_in_place(cap: int) -> int:
    """Through its observer, which fills an array with no list between."""
    observer = make_observation(OPEN_SPIEL)
    mask = np.zeros(OPEN_SPIEL.num_distinct_actions(), np.bool_)
    plies = 0
    for _ in range(50):
        state = OPEN_SPIEL.new_initial_state()
        for _ in range(cap):
            if not (actions := state.legal_actions()):
                break
            observer.set_from(state, state.current_player())
            mask.fill(False)
            mask[actions] = True
            state.apply_action(random.choice(actions))
            plies += 1
    return plies


def quoridor_rl_plies() -> int:
    from quoridor_rl import Position

    position = Position.initial()
    for _ in range(REAL_GAME):
        position = position.play(random.choice(position.legal_actions()))
    return REAL_GAME


def python_quoridor_plies() -> int:
    from quoridor import Quoridor

    game = Quoridor()
    for _ in range(REAL_GAME):
        game.make_move(random.choice(sorted(game.get_legal_moves())))
    return REAL_GAME


def quoridor_env_plies() -> int:
    from quoridor_sim.core import QuoridorGame

    game = QuoridorGame()
    for _ in range(REAL_GAME):
        game.step(random.choice(game.legal_moves()))
    return REAL_GAME


def best_times(jobs: list[Job], rounds: int) -> list[float]:
    """Microseconds of processor time a ply. The jobs take turns, so that a busy moment is not one's alone."""
    best = [math.inf] * len(jobs)
    for _ in range(rounds):
        for index, job in enumerate(jobs):
            random.seed(1)
            start = time.process_time()
            plies = job()
            best[index] = min(best[index], (time.process_time() - start) / plies * 1e6)
    return best


def report(name: str, ours: float, theirs: float, target: int | None = None) -> bool:
    """Prints a row, and tells whether it meets its target."""
    print(
        f"  {name:<38}{ours:>10.3f}{theirs:>10.2f}{theirs / ours:>9.1f}x{f'{target}x' if target else '':>8}"
    )
    return theirs / ours >= (target or 0)


def compare(cap: int, ply_target: int | None = None, step_target: int | None = None) -> bool:
    jobs: list[Job] = [
        partial(job, cap)
        for job in (
            board_plies,
            board_plies_by_choice,
            open_spiel_plies,
            open_spiel_steps,
            open_spiel_steps_in_place,
        )
    ]
    jobs.append(partial(vec_env_steps, VecEnv(1024, ply_cap=cap)))
    ply, ply_by_choice, their_ply, their_step, their_step_in_place, step = best_times(jobs, ROUNDS)
    print(f"{f'OpenSpiel, up to {cap} plies':<40}{'ours, us':>10}{'peer, us':>10}{'ratio':>10}{'target':>8}")
    met = report("a random legal ply", ply, their_ply, ply_target)
    report("  ours by random.choice", ply_by_choice, their_ply)
    met &= report("a step with an observation and a mask", step, their_step, step_target)
    report("  theirs by its observer, in place", step, their_step_in_place)
    return met


def time_leaves() -> bool:
    [leaf] = best_times([leaves_job()], ROUNDS)
    print(f"A leaf of a tree search, in batches of {LEAVES}: {leaf:.3f} us, for a target of {LEAF_TARGET}")
    return leaf <= LEAF_TARGET


def compare_others() -> None:
    print(f"A random legal ply, in the first {REAL_GAME}")
    for name, module, job in [
        ("quoridor-rl", "quoridor_rl", quoridor_rl_plies),
        ("python-quoridor", "quoridor", python_quoridor_plies),
        ("quoridor-env", "quoridor_sim", quoridor_env_plies),
    ]:
        if find_spec(module):
            ours, theirs = best_times([partial(board_plies, REAL_GAME), job], 5)
            report(name, ours, theirs)
        else:
            print(f"  {name} is not installed")


if __name__ == "__main__":
    is_met = compare(WHOLE_GAME, ply_target=5, step_target=200)
    compare(REAL_GAME)
    is_met &= time_leaves()
    compare_others()
    sys.exit(not is_met)
