import copy
import pickle
import random
import subprocess
import sys

import gymnasium
import numpy as np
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


def played(env, policy):
    """The return of playing a copy to the end, and all that it was told."""
    env, total, told, is_over = copy.copy(env), 0, "", False
    while not is_over:
        observation, reward, terminated, truncated, _ = env.step(policy(told))
        total, told, is_over = total + reward, f"{told}\n{observation}", terminated or truncated
    return total, told


def random_code(length, symbols):
    return lambda chance, _: "".join(chance.sample(symbols, length))


def random_step(chance, told):
    line = [it for it in told.splitlines() if "Target:" in it][-1]
    left, right = chance.sample(line.split()[1:-2], 2)
    return f"({left}){chance.choice('+-*/')}({right})"


@pytest.mark.parametrize(
    ("game", "settings", "move"),
    [
        ("mastermind", {"length": 3}, random_code(3, "123456")),
        ("mastermind", {"length": 3, "adversary": True}, random_code(3, "123456")),
        ("mastermind", {"length": 8, "symbols": 9}, random_code(8, "123456789")),
        ("bulls", {"length": 2}, random_code(2, "123456789")),
        ("bulls-clues", {"length": 3}, random_code(3, "123456789")),
        ("mastermind-clues", {"length": 3, "attempts": 12}, random_code(3, "123456")),
        ("hilo", {"attempts": 30}, lambda chance, _: str(chance.randint(1, 100))),
        ("classic", {"stage": 1}, lambda chance, _: "".join(chance.choices("+-*", k=3))),
        ("24", {}, random_step),
        ("countdown", {"numbers": [2, 3, 4, 5, 6], "target": 24}, random_step),
    ],
)
def test_no_way_of_ending_early_beats_playing_on(game, settings, move):
    env, chance = fourfold.Env(game, **settings), random.Random(1)
    for seed in range(3):
        told, is_over = env.reset(seed)[0], False
        while not is_over:
            early = [
                played(env, lambda _, it=it: it)[0] for it in ["what?", "skip", "done", "quit"]
            ]
            assert early == [-env.forfeit()] * 4
            same = move(chance, told)
            policies = [
                lambda _, same=same: same,
                lambda more, told=told: move(chance, told + more),
                lambda more, told=told: chance.choice(["what?", move(chance, told + more)]),
            ]
            assert min(played(env, policy)[0] for policy in policies) >= early[0] - 1e-9
            observation, _, terminated, truncated, _ = env.step(policies[2](""))
            told, is_over = f"{told}\n{observation}", terminated or truncated
        assert env.forfeit() == 0


def test_giving_up_is_never_paid_as_a_win_is():
    env = fourfold.Env("countdown", numbers=[2, 3, 30], target=30)
    env.reset()
    assert [played(env, lambda _, it=it: it)[0] for it in ["done", "skip", "30"]] == [0, 0, 1]
    env = fourfold.Env(numbers=[24, 24, 1], allow="roots")
    env.reset()
    assert [env.step(it)[1] for it in ["24*24", "576*1", "sqrt(576)"]] == [0.5, 0.25, 0.25]


@pytest.mark.parametrize("moves", [["25*4", "done"], ["25*4", "100+3"], ["4+3"], ["25*4", "what?"]])
def test_countdown_promises_no_points(moves):
    env = fourfold.Env("countdown", numbers=[25, 4, 3], target=103)
    told = " ".join([env.reset()[0], *(env.step(move)[0] for move in moves)])
    assert "Only the exact target wins" in told
    assert [word for word in ["point", "score", "done to", "undo", "closest"] if word in told] == []


def test_a_win_only_reward_pays_nothing_else():
    env = fourfold.Env("hilo", secret=4, reward="win")
    env.reset()
    env = pickle.loads(pickle.dumps(env))
    assert (played(env, lambda _: "what?")[0], env.forfeit()) == (0, 0)
    assert [env.step(move)[1] for move in ["99", "what?", "4"]] == [0, 0, 1]
    with pytest.raises(ValueError, match='"shaped" or "win"'):
        fourfold.Env(reward="wins")


@pytest.mark.parametrize("context", ["fork", "spawn"])
def test_processes_observe_what_one_process_does(context):
    def observations(mode, **more):
        envs = gymnasium.make_vec("fourfold/TwentyFour-v0", 2, mode, more)
        seen = [envs.reset(seed=1)[0]]
        seen += [envs.step(it)[0] for it in [("é + 二", "1 " * 5000), ("skip", "\0"), ("", "")]]
        envs.close()
        return seen

    expected = observations("sync")
    assert not expected[1][0].isascii()
    assert observations("async", context=context) == expected


def test_shared_memory_holds_long_text_or_names_the_cure():
    utils, space = gymnasium.vector.utils, fourfold.Env().observation_space
    memory = utils.create_shared_memory(space, n=2)
    texts = utils.read_from_shared_memory(space, memory, n=2)
    utils.write_to_shared_memory(space, 1, "二\0" * 9000, memory)
    assert copy.deepcopy(texts) == ("", "二\0" * 9000)
    with pytest.raises(ValueError, match="shared_memory=False"):
        utils.write_to_shared_memory(space, 0, "二" * 30_000, memory)


def test_every_game_has_an_id():
    ids = [name for name in gymnasium.registry if name.startswith("fourfold/")]
    assert sorted(gymnasium.make(name).unwrapped.game for name in ids) == sorted(GAMES)


