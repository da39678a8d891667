"""Finding the puzzle and the reply among the columns of a data set."""

import json
import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from fourfold import _native

Completion = str | Sequence[Mapping[str, Any]] | Mapping[str, Any] | None
# For each thing that a caller names, the columns or the dotted paths that hold it.
Told = tuple[tuple[str, str | tuple[str, ...]], ...]

PUZZLE = ("numbers", "target", "secret", "clues")
_THINGS = ("numbers", "target", "answer", "id")
_NO_PUZZLE = (
    'the puzzle needs "nums" or "numbers", or "clues": name any other column, as in'
    ' columns={"numbers": "NAME"}'
)


def told(columns: Mapping[str, str | Sequence[str]] | Told | None) -> Told:
    """The keyword `columns`, checked, in a form that hashes."""
    pairs = dict(columns or {})
    for thing in pairs.keys() - _THINGS:
        raise ValueError(f"columns: {thing!r} is not one of {', '.join(_THINGS)}")
    return tuple((k, v if isinstance(v, str) else tuple(v)) for k, v in pairs.items())


def places(names: tuple[str, ...], named: Told) -> dict[str, tuple[str, ...]]:
    """The columns that may hold each thing, of which some must hold a puzzle."""
    where = _places(names, named)
    if not where.keys() & {"numbers", "series", "clues"}:
        raise ValueError(_NO_PUZZLE)
    return where


@lru_cache(maxsize=64)
def _places(names: tuple[str, ...], named: Told) -> dict[str, tuple[str, ...]]:
    """A column that is named holds nothing else. A `series` is a hand with one for each number."""
    found = {
        "series" if thing == "numbers" and not isinstance(paths, str) else thing: (
            (paths,) if isinstance(paths, str) else paths
        )
        for thing, paths in named
    }
    taken = {path for paths in found.values() for path in paths}
    settled = found.keys() | ({"numbers", "series"} if found.keys() & {"numbers", "series"} else ())
    # Where two names are as good as each other, these are tried first.
    free = sorted(set(names) - taken, key=lambda name: (name not in ("nums", "target"), name))
    for thing, name in _native.meanings(free):
        if thing not in settled:
            found[thing] = (*found.get(thing, ()), name)
    if found.keys() & {"numbers", "clues"}:
        found.pop("series", None)
    return found


def table(
    columns: Mapping[str, Any], where: Mapping[str, tuple[str, ...]], rows: int, notes: set[str]
) -> dict[str, list[Any]]:
    """A list for each thing, with an item for each row. Any doubt is added to `notes`."""
    found = {}
    for thing, paths in where.items():
        if thing not in (*_THINGS, "series") and _length(columns[paths[0]]) not in (None, rows):
            # It is some other keyword of the caller's, and no column.
            continue
        each = [_column(columns, path, rows) for path in paths]
        if thing == "series":
            hands = ([it for it in row if not _is_missing(it)] for row in zip(*each, strict=True))
            found["numbers"] = [hand or None for hand in hands]
        elif len(each) == 1:
            found[thing] = each[0]
        else:
            # Data sets have been joined, and each row has one of the columns.
            held = [[it for it in row if not _is_missing(it)] for row in zip(*each, strict=True)]
            found[thing] = [cells[0] if cells else None for cells in held]
            if any(len({str(cell) for cell in cells}) > 1 for cells in held):
                notes.add(f"the columns {list(paths)} differ in a row, and the first is read")
    return found


def present(row: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in row.items() if not _is_missing(value)}


def puzzle_of(row: Mapping[str, Any]) -> dict[str, Any]:
    """Those of `numbers`, `target`, `secret` and `clues` that a row has."""
    return {key: value for key, value in settings_of(row).items() if key in PUZZLE}


def settings_of(row: Mapping[str, Any]) -> dict[str, Any]:
    """A row's puzzle, its game and its rules, as settings of play."""
    columns = {key: [value] for key, value in present(row).items()}
    cells = table(columns, _places(tuple(columns), ()), 1, set()) | {"secret": [row.get("secret")]}
    things = cells.keys() - {"answer", "id", "level", "solution"}
    puzzle = present({thing: cells[thing][0] for thing in things})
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


def _is_missing(cell: object) -> bool:
    """A table fills the gaps in a row with None or NaN."""
    return cell is None or (isinstance(cell, float) and math.isnan(cell))


def _length(cells: Any) -> int | None:
    try:
        return None if isinstance(cells, str) else len(cells)
    except TypeError:
        return None


def _column(columns: Mapping[str, Any], path: str, rows: int) -> list[Any]:
    name, *steps = [path] if path in columns else path.split(".")
    if name not in columns:
        raise ValueError(f"there is no column {name!r}, though columns= names it")
    cells = columns[name]
    if _length(cells) is None:
        # One value serves every row.
        cells = [cells] * rows
    elif len(cells) != rows:
        raise ValueError(f"there are {rows} answers, but {name!r} has {len(cells)} items")
    try:
        return [_follow(cell, steps) for cell in cells] if steps else list(cells)
    except (LookupError, TypeError, ValueError):
        raise ValueError(f"{name!r} has nothing at the path {path!r}") from None


def _follow(cell: Any, steps: Sequence[str]) -> Any:
    """The value at a path of keys and indexes. A string on the way may hold JSON."""
    for step in steps:
        if cell is None:
            break
        cell = json.loads(cell) if isinstance(cell, str) else cell
        cell = cell[step] if isinstance(cell, Mapping) else cell[int(step)]
    return cell


def text(completion: Completion) -> str | None:
    """The text itself, or that of the assistant's last message."""
    if completion is None or isinstance(completion, str):
        return completion
    messages = [completion] if isinstance(completion, Mapping) else completion
    own = [message for message in messages if message.get("role", "assistant") == "assistant"]
    content = own[-1].get("content") if own else None
    if content is None or isinstance(content, str):
        return content
    return "".join(part["text"] for part in content if part.get("type") == "text")


def samples(answer: Any) -> list[str | None]:
    """The replies of a row, which has one completion or a list of them."""
    if _is_missing(answer):
        return [None]
    if isinstance(answer, str) and answer.startswith(('["', "['")):
        # A list, as the cell of a CSV holds it.
        try:
            return samples(json.loads(answer))
        except json.JSONDecodeError:
            raise ValueError("an answer is a list in text, which must be JSON") from None
    if isinstance(answer, str | int | float):
        return [str(answer)]
    items = [answer] if isinstance(answer, Mapping) else list(answer)
    if not items:
        raise ValueError("a row has an empty list of samples")
    if not all(isinstance(item, Mapping) for item in items):
        return [reply for item in items for reply in samples(item)]
    if not all(item.keys() & {"content", "tool_calls"} for item in items):
        raise ValueError(f"an answer has the keys {list(items[0])}, and is no text or chat message")
    is_chat = any(item.get("role", "assistant") != "assistant" for item in items)
    return [text(items)] if is_chat else [text(item) for item in items]
