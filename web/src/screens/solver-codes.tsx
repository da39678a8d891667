import { Plus, Undo2 } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { engine, useAsync } from "../engine";
import { gameOf, labelOf, settingOf, titleOf } from "../games";
import { useForm } from "../storage/form";
import { Busy } from "../ui/busy";
import { Checkbox, RadioGroup, TextField } from "../ui/fields";
import { announce } from "../ui/messages";
import { GuardedButton } from "../ui/taps";
import type { Riddle } from "../wasm/core";
import { t } from "../words";
import { Answer, spoken } from "./solver-advice";
import { RiddleBox } from "./solver-riddle";
import { Turn, TurnRow } from "./solver-turn";

const GAMES = ["bulls", "mastermind"] as const;

const Rules = v.object({
  game: v.picklist(GAMES),
  leadingZero: v.boolean(),
  consistent: v.optional(v.boolean(), false),
  length: v.optional(v.string(), ""),
  symbols: v.optional(v.string(), ""),
  alphabet: v.optional(v.string(), ""),
});

/** Where some turns stood, and what they were. If they were a whole game, its rules too. */
const Deletion = v.tuple([v.number(), v.array(Turn), v.nullish(Rules)]);
type Deletion = v.InferOutput<typeof Deletion>;

const CodesForm = v.object({
  ...Rules.entries,
  turns: v.array(Turn),
  deleted: v.optional(v.array(Deletion), () => []),
});

const MOST_UNDONE = 20;

const TYPED = ["length", "symbols", "alphabet"] as const;

const isComplete = (turn: Turn) =>
  turn.guess !== "" && turn.inPlace !== "" && turn.outOfPlace !== "";

