"""An environment that a model plays through a tool, as TRL's `environment_factory` wants."""

from typing import TYPE_CHECKING, Any

from fourfold._rows import PUZZLE, present, settings_of

if TYPE_CHECKING:
    from fourfold.env import Env


class ToolEnv:
    """`Env` for TRL, with the same arguments. A row's game and rules come before those.

    TRL offers the model every public method but `reset` and `get_reward` as a tool.
    """

    def __init__(self, game: str = "24", **settings: Any) -> None:
        self._game, self._settings = game, settings
        self._envs: dict[str, Env] = {}
        self._env = self._env_of(game)
        self._observation, self._earned, self._is_over = "", 0.0, False

    def reset(self, /, **row: Any) -> str:
        """Starts the row's puzzle, or else its seed's, and gives what TRL adds to the prompt."""
        row, options = present(row), settings_of(row)
        self._env = self._env_of(self._game_of(options.pop("game", None), options))
        if "clues" in options:
            options.pop("secret", None)
        # A switch that is off may be another game's, in a table that mixes them.
        options = {k: v for k, v in options.items() if k in PUZZLE or v or k in self._settings}
        if not row.get("solvable", True) and not self._settings.get("unsolvable"):
            raise ValueError(
                "a row has no solution: leave such rows out, or give ToolEnv unsolvable=0.1,"
                " so that every prompt allows that answer"
            )
        self._observation, _ = self._env.reset(row.get("seed"), options=options)
        self._earned, self._is_over = 0.0, False
        return f"\n\n{self._observation}" if "prompt" in row else self._observation

    def play(self, move: str) -> str:
        """Plays one move of the game.

        Args:
            move: A guess, a step or a whole answer, as the game asks.

        Returns:
            The game's reply.
        """
        if not self._is_over:
            # A model may write a guess as a JSON number.
            self._observation, reward, terminated, truncated, _ = self._env.step(str(move))
            self._earned += reward
            self._is_over = terminated or truncated
        return self._observation

    def get_reward(self) -> float:
        """The episode's return. A model that stops calling the tool has ended it early."""
        return self._earned - self._env.forfeit()

    def _game_of(self, stated: object, puzzle: dict[str, Any]) -> str:
        """A row names no game where that is the default for its kind of puzzle."""
        game = str(stated or self._game).lower()
        is_arithmetic = game in ("24", "countdown", "classic")
        if "numbers" in puzzle:
            return game if is_arithmetic or stated else "24"
        if is_arithmetic and not stated and puzzle.keys() & {"secret", "clues"}:
            game = "bulls"
        return f"{game.removesuffix('-clues')}-clues" if "clues" in puzzle else game

    def _env_of(self, game: str) -> "Env":
        # Here, since `import fourfold` does not wait for Gymnasium.
        from fourfold.env import Env

        if game not in self._envs:
            self._envs[game] = Env(game, **self._settings)
        return self._envs[game]
