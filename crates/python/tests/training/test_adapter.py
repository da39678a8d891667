"""`ToolEnv` in TRL's trainer, with a real model."""

import json

import pytest
from datasets import Dataset
from transformers import AutoTokenizer
from trl import GRPOConfig, GRPOTrainer
from trl.chat_template_utils import qwen2_5_chat_template

import fourfold

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PROMPT = [{"role": "user", "content": "Play this game with the tool."}]


def test_trl_plays_rows_through_the_tool(tmp_path):
    # SmolLM2's own template has no tools. Qwen's has, and marks turns with the same tokens.
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    tokenizer.chat_template = qwen2_5_chat_template
    row = {"prompt": PROMPT, "id": 1, "game": "mastermind", "secret": "1123", "numbers": None}
    trainer = GRPOTrainer(
        model=MODEL,
        processing_class=tokenizer,
        environment_factory=fourfold.ToolEnv,
        train_dataset=Dataset.from_list([row]),
        args=GRPOConfig(
            output_dir=str(tmp_path),
            max_steps=1,
            num_generations=2,
            per_device_train_batch_size=2,
            max_completion_length=200,
            use_cpu=True,
            bf16=False,
            logging_steps=1,
            save_strategy="no",
            report_to="none",
        ),
    )

    # So small a model makes no call, so the first rollout is given one. The model writes the rest.
    call = json.dumps({"name": "play", "arguments": {"move": "1123"}})
    call = tokenizer.encode(f"<tool_call>\n{call}\n</tool_call>{tokenizer.eos_token}")
    generate, prompts = trainer.model.generate, []

    def generate_with_a_call(input_ids, **keywords):
        prompts.append(tokenizer.decode(input_ids[0]))
        made = generate(input_ids=input_ids, max_new_tokens=2, **keywords)
        if len(prompts) > 1:
            return made
        start = input_ids.shape[1]
        longer = made.new_full((len(made), start + len(call)), tokenizer.eos_token_id)
        longer[:, : made.shape[1]] = made
        longer[0, start:] = made.new_tensor(call)
        return longer

    trainer.model.generate = generate_with_a_call
    trainer.train()

    assert [tool.__name__ for tool in trainer.tools] == ["play"]
    assert "with the tool.\n\nMastermind" in prompts[0]
    assert "<tool_response>" in prompts[1]
    assert [tools.get_reward() for tools in trainer.environments] == [1, -15]
    log = trainer.state.log_history[0]
    assert (log["rewards/ToolEnv/mean"], log["tools/failure_frequency"]) == (-7, 0)
    assert log["grad_norm"] > 0


def test_a_data_set_can_be_excluded():
    test_set = Dataset.from_list(fourfold.generate(4, cards=2, max=12, seed=1))
    assert fourfold.Env(cards=2, max=12, exclude=test_set.select(range(3))).reset()
    with pytest.raises(ValueError, match="excluded"):
        fourfold.Env(cards=2, max=12, exclude=test_set).reset()