export function CodeSolver() {
  const [form, change] = useForm("codes", CodesForm, {
    game: "bulls",
    leadingZero: false,
    consistent: false,
    length: "",
    symbols: "",
    alphabet: "",
    turns: [],
    deleted: [],
  });
  const { turns, deleted, ...rules } = form;
  const { game, leadingZero, consistent } = rules;
  const [cancelled, setCancelled] = useState<typeof form>();
  const panel = useRef<HTMLElement>(null);
  const typed = TYPED.filter((name) => form[name].trim() !== "").map((name) => [name, form[name]]);
  const switches = { "leading-zero": String(leadingZero), consistent: String(consistent) };
  const values = { ...Object.fromEntries(typed), ...switches };
  const unfinished = turns.findIndex((turn) => !isComplete(turn));
  const written = turns.map((turn) => `${turn.guess}=${turn.inPlace},${turn.outOfPlace}`);
  const isReady = unfinished < 0 && cancelled !== form;
  const { value, error, busy } = useAsync(
    isReady && form,
    isReady ? (signal) => engine.run("assist", [game, values, written], signal) : undefined,
  );
  useLayoutEffect(() => {
    if (!value) return;
    announce(spoken(value));
    // A field that is being typed in must stay in view.
    const isTyping = document.activeElement?.matches("input[type=text]");
    // The whole of the reasoning would push the turns off the screen.
    const news = panel.current?.querySelector(".reasoning li") ?? panel.current;
    if (turns.length > 0 && !isTyping) news?.scrollIntoView({ block: "nearest" });
  }, [value]);
  const suspects = value?.kind === "refused" && !value.needs_zero ? value.turns : [];
  const thisGame: Deletion = [0, turns, rules];
  const remove = (gone: Deletion) =>
    change({
      turns: turns.toSpliced(gone[0], gone[1].length),
      deleted: [...deleted, gone].slice(-MOST_UNDONE),
    });
  const undo = () => {
    const [at, back, itsRules] = deleted.at(-1) ?? thisGame;
    const earlier = deleted.slice(0, -1);
    // A stored game may lack its rules.
    if (itsRules || back.length > 1) {
      // A game begun since then changes places with it, so that Undo brings that back in turn.
      const kept = turns.length > 0 ? [...earlier, thisGame] : earlier;
      change({ ...itsRules, turns: back, deleted: kept });
    } else {
      change({ turns: turns.toSpliced(at, 0, ...back), deleted: earlier });
    }
  };
  const add = (guess: string) => {
    change({ turns: [...turns, { guess, inPlace: "", outOfPlace: "" }] });
    requestAnimationFrame(() =>
      document
        .querySelector<HTMLElement>(`.turns li:last-child ${guess ? "select" : "input"}`)
        ?.focus(),
    );
  };
  const fill = (riddle: Riddle) => {
    const read = riddle.turns.map(({ guess, in_place, out_of_place }) => ({
      guess,
      inPlace: String(in_place),
      outOfPlace: String(out_of_place),
    }));
    const length = String(riddle.length);
    const isSameLength =
      length === (form.length.trim() || settingOf(gameOf(game), "length")?.usual);
    const begun = turns.filter((turn) => turn.guess !== "");
    // One clue goes on with the game. A whole riddle takes its place, until Undo.
    const goesOn = begun.length === 0 || (read.length === 1 && isSameLength);
    change({
      length: isSameLength ? form.length : length,
      turns: goesOn ? [...begun, ...read] : read,
      deleted: goesOn ? deleted : [...deleted, thisGame].slice(-MOST_UNDONE),
    });
  };

  return (
    <div class="columns" data-game={game}>
      <form onSubmit={(event) => event.preventDefault()}>
        <RadioGroup
          label={t("web-solver-game")}
          options={GAMES.map((game) => [game, titleOf(game)])}
          value={game}
          onChange={(game) => change({ game })}
        />
        <div class="row">
          {TYPED.map((name) => (
            <TextField
              key={name}
              label={labelOf(gameOf(game), name) ?? name}
              inputMode={name === "alphabet" ? "text" : "numeric"}
              placeholder={settingOf(gameOf(game), name)?.usual ?? ""}
              value={form[name]}
              onChange={(text) => change({ [name]: text })}
            />
          ))}
        </div>
        {game === "bulls" && (
          <Checkbox
            label={t("web-solver-leading-zero")}
            on={leadingZero}
            onChange={(leadingZero) => change({ leadingZero })}
          />
        )}
        {turns.length > 0 && (
          <div class="turns">
            <div class="turn-heads">
              <span>{t("web-solver-guess")}</span>
              <span>
                {t("web-solver-in-place")} <small>{t("web-solver-in-place-term", { game })}</small>
              </span>
              <span>
                {t("web-solver-out-of-place")}{" "}
                <small>{t("web-solver-out-of-place-term", { game })}</small>
              </span>
            </div>
            <ol>
              {turns.map((turn, at) => (
                <TurnRow
                  key={at}
                  turn={turn}
                  number={at + 1}
                  hasLetters={/[a-z]/i.test(form.alphabet)}
                  suspect={suspects.includes(at + 1)}
                  onChange={(turn) => change({ turns: turns.with(at, turn) })}
                  onRemove={() => remove(turns.length > 1 ? [at, [turn], null] : thisGame)}
                />
              ))}
            </ol>
          </div>
        )}
        <div class="buttons">
          <button type="button" class="button" onClick={() => add("")}>
            <Plus size={20} />
            {t("web-solver-add-turn")}
          </button>
          {turns.length > 0 && (
            <button type="button" class="button" onClick={() => remove(thisGame)}>
              {t("web-solver-clear")}
            </button>
          )}
          {deleted.length > 0 && (
            <GuardedButton class="button" onPress={undo}>
              <Undo2 size={20} />
              {t("web-solver-undo")}
            </GuardedButton>
          )}
        </div>
        <RiddleBox game={game} values={values} hasTurns={turns.length > 0} onRead={fill} />
      </form>
      <section class="card fold" aria-label={t("web-solver-advice")} ref={panel}>
        {unfinished >= 0 && <p>{t("web-solver-turn-unfinished", { turn: unfinished + 1 })}</p>}
        {cancelled === form && <p>{t("web-solver-cancelled")}</p>}
        {busy && <Busy onCancel={() => setCancelled(form)}>{t("web-solver-thinking")}</Busy>}
        {error && <p class="error">{error.message}</p>}
        {value && (
          <Answer
            assistance={value}
            onPlay={add}
            onCorrect={(number, turn) => change({ turns: turns.with(number - 1, turn) })}
            onAllowZero={() => change({ leadingZero: true })}
          />
        )}
        <Checkbox
          label={labelOf(gameOf(game), "consistent") ?? ""}
          on={consistent}
          onChange={(consistent) => change({ consistent })}
        />
      </section>
    </div>
  );
}
