import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { engine, useWork } from "../engine";
import { useForm } from "../storage/form";
import { counted, grouped } from "../text";
import { Busy } from "../ui/busy";
import { Choice, NumbersField, TextField } from "../ui/fields";
import { Rating, Solutions } from "../ui/maths";
import { announce } from "../ui/messages";
import type { Solved } from "../wasm/core";

const Form = v.object({
  game: v.picklist(["24", "countdown"]),
  numbers: v.string(),
  target: v.string(),
});

const RULES = [
  ["24", "24"],
  ["countdown", "Countdown"],
] as const;

const ABOUT = {
  "24": "Every number is used once. Fractions and negatives are allowed.",
  countdown: "Numbers may be left over. Every step is a positive whole number.",
};

export function NumberSolver() {
  const [form, changeForm] = useForm("numbers", Form, { game: "24", numbers: "", target: "24" });
  const [asked, setAsked] = useState<typeof form>();
  const change: typeof changeForm = (changes) => {
    changeForm(changes);
    setAsked(undefined);
  };
  const panel = useRef<HTMLElement>(null);
  const { value, error, busy } = useWork(
    asked,
    asked && ((signal) => engine.run("solve", [asked.game, asked.numbers, asked.target], signal)),
  );
  useEffect(() => {
    const news = value ? headline(value) : error?.message;
    if (news) announce(news);
    if (news || busy) panel.current?.scrollIntoView({ block: "nearest" });
  }, [value, error, busy]);

  return (
    <div class="columns" data-game={form.game}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          setAsked({ ...form });
        }}
      >
        <Choice
          label="Rules"
          options={RULES}
          value={form.game}
          onChange={(game) => change({ game })}
        />
        <p class="small">{ABOUT[form.game]}</p>
        <div class="row wide-first">
          <NumbersField
            label="Numbers"
            placeholder="3 3 8 8"
            value={form.numbers}
            onChange={(numbers) => change({ numbers })}
          />
          <TextField
            label="Target"
            inputMode="numeric"
            value={form.target}
            onChange={(target) => change({ target })}
          />
        </div>
        <button type="submit" class="button primary">
          Solve
        </button>
      </form>
      <section class="card fold" aria-label="Solutions" ref={panel}>
        {!asked && (
          <p class="small">
            Enter up to eight numbers to see every distinct way to the target, simplest first.
          </p>
        )}
        {busy && <Busy onCancel={() => setAsked(undefined)}>Solving</Busy>}
        {error && <p class="error">{error.message}</p>}
        {value && <Answer solved={value} />}
      </section>
    </div>
  );
}

function headline({ count, numbers, target }: Solved): string {
  if (count === null) return "Too many solutions to list";
  if (count === 0) return `${target} cannot be made from ${numbers.join(" ")}`;
  return counted(count, "distinct solution");
}

function Answer({ solved }: { solved: Solved }) {
  const { numbers, target, count, solutions, nearest, note, rating } = solved;
  return (
    <>
      <h2>{headline(solved)}</h2>
      {count !== 0 && (
        <p class="small">
          Make {target} from {numbers.join(", ")}
        </p>
      )}
      {note && <p>{note}</p>}
      {nearest && <p>The closest is {nearest.value}.</p>}
      {count === null && <p>Here is one.</p>}
      {count !== null && count > solutions.length && (
        <p>Here are the simplest {grouped(solutions.length)}.</p>
      )}
      <Solutions openFirst solutions={nearest ? [nearest] : solutions} />
      {rating && <Rating {...rating} />}
    </>
  );
}
