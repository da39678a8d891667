from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, Literal, TypeAlias, TypedDict, final, overload, type_check_only

from typing_extensions import NotRequired, Unpack

from fourfold._values import Advice, CluePuzzle, Feedback, Rating, ReviewedTurn, Step

__all__ = [
    "VERSION",
    "CodeGame",
    "Episodes",
    "Grader",
    "Verdict",
    "advise",
    "check",
    "check_many",
    "clue_puzzles",
    "feedback",
    "generate",
    "meanings",
    "nearest",
    "rate",
    "secrets",
    "solve",
    "solve_all",
    "solve_clues",
    "strategy",
]

VERSION: str

_Game: TypeAlias = Literal["24", "countdown"]
_CodeGame: TypeAlias = Literal["bulls", "mastermind"]
_Level: TypeAlias = Literal["easy", "medium", "hard", "expert"]
_Numbers: TypeAlias = Iterable[float | Fraction | str] | str
_Target: TypeAlias = float | Fraction | str
_Turns: TypeAlias = Collection[str | _Clue | tuple[str, Feedback | str | Sequence[int]]] | str
_Reason: TypeAlias = Literal[
    "too_large",
    "forbidden_operation",
    "unreadable",
    "wrong_numbers",
    "division_by_zero",
    "illegal_step",
    "wrong_value",
    "no_answer",
    "has_solution",
]

@type_check_only
class _Row(TypedDict):
    # Each is an int, unless the topic is fractions or decimals: then such a card is a str.
    numbers: list[Any]
    target: int
    solvable: bool
    solution: str | None
    level: _Level | None
    game: NotRequired[_Game]
    ops: NotRequired[str]
    allow: NotRequired[str]
    in_order: NotRequired[bool]
    whole: NotRequired[bool]
    spare: NotRequired[bool]
    prompt: NotRequired[str]
    steps: NotRequired[list[str] | None]
    score: NotRequired[int | None]

@type_check_only
class _Clue(TypedDict):
    guess: str
    in_place: int
    out_of_place: int

@type_check_only
class _Rules(TypedDict, total=False):
    length: int
    symbols: int
    alphabet: str
    leading_zero: bool
    consistent: bool

@type_check_only
class _ClueRow(_Rules):
    clues: list[_Clue]
    secret: str
    level: _Level
    steps: list[str]
    game: NotRequired[_CodeGame]
    prompt: NotRequired[str]
    score: NotRequired[int]

@type_check_only
class _Tree(TypedDict):
    guess: str
    next: dict[str, _Tree]

@type_check_only
class _Strategy(TypedDict):
    secrets: int
    total_guesses: int
    worst_case: int
    opening: str
    game_lengths: list[int]
    tree: _Tree

@final
class Verdict:
    @property
    def correct(self) -> bool: ...
    @property
    def reason(self) -> _Reason | None: ...
    @property
    def message(self) -> str | None: ...
    @property
    def position(self) -> int | None: ...
    @property
    def text(self) -> str | None: ...
    @property
    def start(self) -> int | None: ...
    @property
    def value(self) -> Fraction | None: ...
    @property
    def steps(self) -> tuple[Step, ...]: ...
    def __bool__(self) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

