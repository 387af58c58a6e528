"""Times two jobs beside OpenSpiel, on one thread, and exits with status 1 if a target is missed.

It needs `pip install open-spiel`, and also times quoridor-rl if that is installed. Every side plays random
9x9 games from the opening, cut off at OpenSpiel's 324 plies, and the time includes choosing each move.
"""

import os

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

import math
import random
import sys
import time
from collections.abc import Callable

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation

from quoridor_rules import Board, VecEnv

ROUNDS = 5
GAMES = 1024
OPEN_SPIEL = pyspiel.load_game("quoridor")
PLY_CAP: int = OPEN_SPIEL.max_game_length()

# Each job plays whole games, and returns how many plies that was.
Job = Callable[[], int]


def board_plies() -> int:
    plies = 0
    for _ in range(500):
        board = Board()
        for _ in range(PLY_CAP):
            board.push(random.choice(board.legal_moves))
            plies += 1
            if board.is_game_over():
                break
    return plies


def open_spiel_plies() -> int:
    plies = 0
    for _ in range(100):
        state = OPEN_SPIEL.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
            plies += 1
    return plies


def vec_env_steps() -> int:
    env = VecEnv(GAMES, ply_cap=PLY_CAP, seed=1)
    env.reset()
    steps = 3 * (PLY_CAP + 1)
    resets = 0
    for _ in range(steps):
        _, _, terminated, truncated, _ = env.step(env.random_actions())
        resets += int(np.count_nonzero(terminated | truncated))
    # A step that only starts a new game is no ply.
    return steps * GAMES - resets


def open_spiel_steps() -> int:
    """Through `observation_tensor` and `legal_actions_mask`."""
    plies = 0
    for _ in range(10):
        state = OPEN_SPIEL.new_initial_state()
        while not state.is_terminal():
            np.asarray(state.observation_tensor(), dtype=np.float32)
            np.asarray(state.legal_actions_mask(), dtype=np.bool_)
            state.apply_action(random.choice(state.legal_actions()))
            plies += 1
    return plies


def open_spiel_steps_in_place() -> int:
    """Through its observer, which fills an array with no list between, and with moves listed only once."""
    observer = make_observation(OPEN_SPIEL)
    mask = np.zeros(OPEN_SPIEL.num_distinct_actions(), np.bool_)
    plies = 0
    for _ in range(30):
        state = OPEN_SPIEL.new_initial_state()
        while not state.is_terminal():
            observer.set_from(state, state.current_player())
            actions = state.legal_actions()
            mask.fill(False)
            mask[actions] = True
            state.apply_action(random.choice(actions))
            plies += 1
    return plies


def best_times(jobs: list[Job]) -> dict[Job, float]:
    """Microseconds a ply. The jobs take turns, so that a busy moment is not one side's alone."""
    best = dict.fromkeys(jobs, math.inf)
    for _ in range(ROUNDS):
        for job in jobs:
            random.seed(1)
            start = time.process_time()
            plies = job()
            best[job] = min(best[job], (time.process_time() - start) / plies * 1e6)
    return best


def main() -> int:
    rows: list[tuple[str, Job, Job, int | None]] = [
        ("a random legal ply", board_plies, open_spiel_plies, 5),
        ("a step with arrays", vec_env_steps, open_spiel_steps, 200),
        ("  against its observer", vec_env_steps, open_spiel_steps_in_place, None),
    ]
    micros = best_times(list(dict.fromkeys(job for _, ours, theirs, _ in rows for job in (ours, theirs))))
    print(f"{'job':<24}{'ours, us':>10}{'peer, us':>10}{'ratio':>9}{'target':>8}")
    missed = False
    for name, ours, theirs, target in rows:
        ratio = micros[theirs] / micros[ours]
        goal = f"{target}x" if target else ""
        print(f"{name:<24}{micros[ours]:>10.3f}{micros[theirs]:>10.2f}{ratio:>8.1f}x{goal:>8}")
        missed |= ratio < (target or 0)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
