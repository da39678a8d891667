"""Answers checked a second, one call at a time and in a batch. A quarter of them are wrong."""

import time
from collections.abc import Callable
from functools import partial

import fourfold

rows = fourfold.generate(100_000, seed=1, max=99, target=(10, 100)) * 5
answers = [row["solution"] or "" for row in rows]
numbers = [row["numbers"] for row in rows]
expected = [at % 4 != 0 for at in range(len(rows))]
targets = [row["target"] + (not right) for row, right in zip(rows, expected, strict=True)]


def measure(name: str, work: Callable[[], list[fourfold.Verdict]]) -> None:
    verdicts = [verdict.correct for verdict in work()]
    if verdicts != expected[: len(verdicts)]:
        raise SystemExit(f"{name} gave a wrong verdict")
    times = []
    for _ in range(5):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    print(f"{name:<16}{len(verdicts) / sorted(times)[2]:>12,.0f} answers a second")


thought = "Perhaps (12 + 7) * 3 = 57, which is < 60: no. Then try 90 / 5 - 4 = 14.\n" * 28
tagged = [f"<think>{thought}</think>\n<answer>{answer}</answer>" for answer in answers[:100_000]]
untagged = [f"{thought}So the answer is **{answer}**." for answer in answers[:100_000]]

measure("check", lambda: list(map(fourfold.check, answers, numbers, targets)))
measure("check_many", lambda: fourfold.check_many(answers, numbers, targets))
check_reply = partial(fourfold.check, extract=True)
measure("2 KB, tagged", lambda: list(map(check_reply, tagged, numbers, targets)))
measure("2 KB, untagged", lambda: list(map(check_reply, untagged, numbers, targets)))
