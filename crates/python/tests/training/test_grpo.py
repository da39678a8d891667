import json
import subprocess
import sys
from pathlib import Path

import pytest
from datasets import Dataset, concatenate_datasets

import fourfold

EXAMPLE = Path(__file__).parents[2] / "examples" / "grpo.py"


def test_the_example_trains_for_two_steps_and_reports():
    run = subprocess.run([sys.executable, EXAMPLE], stdout=subprocess.PIPE, text=True, check=True)
    assert run.stdout.count("'fourfold/accuracy'") == run.stdout.count("'fourfold/format'") == 2
    summary = json.loads(run.stdout.splitlines()[-1])
    assert (summary["rows"], list(summary["pass_at"])) == (16, ["1", "2", "3", "4"])
    assert summary["correct"] + sum(summary["reasons"].values()) == 16


@pytest.mark.filterwarnings("error::UserWarning")
def test_joined_data_sets_keep_each_rows_rules():
    settings = [{}, {"game": "countdown"}, {"allow": "powers", "in_order": True}]
    settings += [{"game": "bulls", "length": 3}, {"game": "mastermind", "alphabet": "rgbycm"}]
    sets = [fourfold.generate(20, seed=1, with_="prompt,steps,score", **it) for it in settings]
    rows = concatenate_datasets([Dataset.from_list(it) for it in [*sets, [{"prompt": "Hello"}]]])
    replies = [f"<answer>{row['solution'] or row['secret']}</answer>" for row in rows]
    assert fourfold.Reward()(completions=replies, **rows.to_dict()) == [1] * 100 + [None]
    with pytest.warns(UserWarning, match="left out"):
        summary = fourfold.summary(rows.add_column("answer", replies), tag="answer")
    assert (summary["rows"], summary["correct"]) == (100, 100)
