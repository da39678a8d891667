"""The rows of a data set, as the settings of an environment."""

import math
from collections.abc import Mapping
from typing import Any

_PUZZLE = {
    "numbers": ("nums", "numbers", "cards", "tiles", "hand", "puzzle"),
    "target": ("target", "goal", "target_value", "target_number"),
    "secret": ("secret",),
    "clues": ("clues",),
}


def present(row: Mapping[str, Any]) -> dict[str, Any]:
    """A table fills the gaps in a row with None or NaN."""
    return {
        key: value
        for key, value in row.items()
        if value is not None and not (isinstance(value, float) and math.isnan(value))
    }


def puzzle_of(row: Mapping[str, Any]) -> dict[str, Any]:
    """Those of `numbers`, `target`, `secret` and `clues` that a row has, under any of their names."""
    row = present(row)
    puzzle = {
        key: row[name] for key, names in _PUZZLE.items() for name in names[::-1] if name in row
    }
    if not isinstance(puzzle.get("clues", ""), str):
        puzzle["clues"] = " ".join(_clue(clue) for clue in puzzle["clues"])
    if puzzle.get("clues") == "":
        del puzzle["clues"]
    return puzzle


def _clue(clue: Any) -> str:
    if isinstance(clue, str):
        return clue
    if isinstance(clue, Mapping):
        return f"{clue['guess']}={clue['in_place']},{clue['out_of_place']}"
    guess, feedback = clue
    return f"{guess}={feedback.in_place},{feedback.out_of_place}"
