"""Accuracy and pass@k over rows that have been answered."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from fourfold import _rows
from fourfold._native import Grader

# What `generate` writes, none of which could be a model's reply.
_GENERATED = {"solvable", "secret", "prompt", "steps", "score"}


def summary(
    rows: Iterable[Mapping[str, Any]],
    *,
    columns: Mapping[str, str | Sequence[str]] | None = None,
    **settings: Any,
) -> dict[str, Any]:
    """What `check --input --summary --json` prints. It takes `target` and the keywords of `check`.

    `columns` says where the `numbers`, `target`, `answer` or `id` are. A row's answer is a
    completion, or a list of them.
    """
    grader, rows = Grader(**settings), list(rows)
    if not all(isinstance(row, Mapping) for row in rows):
        raise TypeError('each row must be a dict: give a DataFrame as frame.to_dict("records")')
    names = tuple(dict.fromkeys(name for row in rows for name in row))
    where = _rows.places(names, _rows.told(columns)) if rows else {"answer": ()}
    if "answer" not in where:
        raise ValueError('the rows have no "answer": name it, as in columns={"answer": "NAME"}')
    notes: set[str] = set()
    cells = {name: [row.get(name) for row in rows] for name in names}
    table = _rows.table(cells, where, len(rows), notes)
    figures, more = grader.summary([_rows.samples(it) for it in table["answer"]], table)
    unread = set(names) - _GENERATED - {name for paths in where.values() for name in paths}
    if unread and "answer" not in (columns or {}):
        notes.add(
            f"it is {where['answer'][0]!r} that is graded, and none of {sorted(unread)}: "
            'to grade one of those, give columns={"answer": "NAME"}'
        )
    for note in notes | more:
        warnings.warn(note, stacklevel=2)
    return figures