@pytest.mark.parametrize(
    ("imports", "prefix"),
    [
        ("import fourfold; assert 'gymnasium' not in sys.modules; import gymnasium", ""),
        ("import gymnasium, fourfold", ""),
        ("from fourfold import Env; import gymnasium", ""),
        ("import gymnasium", "fourfold:"),
    ],
)
def test_the_ids_need_no_order_of_imports(imports, prefix):
    script = f"import sys; {imports}; env = gymnasium.make('{prefix}fourfold/HiLo-v0', max=7);"
    script += "assert '1 to 7' in env.reset()[0]"
    subprocess.run([sys.executable, "-W", "error", "-c", script], check=True)


def test_an_excluded_hand_is_not_dealt():
    pool = {"cards": 2, "max": 12}
    rows = fourfold.generate(4, seed=1, **pool)
    forms = [rows[0], {"nums": np.array(rows[1]["numbers"][::-1])}, rows[2]["numbers"]]
    env = pickle.loads(pickle.dumps(fourfold.Env(exclude=iter(forms), **pool)))
    for seed in range(8):
        hand = env.reset(seed)[0].splitlines()[-1].split()[1:-2]
        assert sorted(map(int, hand)) == sorted(rows[3]["numbers"])
    assert "Numbers: 4 6" in fourfold.Env(exclude=rows).reset(options={"numbers": [4, 6]})[0]
    with pytest.raises(ValueError, match="every puzzle .* is excluded"):
        fourfold.Env(exclude=rows, **pool).reset()
    assert fourfold.Env(numbers=[4, 6], exclude=[{"numbers": [4, 6], "target": 10}]).reset()


@pytest.mark.parametrize(
    ("game", "settings", "exclude", "last"),
    [
        ("hilo", {"max": 4}, [1, "2", {"secret": 4.0}], "3"),
        ("mastermind", {"length": 2, "alphabet": "rg"}, ["RR", "r g", {"secret": "gg"}], "gr"),
    ],
)
def test_an_excluded_secret_is_not_dealt(game, settings, exclude, last):
    env = copy.copy(fourfold.Env(game, exclude=exclude, **settings))
    for seed in range(8):
        env.reset(seed)
        assert env.step(last)[4]["won"]
    with pytest.raises(ValueError, match="excluded"):
        fourfold.Env(game, exclude=[*exclude, last], **settings).reset()


def clue_row(puzzle):
    clues = [
        {"guess": guess, "in_place": it.in_place, "out_of_place": it.out_of_place}
        for guess, it in puzzle.clues
    ]
    return {"clues": clues, "secret": puzzle.secret, "length": 3, "level": puzzle.level}


def test_an_excluded_clue_puzzle_is_not_dealt():
    first = fourfold.clue_puzzles(1, length=3, seed=1)[0]
    env = fourfold.Env("bulls-clues", length=3)
    env.reset(1)
    assert env.step(first.secret)[4]["won"]
    second = env.reset()
    for form in [first, {"clues": clue_row(first)["clues"][::-1]}, first.secret]:
        assert fourfold.Env("bulls-clues", length=3, exclude=[form]).reset(1) == second


@pytest.mark.parametrize(
    ("game", "settings", "error", "cause"),
    [
        ("24", {"exclude": [3, 3, 8, 8]}, TypeError, r"exclude\[0\]"),
        ("24", {"exclude": {"test": []}}, TypeError, "one split"),
        ("24", {"exclude": [{"secret": "1234"}]}, ValueError, "numbers"),
        ("bulls", {"exclude": ["1234", "12"]}, ValueError, r"exclude\[1\]"),
        ("bulls", {"exclude": ["1234"], "adversary": True}, ValueError, "adversary"),
    ],
)
def test_what_cannot_be_excluded_is_refused(game, settings, error, cause):
    with pytest.raises(error, match=cause):
        fourfold.Env(game, **settings)


def test_the_adapter_plays_whole_rows_of_any_game():
    tools = fourfold.ToolEnv()
    gaps = dict.fromkeys(["numbers", "target", "secret", "clues", "game", "length", "seed"])
    gaps |= {"prompt": [], "id": 7, "steps": 3, "score": 10, "in_order": False, "ops": np.nan}
    puzzle = fourfold.clue_puzzles(1, length=3, seed=1)[0]
    countdown = fourfold.generate(1, game="countdown", seed=1)[0] | {"game": "countdown"}
    for row, told, move in [
        (countdown, "Countdown", countdown["solution"]),
        ({"nums": [2, 3], "goal": 8, "allow": "powers,roots"}, "Powers", "2^3"),
        ({"nums": [2, 3, 4], "target": 5, "spare": True, "ops": "+-"}, "with + -,", "2+3"),
        ({"secret": "012", "clues": [], "length": 3, "leading_zero": True}, "Bulls", "012"),
        ({"game": "mastermind", "secret": "1123"}, "Mastermind", 1123),
        (clue_row(puzzle), puzzle.clues[0][0], puzzle.secret),
    ]:
        assert told in tools.reset(**gaps | row)
        assert tools.play(move) == tools.play("one too many")
        assert tools.get_reward() == 1
    assert tools.reset(seed=4) == fourfold.Env().reset(4)[0]


def test_the_adapter_charges_a_model_that_stops_calling():
    tools = fourfold.ToolEnv("hilo", attempts=9)
    tools.reset(secret=4)
    assert tools.get_reward() == -14
    tools.play("50")
    assert tools.get_reward() == -13


def test_the_adapter_takes_a_row_with_no_solution_only_where_any_may_have_none():
    row = {"numbers": [1, 1, 1, 1], "solvable": False}
    with pytest.raises(ValueError, match="unsolvable="):
        fourfold.ToolEnv().reset(**row)
    tools = fourfold.ToolEnv(unsolvable=0.1)
    tools.reset(**row)
    tools.play("No solution")
    assert tools.get_reward() == 1
