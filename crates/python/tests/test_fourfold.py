import doctest
import itertools
import sys
import threading
from pathlib import Path

import pytest

import fourfold

PACKAGE = Path(__file__).parent.parent


def test_solve():
    assert fourfold.solve([3, 3, 8, 8]) == "8/(3-8/3)"
    assert fourfold.solve("A A A A") is None
    assert fourfold.solve((3, 3, 8, 8), ops="+-") is None
    assert len(fourfold.solve_all([25, 50, 75, 100, 3, 6], 952, game="countdown")) == 2
    assert fourfold.nearest([25, 50, 75, 100, 3, 6], 998)[0] == 997


def test_a_verdict_is_true_only_if_correct():
    assert fourfold.check("8 ÷ (3 − 8 ÷ 3)", [3, 3, 8, 8])
    wrong = fourfold.check("9**9**9**9", [9, 9, 9, 9])
    assert not wrong
    assert (wrong.correct, wrong.reason) == (False, "forbidden_operation")
    assert fourfold.check("4*6\ud800", [4, 6]).reason == "unreadable"


def test_a_batch_agrees_with_single_checks():
    answers, hands, targets = ["4*6", "4+6", "4*4", ""], [[4, 6]] * 4, [24, 10, 16, 24]
    singly = list(map(fourfold.check, answers, hands, targets))
    assert fourfold.check_many(answers, hands, targets) == singly
    assert [v.correct for v in fourfold.check_many(answers, hands, 10)] == [0, 1, 0, 0]


def test_a_batch_releases_the_gil():
    # With so long a switch interval, the other thread runs only if this one lets go of the GIL.
    go, ran = threading.Lock(), []
    go.acquire()
    thread = threading.Thread(target=lambda: ran.append(go.acquire()))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        thread.start()
        go.release()
        for _ in range(200):
            if not ran:
                fourfold.check_many(["4*6"] * 50_000, [[4, 6]] * 50_000)
        assert ran
    finally:
        sys.setswitchinterval(interval)
        thread.join()


def test_generate():
    held_out = fourfold.generate(362, seed=1)
    assert held_out == fourfold.generate(362, seed=1)
    rows = held_out + fourfold.generate(1000, seed=2, exclude=held_out)
    assert len({tuple(sorted(row["numbers"])) for row in rows}) == 1362
    assert all(fourfold.check(row["solution"], row["numbers"]) for row in rows)
    assert all(fourfold.rate(row["numbers"]).level == row["level"] for row in rows)
    mixed = fourfold.generate(40, max=50, target=(10, 99), unsolvable=0.25)
    assert sum(row["solution"] is None for row in mixed) == 10


