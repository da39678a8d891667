import { Plus, Undo2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { engine, useAsync } from "../engine";
import { gameOf, labelOf, settingOf, titleOf } from "../games";
import { useForm } from "../storage/form";
import { Busy } from "../ui/busy";
import { Checkbox, RadioGroup, TextField } from "../ui/fields";
import { announce } from "../ui/messages";
import { Symbols } from "../ui/symbols";
import { GuardedButton } from "../ui/taps";
import type { Assistance, SlipAdvice } from "../wasm/core";
import { list, say, t } from "../words";
import { Turn, TurnRow } from "./solver-turn";

const GAMES = ["bulls", "mastermind"] as const;

const CodesForm = v.object({
  game: v.picklist(GAMES),
  leadingZero: v.boolean(),
  length: v.optional(v.string(), ""),
  symbols: v.optional(v.string(), ""),
  alphabet: v.optional(v.string(), ""),
  turns: v.array(Turn),
  /** Each deletion that can be undone: where the turns stood, and what they were. */
  deleted: v.optional(v.array(v.tuple([v.number(), v.array(Turn)])), () => []),
});

const MOST_UNDONE = 20;

const TYPED = ["length", "symbols", "alphabet"] as const;

const isComplete = (turn: Turn) =>
  turn.guess !== "" && turn.inPlace !== "" && turn.outOfPlace !== "";

export function CodeSolver() {
  const [form, change] = useForm("codes", CodesForm, {
    game: "bulls",
    leadingZero: false,
    length: "",
    symbols: "",
    alphabet: "",
    turns: [],
    deleted: [],
  });
  const { game, leadingZero, turns, deleted } = form;
  const [cancelled, setCancelled] = useState<typeof form>();
  const panel = useRef<HTMLElement>(null);
  const typed = TYPED.filter((name) => form[name].trim() !== "").map((name) => [name, form[name]]);
  const values = { ...Object.fromEntries(typed), "leading-zero": String(leadingZero) };
  const unfinished = turns.findIndex((turn) => !isComplete(turn));
  const written = turns.map((turn) => `${turn.guess}=${turn.inPlace},${turn.outOfPlace}`);
  const isReady = unfinished < 0 && cancelled !== form;
  const { value, error, busy } = useAsync(
    isReady && form,
    isReady ? (signal) => engine.run("assist", [game, values, written], signal) : undefined,
  );
  useEffect(() => {
    if (!value) return;
    const words = say(value.text);
    if (value.kind === "advice")
      announce(t("web-solver-advice-spoken", { secrets: fitting(value), advice: words }));
    else announce(value.slip ? list("list-sentences", [words, value.slip.text]) : words);
    // A field that is being typed in must stay in view.
    const isTyping = document.activeElement?.matches("input[type=text]");
    if (turns.length > 0 && !isTyping) panel.current?.scrollIntoView({ block: "nearest" });
  }, [value]);
  const remove = (at: number, count: number) => {
    const gone: [number, Turn[]] = [at, turns.slice(at, at + count)];
    change({ turns: turns.toSpliced(at, count), deleted: [...deleted, gone].slice(-MOST_UNDONE) });
  };
  const undo = () => {
    const [at, back] = deleted.at(-1) ?? [0, []];
    change({ turns: turns.toSpliced(at, 0, ...back), deleted: deleted.slice(0, -1) });
  };
  const add = (guess: string) => {
    change({ turns: [...turns, { guess, inPlace: "", outOfPlace: "" }] });
    requestAnimationFrame(() =>
      document
        .querySelector<HTMLElement>(`.turns li:last-child ${guess ? "select" : "input"}`)
        ?.focus(),
    );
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
                  suspect={value?.kind === "refused" && value.turns.includes(at + 1)}
                  onChange={(turn) => change({ turns: turns.with(at, turn) })}
                  onRemove={() => remove(at, 1)}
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
            <button type="button" class="button" onClick={() => remove(0, turns.length)}>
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
      </form>
      <section class="card fold" aria-label={t("web-solver-advice")} ref={panel}>
        {unfinished >= 0 && <p>{t("web-solver-turn-unfinished", { turn: unfinished + 1 })}</p>}
        {cancelled === form && <p>{t("web-solver-cancelled")}</p>}
        {busy && <Busy onCancel={() => setCancelled(form)}>{t("web-solver-thinking")}</Busy>}
        {error && <p class="error">{error.message}</p>}
        {value?.kind === "refused" && <p class="error">{say(value.text)}</p>}
        {value?.kind === "refused" && value.slip && (
          <Slip
            slip={value.slip}
            onPlay={add}
            onCorrect={(number, turn) => change({ turns: turns.with(number - 1, turn) })}
          />
        )}
        {value?.kind === "advice" && (
          <>
            <h2>{fitting(value)}</h2>
            <div style={{ "--length": value.suggestion.length }} class="suggestion">
              <Symbols code={value.suggestion} />
            </div>
            <p>{say(value.text)}</p>
            {value.remaining > 1 && (
              <button type="button" class="button primary" onClick={() => add(value.suggestion)}>
                {t("web-solver-play-suggestion")}
              </button>
            )}
          </>
        )}
        {value?.leading_zero && <p>{t("web-solver-allow-zero", { reason: value.leading_zero })}</p>}
      </section>
    </div>
  );
}

/** If a mistyped turn has more possible corrections than this, none is offered. */
const MOST_CORRECTIONS = 3;

function Slip(props: {
  slip: SlipAdvice;
  onPlay: (guess: string) => void;
  onCorrect: (number: number, turn: Turn) => void;
}) {
  const { suggestion, text, corrections } = props.slip;
  const offered = corrections.length > MOST_CORRECTIONS ? [] : corrections;
  return (
    <>
      <p>{say(text)}</p>
      {offered.map(([number, { guess, in_place, out_of_place }]) => (
        <GuardedButton
          key={`${number} ${in_place} ${out_of_place}`}
          class={offered.length === 1 ? "button primary" : "button"}
          onPress={() =>
            props.onCorrect(number, {
              guess,
              inPlace: `${in_place}`,
              outOfPlace: `${out_of_place}`,
            })
          }
        >
          {t("web-solver-correct-turn", { turn: number, in_place, out_of_place })}
        </GuardedButton>
      ))}
      {suggestion && offered.length !== 1 && (
        <button type="button" class="button primary" onClick={() => props.onPlay(suggestion)}>
          {t("web-solver-play", { guess: suggestion })}
        </button>
      )}
    </>
  );
}

const fitting = ({ remaining }: Assistance & { kind: "advice" }) =>
  t("web-solver-secrets-fit", { count: remaining });
