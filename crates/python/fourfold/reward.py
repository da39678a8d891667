"""Rewards for training a language model, as TRL and verl call them."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from fourfold._native import Verdict, check, check_many

Completion = str | Sequence[Mapping[str, Any]] | Mapping[str, Any] | None


@dataclass(frozen=True, kw_only=True)
class Reward:
    """A reward function for TRL. The keywords after `no_answer` are those of `check`.

    With `tag=None`, the answer is found wherever `extract=True` finds it.
    """

    correct: float = 1.0
    wrong: float = 0.1
    no_answer: float = 0.0
    tag: str | None = "answer"
    after: str | None = None
    game: Literal["24", "countdown"] = "24"
    ops: str | None = None
    faces: Literal[10] | None = None
    allow: Collection[str] | str | None = None
    in_order: bool = False
    whole: bool = False
    spare: bool = False
    name: str = "fourfold"

    def __post_init__(self) -> None:
        # A bad setting is refused now, and not in the first batch of a long run.
        check_many([], [], **self._marking())
        if not isinstance(self.allow, str | None):
            # A list would not hash.
            object.__setattr__(self, "allow", tuple(self.allow))

    @property
    def __name__(self) -> str:
        return self.name

    def __call__(
        self,
        prompts: object = None,
        completions: Sequence[Completion] | None = None,
        **columns: Any,
    ) -> list[float]:
        """A reward for each completion, from the columns `nums` (or `numbers`) and `target`."""
        if completions is None:
            raise TypeError("a Reward needs completions=")
        replies = [_text(completion) for completion in completions]
        hands = _numbers(columns)
        if columns.get("nums") is not None and columns.get("numbers") is not None:
            # Two data sets have been joined, and each row has one of the columns.
            hands = [b if a is None else a for a, b in zip(hands, columns["numbers"], strict=True)]
        verdicts = check_many(replies, hands, columns.get("target"), **self._marking())
        return [self._score(verdict) for verdict in verdicts]

    def _marking(self) -> dict[str, Any]:
        return {
            "extract": True,
            "tag": self.tag,
            "after": self.after,
            "game": self.game,
            "ops": self.ops,
            "faces": self.faces,
            "allow": self.allow,
            "in_order": self.in_order,
            "whole": self.whole,
            "spare": self.spare,
        }

    def _score(self, verdict: Verdict) -> float:
        if verdict.reason == "no_answer":
            return float(self.no_answer)
        return float(self.correct if verdict else self.wrong)


_USUAL = Reward()


def compute_score(
    data_source: object,
    solution_str: str | None,
    ground_truth: Mapping[str, Any] | str,
    extra_info: object = None,
    **kwargs: Any,
) -> float:
    """A reward function for verl. It takes the keywords of `Reward`, and passes over any other.

    `ground_truth` has `numbers` (or `nums`) and perhaps `target`, as a mapping or as JSON.
    """
    settings = {key: kwargs[key] for key in kwargs.keys() & Reward.__dataclass_fields__}
    reward = Reward(**settings) if settings else _USUAL
    puzzle = json.loads(ground_truth) if isinstance(ground_truth, str) else ground_truth
    verdict = check(solution_str, _numbers(puzzle), puzzle.get("target"), **reward._marking())
    return reward._score(verdict)


def _numbers(columns: object) -> Any:
    for name in ("nums", "numbers"):
        if isinstance(columns, Mapping) and columns.get(name) is not None:
            return columns[name]
    raise ValueError('the puzzle needs "nums" or "numbers"')


def _text(completion: Completion) -> str | None:
    """The text itself, or that of the assistant's last message."""
    if completion is None or isinstance(completion, str):
        return completion
    messages = [completion] if isinstance(completion, Mapping) else completion
    own = [message for message in messages if message.get("role", "assistant") == "assistant"]
    content = own[-1].get("content") if own else None
    if content is None or isinstance(content, str):
        return content
    return "".join(part["text"] for part in content if part.get("type") == "text")
