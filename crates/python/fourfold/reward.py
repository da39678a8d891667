"""Rewards for training a language model, as TRL and verl call them."""

import json
import warnings
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from fourfold import _rows
from fourfold._native import Grader
from fourfold._rows import Completion


@dataclass(frozen=True, kw_only=True)
class Reward:
    """A reward function for TRL. The keywords from `tag` to `spare` are those of `check`.

    A row's own target and rules come first. With `tag=None`, the answer is found wherever
    `extract=True` finds it. `columns` says where the `numbers` or the `target` are.
    """

    correct: float = 1.0
    wrong: float = 0.1
    no_answer: float = 0.0
    tag: str | None = "answer"
    after: str | None = None
    target: float | Fraction | str | None = None
    game: Literal["24", "countdown"] = "24"
    ops: str | None = None
    faces: Literal[10] | None = None
    allow: Collection[str] | str | None = None
    in_order: bool = False
    whole: bool = False
    spare: bool = False
    columns: Mapping[str, str | Sequence[str]] | _rows.Told | None = None
    name: str = "fourfold"

    def __post_init__(self) -> None:
        # A bad setting is refused now, and not in the first batch of a long run.
        self._grader()
        # A list or a dict would not hash.
        if not isinstance(self.allow, str | None):
            object.__setattr__(self, "allow", tuple(self.allow))
        object.__setattr__(self, "columns", _rows.told(self.columns) or None)

    @property
    def __name__(self) -> str:
        return self.name

    def __call__(
        self,
        prompts: object = None,
        completions: Sequence[Completion] | None = None,
        *,
        log_metric: Callable[[str, float], object] | None = None,
        **columns: Any,
    ) -> list[float | None]:
        """A reward for each completion, or `None` for a row that has no puzzle."""
        if completions is None:
            raise TypeError("a Reward needs completions=")
        grades = self._grade([_rows.text(it) for it in completions], columns)
        if log_metric is not None and (graded := len(grades) - grades.count(None)):
            log_metric(f"{self.name}/accuracy", grades.count("correct") / graded)
            log_metric(f"{self.name}/format", 1 - grades.count("no_answer") / graded)
        return [None if grade is None else self._score(grade) for grade in grades]

    def _grader(self) -> Grader:
        return Grader(
            extract=True,
            tag=self.tag,
            after=self.after,
            target=self.target,
            game=self.game,
            ops=self.ops,
            faces=self.faces,
            allow=self.allow,
            in_order=self.in_order,
            whole=self.whole,
            spare=self.spare,
        )

    def _grade(self, replies: list[str | None], columns: Mapping[str, Any]) -> list[str | None]:
        where = _rows.places(tuple(columns), _rows.told(self.columns))
        where = {thing: where[thing] for thing in where.keys() - {"answer", "id", "level"}}
        notes: set[str] = set()
        table = _rows.table(columns, where, len(replies), notes)
        grades, more = self._grader().grade(replies, table)
        warned: set[str] = vars(self).setdefault("_warned", set())
        for note in (notes | more) - warned:
            warned.add(note)
            warnings.warn(note, stacklevel=3)
        return grades

    def _score(self, grade: str) -> float:
        if grade == "no_answer":
            return float(self.no_answer)
        return float(self.correct if grade == "correct" else self.wrong)


# verl calls once for each reply, so a reward is kept for each set of keywords, and warns once.
_REWARDS: dict[str, Reward] = {}


def verl_score(
    data_source: object,
    solution_str: str | None,
    ground_truth: Mapping[str, Any] | str,
    extra_info: object = None,
    **kwargs: Any,
) -> dict[str, float]:
    """A reward function for verl, which gives `score`, and `acc`: 1 if correct, or else 0.

    `ground_truth` is a row, as a mapping or as JSON. It takes the keywords of `Reward`, and passes
    over any other.
    """
    settings = {key: kwargs[key] for key in Reward.__dataclass_fields__ if key in kwargs}
    if (reward := _REWARDS.get(repr(settings))) is None:
        reward = _REWARDS[repr(settings)] = Reward(**settings)
    row = json.loads(ground_truth) if isinstance(ground_truth, str) else ground_truth
    columns = {key: [value] for key, value in row.items()} if isinstance(row, Mapping) else {}
    [grade] = reward._grade([solution_str], columns)
    if grade is None:
        raise ValueError('the puzzle needs "nums" or "numbers", and they are None')
    return {"score": reward._score(grade), "acc": float(grade == "correct")}


def compute_score(
    data_source: object,
    solution_str: str | None,
    ground_truth: Mapping[str, Any] | str,
    extra_info: object = None,
    **kwargs: Any,
) -> float:
    """The `score` of `verl_score` alone, which verl would also report as the accuracy."""
    return verl_score(data_source, solution_str, ground_truth, extra_info, **kwargs)["score"]
