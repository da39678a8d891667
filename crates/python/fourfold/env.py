"""An environment for each game. It is a `gymnasium.Env` wherever Gymnasium is installed."""

import copy
import random
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal

from fourfold._native import Episodes
from fourfold._rows import puzzle_of
from fourfold._values import CluePuzzle

try:
    import gymnasium
except ImportError:
    _HAS_GYMNASIUM = False
else:
    _HAS_GYMNASIUM = True

if TYPE_CHECKING or _HAS_GYMNASIUM:
    from fourfold._spaces import AnyText

    _Base = gymnasium.Env[str, str]
else:
    _Base = object


class Env(_Base):
    """Rounds of one game. `settings` are the game's flags on the command line, as keywords.

    With `reward="win"`, a win pays 1 and all else 0. No puzzle in `exclude` is dealt: it holds rows,
    hands, secrets or clue puzzles.
    """

    # An environment that an earlier release pickled has neither.
    _pays_only_wins = False
    _excluded: frozenset[str] = frozenset()

    def __init__(
        self,
        game: str = "24",
        *,
        reward: Literal["shaped", "win"] = "shaped",
        exclude: Iterable[Any] | None = None,
        **settings: Any,
    ) -> None:
        if "seed" in settings:
            raise TypeError("give the seed to reset")
        if reward not in ("shaped", "win"):
            raise ValueError(f'reward must be "shaped" or "win", not {reward!r}')
        self.game, self.settings = game, settings
        self._pays_only_wins = reward == "win"
        self._options: dict[str, Any] = {}
        self._episodes = Episodes(game, settings, None)
        if exclude is not None:
            self._excluded = self._names(exclude)
        self._seeds = random.Random()
        self._is_playing = False
        if _HAS_GYMNASIUM:
            self.observation_space, self.action_space = AnyText(), AnyText()

    def reset(
        self, seed: int | None = None, *, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """Deals the seed's first puzzle, or with no seed the next, and gives its prompt.

        `options` are more settings, for this episode alone, such as `numbers` or `secret`. A
        puzzle that they give is played even if it is excluded.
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
        is_given = any(options.get(key) is not None for key in ("numbers", "secret", "clues"))
        prompt = self._episodes.begin(frozenset() if is_given else self._excluded)
        self._is_playing = True
        return prompt, {}

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Plays a move, or a reply that holds one where an answer would be."""
        if not self._is_playing:
            raise RuntimeError("no episode is in play: call reset")
        observation, reward, terminated, truncated, info = self._episodes.step(action)
        self._is_playing = not (terminated or truncated)
        if self._pays_only_wins:
            reward = float(info["won"])
        return observation, reward, terminated, truncated, info

    def forfeit(self) -> float:
        """What to take from the return of an episode that the caller cuts short here."""
        return 0.0 if self._pays_only_wins else self._episodes.forfeit()

    def _names(self, exclude: Iterable[Any]) -> frozenset[str]:
        if isinstance(exclude, str | Mapping):
            raise TypeError("exclude takes a list of puzzles, or one split of a data set")
        if self.settings.get("adversary"):
            raise ValueError("exclude: an adversary has no secret to exclude")
        names = set()
        for at, item in enumerate(exclude):
            if isinstance(item, CluePuzzle):
                item = {"clues": item.clues, "secret": item.secret}
            try:
                puzzle = puzzle_of(item) if isinstance(item, Mapping) else {"bare": item}
                names.add(self._episodes.name(puzzle))
            except (TypeError, ValueError) as error:
                raise type(error)(f"exclude[{at}] is no puzzle of {self.game}: {error}") from None
        return frozenset(names)

    def __copy__(self) -> "Env":
        """A copy plays on by itself, as a search over moves needs."""
        return copy.deepcopy(self)
