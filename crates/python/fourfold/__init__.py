"""Solve, check, rate and generate number puzzles, break codes, and train models on either."""

from typing import TYPE_CHECKING

from fourfold import _native, _registration
from fourfold._native import (
    CodeGame,
    Verdict,
    advise,
    check,
    check_many,
    clue_puzzles,
    feedback,
    generate,
    nearest,
    rate,
    secrets,
    solve,
    solve_all,
    solve_clues,
    strategy,
)
from fourfold._summary import summary
from fourfold._values import Advice, CluePuzzle, Feedback, Rating, ReviewedTurn, Step
from fourfold.reward import Reward, compute_score, verl_score
from fourfold.tool_env import ToolEnv

if TYPE_CHECKING:
    from fourfold.env import Env
else:

    def __getattr__(name: str) -> object:
        # Gymnasium is slow to import, so only those who want an environment wait for it.
        if name != "Env":
            raise AttributeError(f"module 'fourfold' has no attribute {name!r}")
        from fourfold.env import Env

        return Env


_registration.register()

__version__: str = _native.VERSION

__all__ = [
    "Advice",
    "CluePuzzle",
    "CodeGame",
    "Env",
    "Feedback",
    "Rating",
    "ReviewedTurn",
    "Reward",
    "Step",
    "ToolEnv",
    "Verdict",
    "advise",
    "check",
    "check_many",
    "clue_puzzles",
    "compute_score",
    "feedback",
    "generate",
    "nearest",
    "rate",
    "secrets",
    "solve",
    "solve_all",
    "solve_clues",
    "strategy",
    "summary",
    "verl_score",
]
