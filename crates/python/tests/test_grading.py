import warnings

import pytest

import fourfold

pytestmark = pytest.mark.filterwarnings("error")

RIGHT, WRONG = "<answer>4*6</answer>", "<answer>4+6</answer>"


def columns(rows):
    return {key: [row.get(key) for row in rows] for key in {key for row in rows for key in row}}


def test_joined_sets_are_each_graded_by_their_own_rules():
    settings = [{"game": "countdown"}, {"preset": "powers"}, {"spare": True}, {"cards": (3, 4)}]
    settings += [{"game": "bulls", "leading_zero": True}, {"game": "mastermind", "length": 3}]
    settings += [{"game": "mastermind", "alphabet": "rgbycm"}]
    rows = [row for it in settings for row in fourfold.generate(20, seed=1, with_="prompt", **it)]
    replies = [f"<answer>{row.get('solution') or row['secret']}</answer>" for row in rows]
    rewards = fourfold.Reward()(completions=[*replies, RIGHT], **columns([*rows, {"other": 1}]))
    assert rewards == [1] * 140 + [None]
    for row, reply in zip(rows, replies, strict=True):
        assert fourfold.verl_score("any", reply, row) == {"score": 1, "acc": 1}


def test_a_reply_to_clues_has_one_code():
    [row] = fourfold.generate(1, game="bulls", length=3, level="easy", seed=2)
    answers = ["547", "The code is **547**.", "5, 4, 7", "574", "574 or 547", "five", ""]
    replies = [f"<answer>{answer}</answer>" for answer in answers]
    rewards = fourfold.Reward()(completions=replies, **columns([row] * 7))
    assert rewards == [1, 1, 1, 0.1, 0.1, 0.1, 0]


@pytest.mark.parametrize(
    ("row", "told"),
    [
        ({"Cards": [4, 6], "goal": 10}, None),
        ({"n1": 4, "n2": 6, "n3": None, "target_value": 10}, None),
        ({"puzzle": "4 6 = 10"}, None),
        ({"input": "4 6", "output": 10, "target": 24}, {"numbers": "input", "target": "output"}),
        ({"p": 4, "q": 6, "t": '{"is": [10]}'}, {"numbers": ["p", "q"], "target": "t.is.0"}),
    ],
)
def test_columns_have_the_names_that_the_command_reads(row, told):
    reward = fourfold.Reward(columns=told)
    assert reward(completions=[RIGHT, WRONG], **columns([row] * 2)) == [0.1, 1]
    assert hash(reward) == hash(fourfold.Reward(columns=told))


def test_falling_back_to_24_warns_once():
    reward, row = fourfold.Reward(), {"nums": [[4, 6]], "output": [10]}
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        assert [reward(completions=[RIGHT], **row) for _ in range(3)] == [[1]] * 3
    assert ["24" in str(warning.message) for warning in caught] == [True]
    assert fourfold.Reward(target=10)(completions=[WRONG], **row) == [1]
    with pytest.raises(ValueError, match="no column 'goal'"):
        fourfold.Reward(columns={"target": "goal"})(completions=[RIGHT], **row)


def test_accuracy_is_logged_apart_from_format():
    logged = {}
    row = {"nums": [[4, 6]] * 4 + [None], "target": 24, "log_metric": logged.__setitem__}
    fourfold.Reward()(completions=[RIGHT, WRONG, WRONG, "4*6", RIGHT], **row)
    assert logged == {"fourfold/accuracy": 0.25, "fourfold/format": 0.75}
    truth = {"numbers": [4, 6], "target": 24}
    assert fourfold.verl_score("any", WRONG, truth) == {"score": 0.1, "acc": 0}


def test_a_summary_takes_samples_and_chats():
    chat = [{"role": "user", "content": WRONG}, {"role": "assistant", "content": RIGHT}]
    rows = [{"id": 1, "completion": [RIGHT, WRONG]}, {"id": 2, "completion": chat}]
    rows += [{"id": 2, "completion": None}, {"id": 1, "completion": [chat]}]
    rows = [{"nums": [4, 6], "target": 24, "answer": RIGHT, **row} for row in rows]
    summary = fourfold.summary(rows, columns={"answer": "completion"}, tag="answer")
    assert (summary["rows"], summary["reasons"]) == (5, {"wrong_value": 1, "no_answer": 1})
    assert summary["pass_at"] == pytest.approx({"1": (2 / 3 + 1 / 2) / 2, "2": 1})
    assert summary["by_level"] == {"easy": {"rows": 5, "correct": 3, "accuracy": 0.6}}
    with pytest.warns(UserWarning, match="'answer' that is graded.*completion"):
        assert fourfold.summary(rows, tag="answer")["accuracy"] == 1
    assert fourfold.summary([])["accuracy"] is None


def test_rows_that_lost_their_rules_or_disagree_are_warned_of():
    rows = [{**row, "game": None} for row in fourfold.generate(9, game="countdown", seed=1)]
    with pytest.warns(UserWarning, match="own solution"):
        fourfold.Reward()(completions=[RIGHT] * 9, **columns(rows))
    with pytest.warns(UserWarning, match="differ"):
        assert fourfold.Reward()(completions=[RIGHT], nums=[[4, 6]], target=[24], goal=[10]) == [1]
    assert fourfold.Reward()(completions=[RIGHT], nums=[[4, 6]], target=24, ops=["+", "-"]) == [1]


def test_samples_are_split_or_refused_and_never_merged():
    def rows(answer):
        row = {"id": "", "nums": [4, 6], "target": 24, "answer": answer}
        return fourfold.summary([row], tag="answer")["rows"]

    assert rows(f'["{WRONG}", "{RIGHT}"]') == rows([{"content": WRONG}, {"content": RIGHT}]) == 2
    for answer in [str([WRONG, RIGHT]), [{"generated_text": RIGHT}], []]:
        with pytest.raises(ValueError, match="answer|samples"):
            rows(answer)
