"""Plays a game through `quoridor serve`, and kills and restarts the server in the middle.

python3 examples/serve_client.py [PATH TO quoridor]
"""

import itertools
import json
import subprocess
import sys
import time


class Server:
    def __init__(self, program):
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([program, "serve"], stdin=pipe, stdout=pipe, encoding="utf-8")
        self.ids = itertools.count(1)

    def ask(self, op, **fields):
        request = {"id": next(self.ids), "op": op, **fields}
        print(json.dumps(request), file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline())
        if not reply["ok"]:
            raise RuntimeError(reply["error"]["message"])
        return reply

    def about_game(self, op, **fields):
        return self.ask(op, game="demo", now=time.monotonic_ns() // 1_000_000, **fields)

    def kill(self):
        self.process.kill()
        self.process.communicate()


def best_move(server, state):
    """The move that leaves the mover furthest ahead in the race."""

    def lead(move):
        distances = server.ask("check", position=state["position"], move=move)["distances"]
        return sum(distances.values()) - 2 * distances[state["turn"]]

    return max(state["legal_moves"], key=lead)


def main():
    program = sys.argv[1] if len(sys.argv) > 1 else "quoridor"
    server = Server(program)
    server.about_game("create", seed="2026", ply_cap=400)
    while (state := server.about_game("state"))["outcome"] is None:
        server.about_game("move", seat=state["turn"], ply=state["ply"], move=best_move(server, state))
        if state["ply"] == 5:
            before = server.about_game("snapshot")
            server.kill()
            server = Server(program)
            after = server.about_game("restore", snapshot=before["snapshot"])
            print("clocks before the restart:", before["clocks"], "and after:", after["clocks"])
    print(state["record"])
    server.kill()


if __name__ == "__main__":
    main()
