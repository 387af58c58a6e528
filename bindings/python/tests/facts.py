"""What a pickled value means. A release writes this beside it, and today's package must say the same."""

from quoridor_rules import Board, Bot, Record


def facts(value):
    match value:
        case Board():
            return {
                "rules": value.rules,
                "position": value.position,
                "moves": value.move_stack,
                "observation": value.observation().tobytes().hex(),
                "actions": value.action_mask().nonzero()[0].tolist(),
            }
        case Record():
            names = ["start", "moves", "winner", "ending", "tags", "comments"]
            return {"rules": value.board().rules} | {name: getattr(value, name) for name in names}
        case Bot():
            # Only its moves would show the seed, and those may change.
            return {"level": value.level}
        case _:
            return {"class": type(value).__name__} | vars(value)