def solve(
    numbers: _Numbers,
    target: _Target | None = None,
    *,
    game: _Game = "24",
    ops: str | None = None,
    faces: Literal[10] | None = None,
    allow: Collection[str] | str | None = None,
    in_order: bool = False,
    whole: bool = False,
    spare: bool = False,
) -> str | None: ...
def solve_all(
    numbers: _Numbers,
    target: _Target | None = None,
    *,
    game: _Game = "24",
    ops: str | None = None,
    faces: Literal[10] | None = None,
    allow: Collection[str] | str | None = None,
    in_order: bool = False,
    whole: bool = False,
    spare: bool = False,
) -> list[str]: ...
def nearest(numbers: _Numbers, target: int, *, ops: str | None = None) -> tuple[int, str]: ...
def rate(
    numbers: _Numbers,
    target: _Target | None = None,
    *,
    game: _Game = "24",
    ops: str | None = None,
    faces: Literal[10] | None = None,
    allow: Collection[str] | str | None = None,
    in_order: bool = False,
    whole: bool = False,
    spare: bool = False,
) -> Rating | None: ...
def check(
    answer: str | None,
    numbers: _Numbers,
    target: _Target | None = None,
    *,
    game: _Game = "24",
    ops: str | None = None,
    faces: Literal[10] | None = None,
    allow: Collection[str] | str | None = None,
    in_order: bool = False,
    whole: bool = False,
    spare: bool = False,
    extract: bool = False,
    tag: str | None = None,
    after: str | None = None,
    steps: bool = False,
) -> Verdict: ...
def check_many(
    answers: Collection[str | None],
    numbers: Collection[_Numbers],
    targets: Collection[_Target | None] | _Target | None = None,
    *,
    game: _Game = "24",
    ops: str | None = None,
    faces: Literal[10] | None = None,
    allow: Collection[str] | str | None = None,
    in_order: bool = False,
    whole: bool = False,
    spare: bool = False,
    extract: bool = False,
    tag: str | None = None,
    after: str | None = None,
    steps: bool = False,
) -> list[Verdict]: ...
@overload
def generate(
    count: int,
    *,
    game: _Game = "24",
    seed: int | None = None,
    level: _Level | None = None,
    cards: int | tuple[int, int] | str | None = None,
    max: int | None = None,
    target: int | tuple[int, int] | None = None,
    large: int | None = None,
    ops: str | None = None,
    unsolvable: float = 0.0,
    exclude: Iterable[Mapping[str, object] | _Numbers] | None = None,
    min: int | None = None,
    whole: bool | None = None,
    table: int | Collection[int] | str | None = None,
    fraction: bool | None = None,
    preset: str | None = None,
    allow: Collection[str] | str | None = None,
    in_order: bool | None = None,
    spare: bool | None = None,
    topic: Literal["negatives", "fractions", "decimals", "powers"] | None = None,
    with_: Collection[str] | str | None = None,
) -> list[_Row]: ...
@overload
def generate(
    count: int,
    *,
    game: _CodeGame,
    seed: int | None = None,
    level: _Level | None = None,
    with_: Collection[str] | str | None = None,
    **code_rules: Unpack[_Rules],
) -> list[_ClueRow]: ...
def meanings(names: Sequence[str]) -> list[tuple[str, str]]: ...
def feedback(
    secret: str, guess: str, *, game: _CodeGame | None = None, **rules: Unpack[_Rules]
) -> Feedback: ...
def secrets(turns: _Turns, *, game: _CodeGame = "bulls", **rules: Unpack[_Rules]) -> list[str]: ...
def advise(turns: _Turns, *, game: _CodeGame = "bulls", **rules: Unpack[_Rules]) -> Advice: ...
def strategy(
    game: _CodeGame = "bulls",
    *,
    method: Literal["optimal", "beam", "entropy", "minimax", "parts"] | None = None,
    width: int | None = None,
    max_guesses: int | None = None,
    opening: str | None = None,
    verify: Mapping[str, Any] | str | None = None,
    **rules: Unpack[_Rules],
) -> _Strategy | None: ...
def clue_puzzles(
    count: int,
    *,
    game: _CodeGame = "bulls",
    level: _Level | None = None,
    seed: int | None = None,
    **rules: Unpack[_Rules],
) -> list[CluePuzzle]: ...
def solve_clues(
    clues: _Turns, *, game: _CodeGame = "bulls", **rules: Unpack[_Rules]
) -> CluePuzzle: ...

@final
class Grader:
    def __new__(
        cls,
        *,
        target: _Target | None = None,
        game: _Game = "24",
        ops: str | None = None,
        faces: Literal[10] | None = None,
        allow: Collection[str] | str | None = None,
        in_order: bool = False,
        whole: bool = False,
        spare: bool = False,
        extract: bool = False,
        tag: str | None = None,
        after: str | None = None,
    ) -> Grader: ...
    def grade(
        self, replies: Sequence[str | None], columns: dict[str, list[Any]]
    ) -> tuple[list[str | None], set[str]]: ...
    def summary(
        self, samples: Sequence[Sequence[str | None]], columns: dict[str, list[Any]]
    ) -> tuple[dict[str, Any], set[str]]: ...

@final
class CodeGame:
    def __new__(
        cls,
        game: _CodeGame = "bulls",
        *,
        secret: str | None = None,
        seed: int | None = None,
        adversary: bool = False,
        length: int | None = None,
        symbols: int | None = None,
        attempts: int | None = None,
        leading_zero: bool = False,
        alphabet: str | None = None,
        consistent: bool = False,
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

@final
class Episodes:
    def __new__(cls, game: str, settings: dict[str, Any], seed: int | None) -> Episodes: ...
    def begin(self, excluded: frozenset[str]) -> str: ...
    def name(self, puzzle: dict[str, Any]) -> str: ...
    def forfeit(self) -> float: ...
    def step(self, reply: str) -> tuple[str, float, bool, bool, dict[str, Any]]: ...
