import { Plus, Undo2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { engine, useWork } from "../engine";
import { gameOf, settingOf } from "../games";
import { useForm } from "../storage/form";
import { counted, printed } from "../text";
import { Busy } from "../ui/busy";
import { Choice, TextField, Tick } from "../ui/fields";
import { announce } from "../ui/messages";
import { Symbols } from "../ui/symbols";
import { Guarded } from "../ui/taps";
import type { Assistance, SlipAdvice } from "../wasm/core";
import { Turn, TurnRow } from "./solver-turn";

const Form = v.object({
  game: v.picklist(["bulls", "mastermind"]),
  leadingZero: v.boolean(),
  length: v.optional(v.string(), ""),
  symbols: v.optional(v.string(), ""),
  alphabet: v.optional(v.string(), ""),
  turns: v.array(Turn),
  /** Each deletion that can be undone: where the turns stood, and what they were. */
  deleted: v.optional(v.array(v.tuple([v.number(), v.array(Turn)])), () => []),
});

const GAMES = [
  ["bulls", "Bulls and Cows"],
  ["mastermind", "Mastermind"],
] as const;

/** What players of each game call the two counts. */
const COUNTS = { bulls: ["bulls", "cows"], mastermind: ["black pegs", "white pegs"] };

const MOST_UNDONE = 20;

const TYPED = ["length", "symbols", "alphabet"] as const;

const isWhole = (turn: Turn) => turn.guess !== "" && turn.inPlace !== "" && turn.outOfPlace !== "";

export function CodeSolver() {
  const [form, change] = useForm("codes", Form, {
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
  const unfinished = turns.findIndex((turn) => !isWhole(turn));
  const written = turns.map((turn) => `${turn.guess}=${turn.inPlace},${turn.outOfPlace}`);
  const isReady = unfinished < 0 && cancelled !== form;
  const { value, error, busy } = useWork(
    isReady && form,
    isReady ? (signal) => engine.run("assist", [game, values, written], signal) : undefined,
  );
  useEffect(() => {
    if (!value) return;
    const words = printed(value.text);
    if (value.kind === "advice") announce(`${fitting(value)}. ${words}`);
    else announce(`${words} ${printed(value.slip?.text ?? [])}`.trim());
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
        <Choice label="Game" options={GAMES} value={game} onChange={(game) => change({ game })} />
        <div class="row">
          {TYPED.map((name) => (
            <TextField
              key={name}
              label={settingOf(gameOf(game), name)?.label ?? name}
              inputMode={name === "alphabet" ? "text" : "numeric"}
              placeholder={settingOf(gameOf(game), name)?.usual ?? ""}
              value={form[name]}
              onChange={(text) => change({ [name]: text })}
            />
          ))}
        </div>
        {game === "bulls" && (
          <Tick
            label="The secret may start with 0"
            on={leadingZero}
            onChange={(leadingZero) => change({ leadingZero })}
          />
        )}
        {turns.length > 0 && (
          <div class="turns">
            <div class="turn-heads">
              <span>Guess</span>
              <span>
                In place <small>{COUNTS[game][0]}</small>
              </span>
              <span>
                Out of place <small>{COUNTS[game][1]}</small>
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
            Add a turn
          </button>
          {turns.length > 0 && (
            <button type="button" class="button" onClick={() => remove(0, turns.length)}>
              Start again
            </button>
          )}
          {deleted.length > 0 && (
            <Guarded class="button" onPress={undo}>
              <Undo2 size={20} />
              Undo
            </Guarded>
          )}
        </div>
      </form>
      <section class="card fold" aria-label="Advice" ref={panel}>
        {unfinished >= 0 && <p>Enter the guess and both counts for turn {unfinished + 1}.</p>}
        {cancelled === form && <p>Cancelled. Change a turn to ask again.</p>}
        {busy && <Busy onCancel={() => setCancelled(form)}>Thinking</Busy>}
        {error && <p class="error">{error.message}</p>}
        {value?.kind === "refused" && <p class="error">{printed(value.text)}</p>}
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
            <p>{printed(value.text)}</p>
            {value.remaining > 1 && (
              <button type="button" class="button primary" onClick={() => add(value.suggestion)}>
                Play this guess
              </button>
            )}
          </>
        )}
        {value?.leading_zero && (
          <p>{value.leading_zero} To allow that, tick “The secret may start with 0”.</p>
        )}
      </section>
    </div>
  );
}

/** With more ways than this to put a slip right, none is offered. */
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
      <p>{printed(text)}</p>
      {offered.map(([number, { guess, in_place, out_of_place }]) => (
        <Guarded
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
          Change turn {number} to {in_place} in, {out_of_place} out
        </Guarded>
      ))}
      {suggestion && offered.length !== 1 && (
        <button type="button" class="button primary" onClick={() => props.onPlay(suggestion)}>
          Play {suggestion}
        </button>
      )}
    </>
  );
}

const fitting = ({ remaining }: Assistance & { kind: "advice" }) =>
  counted(remaining, "secret fits", "secrets fit");
