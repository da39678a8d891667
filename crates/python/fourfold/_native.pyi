from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict, final, type_check_only

__all__ = [
    "CodeGame",
    "Feedback",
    "Rating",
    "ReviewedTurn",
    "Verdict",
    "check",
    "check_many",
    "generate",
    "nearest",
    "rate",
    "solve",
    "solve_all",
]

_Game: TypeAlias = Literal["24", "countdown"]
_Level: TypeAlias = Literal["easy", "medium", "hard", "expert"]
_Numbers: TypeAlias = Iterable[float | str] | str
_Reason: TypeAlias = Literal[
    "too_large",
    "forbidden_operation",
    "unreadable",
    "wrong_numbers",
    "division_by_zero",
    "illegal_step",
    "wrong_value",
]

@type_check_only
class _Row(TypedDict):
    numbers: list[int]
    target: int
    solvable: bool
    solution: str | None
    level: _Level | None

@final
class Verdict:
    @property
    def correct(self) -> bool: ...
    @property
    def reason(self) -> _Reason | None: ...
    @property
    def message(self) -> str | None: ...
    def __bool__(self) -> bool: ...

@final
class Rating:
    @property
    def score(self) -> int: ...
    @property
    def level(self) -> _Level: ...
    @property
    def reasons(self) -> list[str]: ...

def solve(
    numbers: _Numbers, target: int | None = None, *, game: _Game = "24", ops: str | None = None
) -> str | None: ...
def solve_all(
    numbers: _Numbers, target: int | None = None, *, game: _Game = "24", ops: str | None = None
) -> list[str]: ...
def nearest(numbers: _Numbers, target: int, *, ops: str | None = None) -> tuple[int, str]: ...
def rate(
    numbers: _Numbers, target: int | None = None, *, game: _Game = "24", ops: str | None = None
) -> Rating | None: ...
def check(
    answer: str,
    numbers: _Numbers,
    target: int | None = None,
    *,
    game: _Game = "24",
    ops: str | None = None,
    extract: bool = False,
) -> Verdict: ...
def check_many(
    answers: Sequence[str],
    numbers: Sequence[_Numbers],
    targets: Sequence[int] | int | None = None,
    *,
    game: _Game = "24",
    ops: str | None = None,
    extract: bool = False,
) -> list[Verdict]: ...
def generate(
    count: int,
    *,
    game: _Game = "24",
    seed: int | None = None,
    level: _Level | None = None,
    cards: int | None = None,
    max: int | None = None,
    target: int | tuple[int, int] | None = None,
    large: int | None = None,
    ops: str | None = None,
    unsolvable: float = 0.0,
    exclude: Iterable[Mapping[str, object] | _Numbers] | None = None,
    min: int | None = None,
    whole: bool | None = None,
    table: int | None = None,
    fraction: bool | None = None,
    preset: str | None = None,
) -> list[_Row]: ...

@final
class Feedback:
    @property
    def in_place(self) -> int: ...
    @property
    def out_of_place(self) -> int: ...
    @property
    def not_exist(self) -> int: ...

@final
class ReviewedTurn:
    @property
    def guess(self) -> str: ...
    @property
    def before(self) -> int: ...
    @property
    def after(self) -> int: ...
    @property
    def expected(self) -> float: ...
    @property
    def best_expected(self) -> float: ...
    @property
    def best_guess(self) -> str: ...
    @property
    def luck(self) -> float: ...
    @property
    def exact(self) -> bool: ...

@final
class CodeGame:
    def __new__(
        cls,
        game: Literal["bulls", "mastermind"] = "bulls",
        *,
        secret: str | None = None,
        seed: int | None = None,
        adversary: bool = False,
        length: int | None = None,
        symbols: int | None = None,
        attempts: int | None = None,
        leading_zero: bool = False,
        alphabet: str | None = None,
    ) -> CodeGame: ...
    def guess(self, code: str) -> Feedback: ...
    def best_guess(self) -> str: ...
    def review(self) -> list[ReviewedTurn]: ...
    @property
    def status(self) -> Literal["playing", "won", "lost"]: ...
    @property
    def turns(self) -> list[tuple[str, Feedback]]: ...
    @property
    def secret(self) -> str | None: ...