def test_a_code_game_is_played_and_reviewed():
    game = fourfold.CodeGame("mastermind", secret="1234")
    feedback = game.guess("1122")
    assert (feedback.in_place, feedback.out_of_place, game.secret) == (1, 1, None)
    while game.status == "playing":
        game.guess(game.best_guess())
    assert (game.status, game.secret, game.turns[0]) == ("won", "1234", ("1122", feedback))
    first, *rest = game.review()
    assert (first.before, first.best_expected) == (1296, pytest.approx(5625 / 1296))
    assert all(turn.expected == turn.best_expected for turn in rest)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: fourfold.rate([-10_000, 2]), ValueError, "-10000"),
        (lambda: fourfold.solve([10**30]), ValueError, "out of range"),
        (lambda: fourfold.solve([None]), TypeError, "NoneType"),
        (lambda: fourfold.solve([1 / 3]), ValueError, "as a fraction"),
        (lambda: fourfold.solve([1], faces=11), ValueError, "faces"),
        (lambda: fourfold.solve(b"3388"), TypeError, "bytes"),
        (lambda: fourfold.solve(itertools.repeat(1)), ValueError, "too many"),
        (lambda: fourfold.solve([1], game="countdown"), ValueError, "target"),
        (lambda: fourfold.solve([1], game="chess"), ValueError, "chess"),
        (lambda: fourfold.check_many(["1"], []), ValueError, "1 answers, 0 hands"),
        (lambda: fourfold.check_many(["1"] * 2, [[1], []]), ValueError, "row 1"),
        (lambda: fourfold.check_many(["1"] * 2, [[1]] * 2, [1, "x"]), ValueError, "row 1"),
        (lambda: fourfold.check_many(["1", 1], [[1]] * 2), TypeError, "row 1"),
        (lambda: fourfold.advise(["1234=4,0", "5678=4,0"]), ValueError, "no secret"),
        (lambda: fourfold.secrets([], size=3), TypeError, "size"),
        (lambda: fourfold.Reward(ops="^"), ValueError, "operators"),
        (lambda: fourfold.Env("24", sprint=True), ValueError, "sprint"),
        (lambda: fourfold.Env("24").step("1"), RuntimeError, "reset"),
        (lambda: fourfold.generate(1363), ValueError, "1362"),
        (lambda: fourfold.generate(1, game="countdown", target=(-1, 5)), ValueError, "-1"),
        (lambda: fourfold.CodeGame().guess("1123"), ValueError, "repeated"),
    ],
)
def test_bad_arguments_raise_ordinary_exceptions(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


@pytest.mark.parametrize("page", ["python.md", "training.md"])
def test_the_manual_is_right(page):
    result = doctest.testfile(str(PACKAGE.parent.parent / "docs" / page), module_relative=False)
    assert result.attempted > 0
    assert result.failed == 0


def test_hands_and_codes_are_read_as_the_command_reads_them():
    for hand in ["[3. 3. 8. 8.]", "3、3、8、8", [3.0, 3.0, 8.0, 8.0], ["3", "3", "8", "8"]]:
        assert fourfold.solve(hand, 24.0) == "8/(3-8/3)"
    assert fourfold.solve(["Q", "q"]) == "12+12"
    assert fourfold.generate(2, seed=1, target="20-30") == fourfold.generate(
        2, seed=1, target=(20, 30)
    )
    game = fourfold.CodeGame("mastermind", alphabet="rgbycm", secret="rrgb")
    assert game.guess("[R, G, Y, Y]").out_of_place == 1
    assert set(game.best_guess()) <= set("rgbycm")


def test_a_target_need_not_be_whole_and_may_follow_the_hand() -> None:
    assert fourfold.solve([137, 5], 27.4) == fourfold.solve("137, 5 = 27.4") == "137/5"
    assert fourfold.solve(["2 1/2", "½"], "5/4") is not None
    verdicts = fourfold.check_many(
        ["137/5", "27", "4*6"], [[137, 5], [27], [4, 6]], [27.4, 27.4, 24]
    )
    assert [verdict.correct for verdict in verdicts] == [True, False, True]
    with pytest.raises(ValueError, match="also given as 24"):
        fourfold.solve("4 6 = 10", 24)


def test_turns_as_people_write_them() -> None:
    riddle = "682: one digit is right and in its place\n738 - nothing is correct"
    assert fourfold.secrets(riddle, length=3) == fourfold.secrets("682=1,0 738=0,0", length=3)
    with pytest.raises(ValueError, match="blue and black"):
        fourfold.secrets(["blue r r r=1,0", "black g g g=1,0"], game="mastermind", alphabet="rgb")
    with pytest.warns(UserWarning, match="Only the counts"):
        assert fourfold.secrets(["1234=🟩🟨⬛⬛"]) == fourfold.secrets(["1234=1,1"])


def test_hard_mode_and_strategies():
    game = fourfold.CodeGame("mastermind", secret="1123", consistent=True)
    game.guess("4455")
    with pytest.raises(ValueError, match="turn 1"):
        game.guess("1124")
    assert len(game.turns) == 1
    assert fourfold.advise("1234=3,0", consistent=True).possible

    hard = fourfold.strategy("mastermind", consistent=True)
    assert hard["total_guesses"] == 5660
    assert fourfold.strategy("mastermind", consistent=True, verify=hard["tree"]) == hard
    free = fourfold.strategy("mastermind", method="minimax", opening="1234")
    assert free["opening"] == free["tree"]["guess"] == "1234"
    with pytest.raises(ValueError, match="fails on the secret"):
        fourfold.strategy("mastermind", consistent=True, verify=free["tree"])
    assert fourfold.strategy("mastermind", max_guesses=4) is None
