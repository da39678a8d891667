import pickle

import numpy as np
import pytest

import fourfold

pytestmark = pytest.mark.filterwarnings("ignore:a row has no target")

REPLIES = [
    "<answer>4*6</answer>",
    "<answer>4+6</answer>",
    "4*6",
    "<think><answer>4*6</answer></think>",
]


def test_a_reward_takes_the_call_that_trl_makes():
    reward = pickle.loads(pickle.dumps(fourfold.Reward()))
    call = {"prompts": ["?"] * 4, "completion_ids": [[1]] * 4, "trainer_state": object()}
    assert reward(completions=REPLIES, nums=[[4, 6]] * 4, target=[24] * 4, **call) == [1, 0.1, 0, 0]
    tool = {"role": "tool", "content": REPLIES[0]}
    chats = [[{"role": "assistant", "content": reply}, tool] for reply in REPLIES]
    assert reward(completions=chats, numbers=np.array([[4, 6]] * 4), **call) == [1, 0.1, 0, 0]
    parts = [[{"role": "assistant", "content": [{"type": "text", "text": REPLIES[0]}]}], [], None]
    assert reward(completions=parts, nums=["4 6"] * 3, target=["24"] * 3) == [1, 0, 0]
    joined = {"nums": [[4, 6], None], "numbers": [None, [4, 6]]}
    assert reward(completions=REPLIES[:2], **joined) == [1, 0.1]
    assert reward.__name__ == "fourfold"


def test_every_part_of_a_reward_can_be_set():
    reward = fourfold.Reward(correct=2, wrong=-1, no_answer=-2, tag=None, name="sums")
    assert reward(completions=REPLIES, nums=[[4, 6]] * 4) == [2, -1, 2, -2]
    assert reward.__name__ == "sums"


def test_compute_score_takes_the_call_that_verl_makes():
    truth = {"target": np.int64(24), "numbers": np.array([4, 6])}
    call = {"data_source": "countdown", "ground_truth": truth, "extra_info": {"index": 0}}
    assert [fourfold.compute_score(solution_str=it, **call) for it in REPLIES] == [1, 0.1, 0, 0]
    more = {"wrong": 0.5, "reward_router_address": None}
    assert fourfold.compute_score("any", REPLIES[1], '{"nums": [4, 6]}', **more) == 0.5


def test_a_batch_takes_none_and_reads_targets_as_the_command_does():
    verdicts = fourfold.check_many(
        [None, "4-6", "4*6", "4*6"], [[4, 6]] * 4, [24, "-2", 24.0, None]
    )
    assert [verdict.reason for verdict in verdicts] == ["no_answer", None, None, None]
    assert fourfold.check_many(["4*6"], [[4, 6]], "２４")[0]


def test_turns_are_read_in_any_form():
    forms = ["1234=1,1", ["1234 1A1B"], [("1234", (1, 1))], [["1234", "1,1"]]]
    assert len({fourfold.advise(turns) for turns in forms}) == 1
    puzzle = fourfold.clue_puzzles(1, game="mastermind", level="easy", seed=2)[0]
    assert fourfold.secrets(puzzle.clues, game="mastermind") == [puzzle.secret]
    assert fourfold.solve_clues(puzzle.clues, game="mastermind") == puzzle
