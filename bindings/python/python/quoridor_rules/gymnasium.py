"""A Gymnasium environment against a bot. It needs the extra `quoridor-rules[gymnasium]`.

Importing it registers "Quoridor-v0", so `gymnasium.make("quoridor_rules.gymnasium:Quoridor-v0")` works.
"""

from typing import Any, Unpack

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _render
from ._errors import IllegalMoveError, QuoridorError
from ._native import Board
from ._options import Rules
from ._stored import Stored
from ._vec_env import VecEnv

__all__ = ["QuoridorEnv"]


class QuoridorEnv(Stored, gymnasium.Env[NDArray[np.float32], np.int64]):
    """One game of a `VecEnv` against an opponent, with the same options, planes, actions and rewards.

    Observations are float32, so that they are not taken for pictures. The mask is `info["action_mask"]`, and
    also `action_masks()`, which is where sb3-contrib's MaskablePPO looks.

    Gymnasium lets an agent choose any action of the space, so an illegal one does not raise. It ends the
    game with a reward of -1, and `info["error"]` has the reason's code.

    >>> env = QuoridorEnv(size="5x5", walls=3, opponent="easy")
    >>> observation, info = env.reset(seed=1)
    >>> observation, reward, terminated, truncated, info = env.step(env.action_masks().argmax())
    >>> observation.shape, reward, terminated
    ((8, 5, 5), 0.0, False)
    """

    metadata = {"render_modes": _render.MODES, "render_fps": _render.FRAMES_A_SECOND}  # noqa: RUF012

    def __init__(
        self,
        *,
        opponent: str | int = "easy",
        seat: str | None = None,
        nodes: int | None = None,
        ply_cap: int | None = None,
        opening_plies: int = 0,
        position: str | None = None,
        render_mode: str | None = None,
        **rules: Unpack[Rules],
    ) -> None:
        if opponent is None:
            raise QuoridorError("`opponent`: for self-play, use VecEnv or the PettingZoo environment")
        self._env = VecEnv(
            1,
            opponent=opponent,
            seat=seat,
            nodes=nodes,
            ply_cap=ply_cap,
            opening_plies=opening_plies,
            position=position,
            **rules,
        )
        self.render_mode = _render.checked(render_mode)
        self.observation_space = gymnasium.spaces.Box(0, 255, self._env.observation_shape, np.float32)
        self.action_space = gymnasium.spaces.Discrete(self._env.num_actions)
        self._observation = np.zeros(self._env.observation_shape, np.uint8)
        self._mask = np.ones(self._env.num_actions, np.bool_)
        self._seat = 0
        self._needs_reset = True

    @property
    def board(self) -> Board:
        """A copy of the game."""
        return self._env.board(0)

    def action_masks(self) -> NDArray[np.bool_]:
        """True at each legal action."""
        return self._mask.copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        """Starts a game. If the opponent moves first, it has done so."""
        if options:
            raise QuoridorError("`options`: there are none, so give the rules to the constructor")
        super().reset(seed=seed)
        self._keep(*self._env.reset(seed=int(self.np_random.integers(1 << 63))))
        self._needs_reset = False
        return self._observation.astype(np.float32), self._info()

    def step(self, action: np.int64 | int) -> tuple[NDArray[np.float32], float, bool, bool, dict[str, Any]]:
        """Plays an action, and the opponent's reply."""
        if self._needs_reset:
            raise QuoridorError("call reset() first")
        try:
            observations, rewards, terminations, truncations, infos = self._env.step(np.asarray([action]))
        except IllegalMoveError as error:
            reward, terminated, truncated, info = -1.0, True, False, {**self._info(), "error": error.code}
        else:
            self._keep(observations, infos)
            reward, terminated, truncated = float(rewards[0]), bool(terminations[0]), bool(truncations[0])
            info = self._info()
        self._needs_reset = terminated or truncated
        return self._observation.astype(np.float32), reward, terminated, truncated, info

    def render(self) -> Any:
        """The board: as pixels in the mode "rgb_array", as text in "ansi", and printed in "human"."""
        return _render.render(self.board, self.render_mode)

    def _keep(self, observations: NDArray[np.uint8], infos: dict[str, NDArray[Any]]) -> None:
        self._observation, self._mask = observations[0], infos["action_mask"][0]
        self._seat = int(infos["seat"][0])
        if self.render_mode == "human":
            self.render()

    def _info(self) -> dict[str, Any]:
        # As int8, which is what `action_space.sample(mask)` takes.
        return {"action_mask": self._mask.astype(np.int8), "seat": self._seat}


gymnasium.register("Quoridor-v0", entry_point=f"{__name__}:QuoridorEnv")
