from fractions import Fraction

import pytest

import fourfold


def test_house_rules_are_text_or_a_collection():
    assert fourfold.solve([1, 1, 1, 1]) is None
    for allow in ["roots,factorials", ["factorials"], {"factorials", "powers"}]:
        assert fourfold.solve([1, 1, 1, 1], allow=allow) == "(1+1+1+1)!"
    assert fourfold.solve_all([2, 3], 8, allow=("powers",)) == ["2^3"]
    assert "the simplest way needs a power" in fourfold.rate([2, 3], 8, allow="powers").reasons
    assert fourfold.check("5**2-1*1", [5, 2, 1, 1], allow="powers")
    assert fourfold.check("9^9^9^9", [9] * 4, allow="powers").reason == "too_large"


@pytest.mark.parametrize(
    ("rule", "answer", "numbers", "target", "is_right"),
    [
        ("in_order", "8/2", [2, 8], 4, False),
        ("whole", "8/(3-8/3)", [3, 3, 8, 8], 24, False),
        ("spare", "3+7", [3, 7, 99], 10, True),
    ],
)
def test_each_switch_reaches_every_function(rule, answer, numbers, target, is_right):
    for on, expected in [({rule: True}, is_right), ({}, not is_right)]:
        reward = fourfold.Reward(tag=None, wrong=0, **on)
        found = [
            fourfold.solve(numbers, target, **on),
            fourfold.solve_all(numbers, target, **on),
            fourfold.rate(numbers, target, **on),
            fourfold.check(answer, numbers, target, **on),
            *fourfold.check_many([answer], [numbers], target, **on),
            *reward(completions=[answer], nums=[numbers], target=[target]),
        ]
        assert [bool(it) for it in found] == [expected] * 6


def test_a_reward_with_a_list_of_house_rules_hashes():
    assert len({fourfold.Reward(allow=["powers"]), fourfold.Reward(allow=("powers",))}) == 1
    truth = {"numbers": [2, 3], "target": 8}
    assert fourfold.compute_score("", "<answer>2^3</answer>", truth, allow=["powers"]) == 1


@pytest.mark.parametrize(
    ("settings", "rules", "mark"),
    [
        ({"preset": "integers"}, {}, "(-"),
        ({"preset": "fraction-cards"}, {}, "/"),
        ({"preset": "decimal-cards"}, {}, "."),
        ({"preset": "powers"}, {"allow": ["powers"]}, "^"),
        ({"preset": "bonds-10"}, {"spare": True}, "+"),
        ({"min": -5, "target": (-9, -1), "topic": "negatives"}, {"in_order": True}, "(-"),
        ({"preset": "table-2", "table": [2, 5, 10]}, {}, "*"),
    ],
)
def test_generated_rows_check_and_exclude(settings, rules, mark):
    rows = fourfold.generate(5, seed=1, **settings, **rules)
    for row in rows:
        assert mark in row["solution"]
        assert all(type(card) is int or mark in card for card in row["numbers"])
        assert fourfold.check(row["solution"], row["numbers"], row["target"], **rules)
    others = fourfold.generate(5, seed=1, exclude=rows, **settings, **rules)
    assert not any(row in rows for row in others)


def test_an_environment_plays_editions():
    env = fourfold.Env(numbers=[Fraction(1, 2), -3, 2], target=18, allow=["powers"])
    assert "1/2" in env.reset()[0]
    assert env.step("(-3)^2/(1/2)")[4]["won"]
    env = fourfold.Env(numbers=[4, 4, 4, 4], targets=(9, 12))
    for target in [9, 12]:
        assert f"Target: {target}" in env.reset()[0]
    env = fourfold.Env(unsolvable=1)
    env.reset(seed=1)
    assert env.step("no solution")[4]["won"]
    env = fourfold.Env(numbers=[4, 6], entry="results")
    env.reset()
    assert not env.step("4*6=25")[4]["won"]
    assert env.step("4*6=24")[4]["won"]
    assert fourfold.Env(preset="table-2", table=(2, 5)).reset(1) == fourfold.Env(
        preset="table-2", table="5,2"
    ).reset(1)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: fourfold.solve([1], allow="logs"), ValueError, "logs"),
        (lambda: fourfold.solve([1], allow=[2]), TypeError, "int"),
        (lambda: fourfold.solve([1] * 6, allow="powers"), ValueError, "house rules"),
        (lambda: fourfold.solve([1], 1, game="countdown", in_order=True), ValueError, "countdown"),
        (lambda: fourfold.generate(1, game="countdown", allow="powers"), ValueError, "allow"),
        (lambda: fourfold.generate(1, target=24.5), ValueError, "24.5"),
        (lambda: fourfold.Env(targets=(1, 5)), ValueError, "numbers"),
    ],
)
def test_bad_settings_are_named(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
