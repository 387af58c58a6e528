"""A PettingZoo environment for two to four agents. It needs the extra `quoridor-rules[pettingzoo]`."""

from typing import Any, Unpack

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from . import _render
from ._errors import QuoridorError
from ._native import Board
from ._options import Rules
from ._stored import Stored
from ._vec_env import VecEnv

__all__ = ["QuoridorEnv"]


class QuoridorEnv(Stored, AECEnv[str, dict[str, NDArray[Any]], int | None]):  # type: ignore[misc]
    """A game in which the agents are the players, with the options, planes and actions of `VecEnv`.

    An observation has "observation", from that agent's side, and "action_mask", which is empty unless it is
    their turn. The winning side gets 1 and the others -1. An illegal action raises, and changes nothing.

    >>> env = QuoridorEnv(size="3x3", walls=0)
    >>> env.reset()
    >>> for move in ["b2", "b1"]:
    ...     env.step(env.board.action_of(move))
    >>> env.rewards
    {'south': -1.0, 'north': 1.0}
    """

    metadata = {  # noqa: RUF012
        "name": "quoridor_v0",
        "render_modes": _render.MODES,
        "render_fps": _render.FRAMES_A_SECOND,
        "is_parallelizable": False,
    }
    # Draws the openings, if they are random.
    _openings: VecEnv | None = None

    def __init__(
        self,
        *,
        ply_cap: int | None = None,
        opening_plies: int = 0,
        position: str | None = None,
        render_mode: str | None = None,
        **rules: Unpack[Rules],
    ) -> None:
        super().__init__()
        self._start = Board(position, **rules)
        terms = VecEnv(1, ply_cap=ply_cap, opening_plies=opening_plies, position=position, **rules)
        self._ply_cap = terms.ply_cap
        if opening_plies:
            self._openings = terms
        self.render_mode = _render.checked(render_mode)
        self.possible_agents = self._start.players
        self.action_spaces = {agent: spaces.Discrete(terms.num_actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 255, terms.observation_shape, np.uint8),
                action_mask=spaces.Box(0, 1, (terms.num_actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.reset()

    @property
    def board(self) -> Board:
        """A copy of the game."""
        return self._board.copy()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a game. The `seed` chooses any random openings from here on. There are no `options`."""
        if self._openings is None:
            self._board = self._start.copy()
        else:
            self._openings.reset(seed=seed)
            self._board = self._openings.board(0)
        self._plies = len(self._board.move_stack)
        self.agents = list(self.possible_agents)
        self.agent_selection = self._board.turn
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        mask = self._board.action_mask() & (agent == self._board.turn)
        return {"observation": self._board.observation(agent), "action_mask": mask.astype(np.int8)}

    def step(self, action: int | None) -> None:
        """Plays the selected agent's action. Once the game has ended, that is None."""
        if not self.agents:
            raise QuoridorError("call reset() first")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            if action is not None:
                raise QuoridorError("the game has ended, so the only action is None", "game_over")
            self._was_dead_step(action)
            return
        if action is None:
            raise QuoridorError("the action is None only once the game has ended")
        self._board.push_action(action)
        self._plies += 1
        self.agent_selection = self._board.turn
        if winners := self._board.winners:
            self.rewards = {agent: 1.0 if agent in winners else -1.0 for agent in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif self._plies >= self._ply_cap:
            self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def render(self) -> NDArray[np.uint8] | str | None:
        """The board: as pixels in the mode "rgb_array", as text in "ansi", and printed in "human"."""
        return _render.render(self._board, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""
