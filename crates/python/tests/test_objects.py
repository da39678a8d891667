import copy
import importlib.metadata
import multiprocessing
import pickle
import signal
import sys
from fractions import Fraction

import pytest

import fourfold


def played():
    game = fourfold.CodeGame("mastermind", alphabet="rgbycm", seed=3)
    game.guess("rrgb")
    return game


VALUES = {
    "correct": lambda: fourfold.check("4*6", [4, 6]),
    "wrong": lambda: fourfold.check("é <answer>4+4=8</answer>", [4, 6], extract=True, steps=True),
    "step": lambda: fourfold.check("4+6=10", [4, 6], steps=True).steps[0],
    "rating": lambda: fourfold.rate([3, 3, 8, 8]),
    "feedback": lambda: fourfold.feedback("5831", "1234"),
    "turn": lambda: played().review()[0],
    "advice": lambda: fourfold.advise("1234=0,2 2516=1,1"),
    "clues": lambda: fourfold.clue_puzzles(1, seed=1)[0],
    "reward": lambda: fourfold.Reward(wrong=0),
}
TWINS = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


@pytest.mark.parametrize("twin", TWINS)
def test_values_copy_compare_and_hash(twin):
    values = [make() for make in VALUES.values()]
    assert [twin(value) for value in values] == [make() for make in VALUES.values()]
    assert len({*values, *map(twin, values)}) == len(VALUES)


@pytest.mark.parametrize("twin", TWINS)
def test_a_verdict_keeps_all_that_it_knows(twin):
    verdict = twin(VALUES["wrong"]())
    assert (verdict.text, verdict.start, verdict.position, verdict.value) == ("4+4=8", 10, 12, 8)
    assert (verdict.reason, verdict.steps[0].left) == ("wrong_numbers", ("6", "8"))


@pytest.mark.parametrize("twin", TWINS)
def test_a_copied_game_plays_on_by_itself(twin):
    for game in [played(), fourfold.CodeGame("mastermind", alphabet="rgbycm", adversary=True)]:
        other, before = twin(game), game.turns
        feedback = other.guess("ycmm")
        assert game.turns == before
        assert (game.guess("ycmm"), game.turns) == (feedback, other.turns)


def test_a_pool_of_processes_checks():
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        verdicts = pool.starmap(fourfold.check, [("4*6", [4, 6]), ("4/6", [4, 6])])
    assert [(v.correct, v.value) for v in verdicts] == [(True, 24), (False, Fraction(2, 3))]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no interval timer")
@pytest.mark.parametrize(
    "hours_of_work",
    [
        lambda: fourfold.generate(10**8, max=999, target=(10, 999)),
        lambda: fourfold.clue_puzzles(10**8, length=5),
        lambda: fourfold.check_many(["none"] * 10**5, [range(9001, 9009)] * 10**5, 999_983),
    ],
)
def test_ctrl_c_stops_a_long_call(hours_of_work):
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.3)
            hours_of_work()
    finally:
        signal.signal(signal.SIGALRM, previous)


def test_the_version_is_the_package_s():
    assert fourfold.__version__ == importlib.metadata.version("fourfold")
