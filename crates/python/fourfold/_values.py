"""The values that the engine returns. It builds each by giving the fields in this order."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, TypeAlias

__all__ = ["Advice", "CluePuzzle", "Feedback", "Fraction", "Rating", "ReviewedTurn", "Step"]

Level: TypeAlias = Literal["easy", "medium", "hard", "expert"]


@dataclass(frozen=True, slots=True)
class Step:
    """One step of some working."""

    text: str
    valid: bool
    left: tuple[str, ...]
    """The numbers that it leaves, from the least, such as "-2" or "8/3"."""
    winnable: bool | None
    """Whether every step so far is valid, and the target can still be made."""
    reason: str | None
    message: str | None


@dataclass(frozen=True, slots=True)
class Rating:
    """How hard a puzzle is. A higher score is harder."""

    score: int
    level: Level
    reasons: list[str] = field(hash=False)

    def __repr__(self) -> str:
        return f"<Rating {self.level} {self.score}>"


@dataclass(frozen=True, slots=True)
class Feedback:
    """What the secret says of a guess."""

    in_place: int
    out_of_place: int
    not_exist: int

    def __repr__(self) -> str:
        return (
            f"<Feedback in_place={self.in_place} out_of_place={self.out_of_place}"
            f" not_exist={self.not_exist}>"
        )


@dataclass(frozen=True, slots=True)
class ReviewedTurn:
    """One guess, judged against the best that could have been made."""

    guess: str
    before: int
    """The secrets that fitted before it."""
    after: int
    expected: float
    """The mean number of guesses still to make, this one included, with perfect play after it."""
    best_expected: float
    best_guess: str
    luck: float
    """The secrets to be expected after the guess, over those it left. Above 1 is lucky."""
    exact: bool
    """Whether the means are proven. If not, they come from a heuristic."""

    def __repr__(self) -> str:
        return (
            f"<ReviewedTurn {self.guess}: {self.before} -> {self.after} secrets,"
            f" expected {self.expected:.3f}, best {self.best_expected:.3f}>"
        )


@dataclass(frozen=True, slots=True)
class Advice:
    """What to guess next."""

    remaining: int
    suggestion: str
    possible: bool
    """Whether the suggestion could be the secret."""
    exact: bool
    """Whether it is proven best."""
    facts: tuple[str, ...]
    """What the turns prove, in sentences."""


@dataclass(frozen=True, slots=True)
class CluePuzzle:
    """A few scored guesses that exactly one code fits, and the reasoning that finds it."""

    clues: tuple[tuple[str, Feedback], ...]
    secret: str
    level: Level
    steps: tuple[str, ...]
