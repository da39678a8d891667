import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { engine, useAsync } from "../engine";
import { gameOf, titleOf } from "../games";
import { printed } from "../notation";
import { Field } from "../play/settings";
import { useForm } from "../storage/form";
import { Busy } from "../ui/busy";
import { NumbersField, RadioGroup, TextField } from "../ui/fields";
import { Rating, Solutions } from "../ui/maths";
import { announce } from "../ui/messages";
import type { Solved } from "../wasm/core";
import { list, say, t } from "../words";

const GAMES = ["24", "countdown"] as const;

const NumbersForm = v.object({
  game: v.picklist(GAMES),
  numbers: v.string(),
  target: v.string(),
  /** The settings of 24 that are not as usual. */
  rules: v.optional(v.record(v.string(), v.string()), {}),
});

const RULES = ["allow", "in-order"];

export function NumberSolver() {
  const [form, changeForm] = useForm("numbers", NumbersForm, {
    game: "24",
    numbers: "",
    target: "24",
    rules: {},
  });
  const [asked, setAsked] = useState<typeof form>();
  const change: typeof changeForm = (changes) => {
    changeForm(changes);
    setAsked(undefined);
  };
  const [startsOpen] = useState(Object.keys(form.rules).length > 0);
  const setRule = (name: string, value?: string) => {
    const { [name]: _, ...others } = form.rules;
    change({ rules: value === undefined ? others : { ...others, [name]: value } });
  };
  const rules = gameOf(form.game).settings.filter(({ name }) => RULES.includes(name));
  const panel = useRef<HTMLElement>(null);
  const solving = (all: boolean) =>
    asked &&
    ((signal: AbortSignal) =>
      engine.run(
        "solve",
        [asked.game, asked.game === "24" ? asked.rules : {}, asked.numbers, asked.target, all],
        signal,
      ));
  const first = useAsync(asked, solving(false));
  const [cancelled, setCancelled] = useState<Solved>();
  const counts = first.value?.partial && cancelled !== first.value;
  const rest = useAsync(counts && asked, counts ? solving(true) : undefined);
  const value = rest.value ?? first.value;
  const error = first.error ?? rest.error;
  useEffect(() => {
    const news = error?.message ?? (value && headline(value));
    if (news) announce(news);
  }, [value, error]);
  // The count comes later, and must not move the page under a reader.
  useEffect(() => {
    if (asked) panel.current?.scrollIntoView({ block: "nearest" });
  }, [asked, first.busy]);

  return (
    <div class="columns" data-game={form.game}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          setAsked({ ...form });
        }}
      >
        <RadioGroup
          label={t("web-solver-rules")}
          options={GAMES.map((game) => [game, titleOf(game)])}
          value={form.game}
          onChange={(game) => change({ game })}
        />
        <p class="small">{t("web-solver-rules-about", { game: form.game })}</p>
        <div class="row wide-first">
          <NumbersField
            label={t("web-solver-numbers")}
            placeholder="3 3 8 8"
            value={form.numbers}
            onChange={(numbers) => change({ numbers })}
          />
          <TextField
            label={t("web-solver-target")}
            inputMode="numeric"
            value={form.target}
            onChange={(target) => change({ target })}
          />
        </div>
        {rules.length > 0 && (
          <details class="more" open={startsOpen}>
            <summary>{t("web-solver-more")}</summary>
            <div>
              {rules.map((rule) => (
                <Field
                  key={rule.name}
                  setting={rule}
                  value={form.rules[rule.name]}
                  onChange={(value) => setRule(rule.name, value)}
                />
              ))}
            </div>
          </details>
        )}
        <button type="submit" class="button primary">
          {t("web-solver-solve")}
        </button>
      </form>
      <section class="card fold" aria-label={t("web-solver-solutions")} ref={panel}>
        {!asked && <p class="small">{t("web-solver-prompt")}</p>}
        {first.busy && <Busy onCancel={() => setAsked(undefined)}>{t("web-solver-solving")}</Busy>}
        {error && <p class="error">{error.message}</p>}
        {value && <Answer solved={value} />}
        {rest.busy && (
          <Busy onCancel={() => setCancelled(first.value)}>{t("web-solver-counting")}</Busy>
        )}
      </section>
    </div>
  );
}

function headline({ count, partial, numbers, target }: Solved): string {
  if (partial) return t("web-solver-first");
  if (count === null) return t("web-solver-too-many");
  if (count === 0)
    return t("web-solver-unsolvable", {
      target: printed(target),
      numbers: list("list-commas", numbers.map(printed)),
    });
  return t("web-solver-count", { count });
}

function Answer({ solved }: { solved: Solved }) {
  const { numbers, target, count, partial, solutions, nearest, note, rating } = solved;
  return (
    <>
      <h2>{headline(solved)}</h2>
      {count !== 0 && (
        <p class="small">
          {t("web-tiles-puzzle", {
            target: printed(target),
            numbers: list("list-commas", numbers.map(printed)),
          })}
        </p>
      )}
      {note && <p>{say(note)}</p>}
      {nearest && <p>{t("web-solver-closest", { value: nearest.value })}</p>}
      {count === null && !partial && <p>{t("web-solver-one")}</p>}
      {count !== null && count > solutions.length && (
        <p>{t("web-solver-simplest", { count: solutions.length })}</p>
      )}
      <Solutions openFirst solutions={nearest ? [nearest] : solutions} />
      {rating && <Rating {...rating} />}
    </>
  );
}
