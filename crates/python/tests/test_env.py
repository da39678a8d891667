import copy
import pickle
import subprocess
import sys

import pytest
from gymnasium.utils.env_checker import check_env

import fourfold

GAMES = [
    "24",
    "classic",
    "countdown",
    "bulls",
    "mastermind",
    "hilo",
    "bulls-clues",
    "mastermind-clues",
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", GAMES)
def test_gymnasium_accepts_every_environment(game):
    check_env(fourfold.Env(game), skip_render_check=True)


def test_perfect_play_loses_nothing():
    env, turns, done, total = fourfold.Env("bulls"), [], False, 0
    env.reset(5, options={"secret": "5831"})
    while not done:
        guess = fourfold.advise(turns).suggestion
        _, reward, done, _, info = env.step(f"<think>1111?</think> I guess {guess}.")
        turns.append((guess, fourfold.feedback("5831", guess)))
        total += reward
        assert (info["guesses_lost"], info["exact"]) == (0, True)
    assert (total, info["won"], fourfold.secrets(turns)) == (1, True, ["5831"])


@pytest.mark.parametrize("twin", [copy.copy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copied_environment_plays_and_deals_alike(twin):
    env = fourfold.Env("hilo")
    env.reset(seed=9)
    env.step("50")
    other = twin(env)
    assert other.step("25") == env.step("25")
    assert [other.reset(), other.step("50")] == [env.reset(), env.step("50")]


def test_one_seed_fixes_every_later_episode():
    def prompts():
        env = fourfold.Env("24")
        return [env.reset(seed=3), env.reset(options={"level": "easy"}), env.reset(), env.reset()]

    assert prompts() == prompts()


def test_an_environment_needs_no_other_package():
    script = "import sys; sys.modules['gymnasium'] = sys.modules['numpy'] = None; import fourfold;"
    script += (
        "env = fourfold.Env(numbers=[4, 6]); env.reset(1); assert env.step('4*6')[1:3] == (1, True)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
