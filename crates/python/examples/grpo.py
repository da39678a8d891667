"""Trains a model with GRPO, and reports on puzzles that it has not seen. It needs `trl`.

python grpo.py [STEPS] [MODEL]
"""

import json
import sys
import tempfile

from datasets import Dataset
from transformers import pipeline
from trl import GRPOConfig, GRPOTrainer

import fourfold

steps = int(sys.argv[1]) if len(sys.argv) > 1 else 2
model = sys.argv[2] if len(sys.argv) > 2 else "HuggingFaceTB/SmolLM2-135M-Instruct"
SAMPLES, TOKENS = 4, 48

test = fourfold.generate(4, seed=1, cards=(3, 4), max=20, target=(10, 50), with_="prompt")
train = fourfold.generate(
    2000, seed=2, cards=(3, 4), max=20, target=(10, 50), with_="prompt", exclude=test
)


def chat(prompt: str) -> list[dict[str, str]]:
    return [{"role": "user", "content": prompt}]


with tempfile.TemporaryDirectory() as folder:
    trainer = GRPOTrainer(
        model=model,
        reward_funcs=fourfold.Reward(),
        train_dataset=Dataset.from_list([{**row, "prompt": chat(row["prompt"])} for row in train]),
        args=GRPOConfig(
            output_dir=folder,
            max_steps=steps,
            num_generations=SAMPLES,
            per_device_train_batch_size=SAMPLES,
            max_completion_length=TOKENS,
            logging_steps=1,
            save_strategy="no",
            # These two suit a CPU. With a GPU, leave them out.
            bf16=False,
            activation_checkpointing=False,
        ),
    )
    trainer.train()

ask = pipeline("text-generation", model=trainer.model.eval(), tokenizer=trainer.processing_class)
answered = []
for row in test:
    replies = ask(
        chat(row["prompt"]), do_sample=True, num_return_sequences=SAMPLES, max_new_tokens=TOKENS
    )
    answered.append({**row, "answer": [reply["generated_text"] for reply in replies]})
print(json.dumps(fourfold.summary(answered, tag="answer")))
