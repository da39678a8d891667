"""An environment for each game. It is a `gymnasium.Env` wherever Gymnasium is installed."""

import copy
import random
import string
from typing import TYPE_CHECKING, Any

from fourfold._native import Episodes

try:
    import gymnasium
except ImportError:
    _HAS_GYMNASIUM = False
else:
    _HAS_GYMNASIUM = True

if TYPE_CHECKING or _HAS_GYMNASIUM:
    _Base = gymnasium.Env[str, str]

    class AnyText(gymnasium.spaces.Text):
        """A reply may hold any character, and a refusal quotes it. Samples are ASCII."""

        def __init__(self) -> None:
            super().__init__(4096, min_length=0, charset=string.printable)

        def contains(self, x: Any) -> bool:
            return isinstance(x, str)
else:
    _Base = object


class Env(_Base):
    """Rounds of one game. `settings` are the game's flags on the command line, as keywords."""

    def __init__(self, game: str = "24", **settings: Any) -> None:
        if "seed" in settings:
            raise TypeError("give the seed to reset")
        self.game, self.settings = game, settings
        self._options: dict[str, Any] = {}
        self._episodes = Episodes(game, settings, None)
        self._seeds = random.Random()
        self._is_playing = False
        if _HAS_GYMNASIUM:
            self.observation_space, self.action_space = AnyText(), AnyText()

    def reset(
        self, seed: int | None = None, *, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """Deals the seed's first puzzle, or with no seed the next, and gives its prompt.

        `options` are more settings, for this episode alone, such as `numbers` or `secret`.
        """
        self._is_playing, options = False, dict(options or {})
        if seed is not None or options or self._options:
            # New settings need a new shuffle, which follows from the last seed that was given.
            shuffle = self._seeds.getrandbits(64) if seed is None else seed
            self._episodes = Episodes(self.game, self.settings | options, shuffle)
            self._seeds.seed(int(shuffle))
            self._options = options
        if _HAS_GYMNASIUM:
            super().reset(seed=None if seed is None else int(seed))
        prompt = self._episodes.begin()
        self._is_playing = True
        return prompt, {}

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Plays a move, or a reply that holds one where an answer would be."""
        if not self._is_playing:
            raise RuntimeError("no episode is in play: call reset")
        observation, reward, terminated, truncated, info = self._episodes.step(action)
        self._is_playing = not (terminated or truncated)
        return observation, reward, terminated, truncated, info

    def __copy__(self) -> "Env":
        """A copy plays on by itself, as a search over moves needs."""
        return copy.deepcopy(self)
