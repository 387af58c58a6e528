"""Each argument of each call gets values of every wrong sort. A `PanicException` would fail these."""

import io

import numpy as np
import pytest

from quoridor_rules import (
    Board,
    Bot,
    Positions,
    QuoridorError,
    Record,
    Referee,
    VecEnv,
    read_records,
    write_records,
)

NESTED = []
NESTED.append(NESTED)
NUMBERS = [-1, 0, 1, 256, 2**63, 2**64, 10**5000, -(10**30), 1.5, float("nan"), float("inf"), np.int8(-3)]
TEXTS = ["", " ", "\0", "\ud800", "e\udc802", "é" * 100_000, "p16v", "z99", "-east", "west", b"e2", b"\xff"]
OTHERS = [
    None,
    True,
    object(),
    [],
    [[]],
    [None],
    [(1, 2)],
    [[1], 2],
    NESTED,
    {},
    {1: 2},
    {"\ud800": "\ud800"},
]
ARRAYS = [np.zeros(()), np.zeros(0), np.zeros((2, 2)), np.array(["a"]), np.array([2**64 - 1], np.uint64)]
OPENING = Board()
RULES = ["size", "players", "teams", "variant", "walls", "first"]


def env():
    started = VecEnv(1)
    started.reset()
    return started


def read(source="e2", **options):
    return list(read_records(source, **options))


def with_keywords(name, call, keywords):
    return {f"{name}({key})": lambda value, key=key: call(**{key: value}) for key in keywords}


def with_methods(make, names):
    return {
        f"{make.__name__}.{name}": lambda value, name=name: getattr(make(), name)(value) for name in names
    }


CALLS = {
    **with_keywords("Board", Board, ["position", *RULES]),
    **with_methods(Board, ["push", "pawn", "walls_left", "distance", "path", "wall_distances"]),
    **with_methods(Board, ["observation", "push_action", "move_of", "action_of", "random_move"]),
    "in legal_moves": lambda value: value in Board().legal_moves,
    **with_keywords("Bot", Bot, ["level", "seed"]),
    **with_keywords(
        "analyse",
        lambda board=OPENING, **budget: Bot(1).analyse(board, **budget),
        ["board", "nodes", "millis"],
    ),
    **with_keywords(
        "Record", lambda **notes: Record(Board(), **notes), ["tags", "comments", "winner", "ending"]
    ),
    "to_text": lambda value: Record(Board()).to_text(value),
    **with_keywords("read_records", read, ["source", "dialect", "layout", "moves_field", *RULES]),
    "write_records": lambda value: write_records(io.StringIO(), value),
    **with_keywords(
        "VecEnv",
        lambda num_envs=1, **rest: VecEnv(num_envs, **rest).reset(),
        ["num_envs", "opponent", "ply_cap", "opening_plies", "seed", "position"],
    ),
    **with_keywords("VecEnv", lambda **rest: VecEnv(1, opponent=1, **rest).reset(), ["seat", "nodes"]),
    **with_keywords("reset", lambda **arguments: env().reset(**arguments), ["seed", "out"]),
    **with_methods(env, ["step", "board"]),
    "an action": lambda value: env().step([value]),
    "a buffer": lambda value: env().reset(out={"reward": value}),
    "a buffer's name": lambda value: env().reset(out={value: None}),
    "Positions": Positions,
    "a board": lambda value: Positions([OPENING, value]),
    "a stored board": lambda value: Positions([OPENING]).__setitem__(0, value),
    **with_keywords(
        "Positions.step",
        lambda actions=(13,), where=None: Positions([OPENING]).step(actions, where),
        ["actions", "where"],
    ),
    "Positions.observations": lambda value: Positions([OPENING]).observations(out=value),
    "observations": lambda value: env().symmetries[1].observations(value),
    "policies": lambda value: env().symmetries[1].policies(value),
    **with_keywords("Referee", lambda now=0, settings=None: Referee(now, settings), ["now", "settings"]),
    **with_keywords(
        "settings",
        lambda **settings: Referee(0, settings),
        ["seed", "tags", "time_control", "handicaps", "start"],
    ),
    "restore": lambda value: Referee.restore(value, 0),
    "move": lambda value: Referee(0).move(0, "south", 1, value),
    "ply": lambda value: Referee(0).move(0, "south", value, "e2"),
    "tick": lambda value: Referee(0).tick(value),
    "takeback": lambda value: Referee(0).takeback(0, plies=value),
}


@pytest.mark.parametrize("name", CALLS)
def test_only_our_errors_and_type_errors(name):
    refusals = 0
    for value in NUMBERS + TEXTS + OTHERS + ARRAYS:
        try:
            if CALLS[name](value) is False:
                refusals += 1
        except (QuoridorError, TypeError) as error:
            refusals += 1
            if len(str(error)) > 1000:
                pytest.fail("the message repeats a long input")
    assert refusals > 10
