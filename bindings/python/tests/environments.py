"""One way to drive every kind of environment."""

import numpy as np

from quoridor_rules import Positions, VecEnv, gymnasium, pettingzoo


def started(env):
    env.reset(seed=1)
    for space in getattr(env, "action_spaces", {}).values():
        space.seed(1)
    if isinstance(env, gymnasium.QuoridorEnv):
        env.action_space.seed(1)
    return env


def play_on(env, steps):
    """Plays by the environment's own chance, through any resets, and returns all that it shows."""
    return [_plain(_step(env)) for _ in range(steps)]


def _step(env):
    match env:
        case VecEnv():
            return env.step(env.random_actions()), env.board(0).move_stack
        case Positions():
            env.step(env.action_masks().cumsum(axis=1).argmax(axis=1), where=env.winners() < 0)
            return env.hashes()
        case gymnasium.QuoridorEnv():
            step = env.step(env.action_space.sample(env.action_masks().astype(np.int8)))
            return step, env.reset() if step[2] or step[3] else env.board.move_stack
        case pettingzoo.QuoridorEnv():
            if not env.agents:
                env.reset()
            observation, _, terminated, truncated, _ = last = env.last()
            space = env.action_space(env.agent_selection)
            env.step(None if terminated or truncated else space.sample(observation["action_mask"]))
            return last, env.board.move_stack


def _plain(value):
    match value:
        case tuple():
            return [_plain(item) for item in value]
        case dict():
            return {key: _plain(item) for key, item in value.items()}
        case np.ndarray():
            return value.tobytes()
    return value
