/** Where a set is dealt, and its puzzles are swapped, reordered or typed. */

import {
  ArrowDown,
  ArrowUp,
  Presentation,
  Printer,
  RefreshCw,
  Send,
  Undo2,
  X,
} from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAsyncKeepingLast } from "../engine";
import { teachQueue } from "../engine/teach-queue";
import { type Fault, faultOf } from "../fault";
import { today } from "../format";
import { gameOf, games, labelOf } from "../games";
import { isOfPresets, Presets } from "../play/presets";
import { Field, SettingFields } from "../play/settings";
import { addressOf, type Values } from "../routes";
import { randomSeed } from "../seed";
import { hasServer } from "../site";
import { ConfirmButton } from "../ui/confirm";
import { FormError, Select, TextField } from "../ui/fields";
import { GuardedButton } from "../ui/taps";
import { readLink } from "../wasm/core";
import type { SetEdit } from "../wasm/teach";
import { say, t } from "../words";
import { Cards, Heading, setAddress, TEACH, TextArea } from "./parts";
import { deleteSet, gameOfSet, type KeptSet, saveSet, titleOfSet, watchSet } from "./sets";

export const USUAL_COUNT = "10";

/** The settings that stand outside the fold. Each deals again as soon as it changes. */
const FOREMOST = ["level", "entry"];

/** The set, with the changes that can be made to it. Each is saved, and can be undone. */
function useEditing(kept: KeptSet) {
  const [{ set, past }, setState] = useState({ set: kept, past: [] as KeptSet[] });
  const latest = useRef(set);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const [pending, setPending] = useState(0);
  const show = (set: KeptSet, pastAfter: (past: KeptSet[]) => KeptSet[]) => {
    latest.current = set;
    setState(({ past }) => ({ set, past: pastAfter(past) }));
  };
  const [closed] = useState(() => new AbortController());
  useLayoutEffect(() => {
    watchSet(kept.id, (set) => show(set, () => []), closed.signal);
    return () => closed.abort();
  }, []);
  const keep = (changes: Partial<KeptSet>, pastAfter: (past: KeptSet[]) => KeptSet[]) => {
    show({ ...latest.current, ...changes }, pastAfter);
    void saveSet(latest.current);
  };
  const change = (puzzles: string[], settings = latest.current.settings) => {
    const before = latest.current;
    keep({ puzzles, settings }, (past) => [...past, before]);
  };
  return {
    set,
    isBusy: pending > 0,
    change,
    rename: (title: string) => keep({ title }, (past) => past),
    undo:
      past.length > 0
        ? () => keep({ ...past.at(-1), title: set.title }, (past) => past.slice(0, -1))
        : undefined,
    /** Each waits for the one before, whose result it starts from. It gives any refusal. */
    edit(edit: SetEdit, settings?: string): Promise<Fault | undefined> {
      setPending((count) => count + 1);
      const work = async () => {
        const from = { ...latest.current, settings: settings ?? latest.current.settings };
        const edited = await teachQueue.run("editSet", [from, edit, today(), randomSeed()]);
        // The set may have been deleted since, or opened afresh.
        if (!closed.signal.aborted) change(edited.puzzles, edited.settings);
        return undefined;
      };
      const done = queue.current.then(work).catch(faultOf);
      queue.current = done.finally(() => setPending((count) => count - 1));
      return done;
    },
  };
}

type Editing = ReturnType<typeof useEditing>;

export function SetEditor({ kept }: { kept: KeptSet }) {
  const editing = useEditing(kept);
  const { set } = editing;
  const remove = async () => {
    await deleteSet(set.id);
    location.replace(TEACH);
  };
  // While a deal is on its way, a use would get the puzzles from before it.
  const isReady = !editing.isBusy && set.puzzles.length > 0;
  const linkFor = (use: string) => ({
    href: setAddress(set.id, use),
    "aria-disabled": !isReady,
    onClick: (event: MouseEvent) => isReady || event.preventDefault(),
  });
  return (
    <div class="page teach" data-game={gameOfSet(set)}>
      <Heading back={TEACH} title={titleOfSet(set)}>
        <a class="button" {...linkFor(hasServer ? "project" : "show")}>
          <Presentation size={20} />
          {t("web-set-project")}
        </a>
        <a class="button primary" {...linkFor("assign")}>
          <Send size={20} />
          {t("web-set-assign")}
        </a>
        <a class="button" {...linkFor("print")}>
          <Printer size={20} />
          {t("web-set-print")}
        </a>
      </Heading>
      <div class="columns" aria-busy={editing.isBusy}>
        <Dealing editing={editing} />
        <Puzzles editing={editing} />
      </div>
      <div class="last-resort">
        <ConfirmButton question={t("web-manage-delete-confirm")} onSure={remove}>
          {t("web-set-delete")}
        </ConfirmButton>
      </div>
    </div>
  );
}

function Dealing({ editing: { set, edit, rename, isBusy } }: { editing: Editing }) {
  const dealtBy = () => {
    const { game, values } = readLink(set.settings, today());
    return { name: game, values: values as Values };
  };
  const [draft, setDraft] = useState(dealtBy);
  const [count, setCount] = useState(`${set.puzzles.length || USUAL_COUNT}`);
  const [fault, setFault] = useState<Fault>();
  // Undo, or another tab, may bring back other settings.
  useLayoutEffect(() => setDraft(dealtBy()), [set.settings]);
  const game = gameOf(draft.name);
  const deal = async (name: string, values: Values) => {
    setDraft({ name, values });
    setFault(await edit({ deal: count }, addressOf(name, values).slice("#/".length)));
  };
  const foremost = game.settings.filter(({ name }) => FOREMOST.includes(name));
  const others = game.settings.filter(
    (setting) =>
      !foremost.includes(setting) && !["sprint", "clock", "practice"].includes(setting.name),
  );
  return (
    <form>
      <TextField
        label={t("web-sheet-title")}
        placeholder={t("web-sheet-title-placeholder")}
        value={set.title}
        onChange={rename}
      />
      <Select
        label={t("web-host-game")}
        options={games().map(({ name, title }) => [name, say(title)])}
        value={game.name}
        onChange={(name) => deal(name, {})}
      />
      <Presets game={game} values={draft.values} onChoose={(values) => deal(game.name, values)} />
      {foremost.map((setting) => (
        <Field
          key={setting.name}
          setting={setting}
          nameOf={setting.name === "entry" ? (entry) => t("web-set-entry", { entry }) : undefined}
          value={draft.values[setting.name]}
          onChange={(value) => deal(game.name, { ...draft.values, [setting.name]: value })}
        />
      ))}
      <details class="more">
        <summary>{t("web-host-settings")}</summary>
        <div class="settings">
          <SettingFields
            settings={others}
            omitted={others.filter((setting) => isOfPresets(game, setting))}
            values={draft.values}
            onChange={(values) => {
              const isOwn = others.some(({ name, role }) => role === "own" && values[name]);
              setDraft({ ...draft, values: isOwn ? { ...values, level: undefined } : values });
              setFault(undefined);
            }}
          />
        </div>
      </details>
      <div class="row level">
        <TextField
          label={t("web-set-count")}
          setting="count"
          inputMode="numeric"
          value={count}
          onChange={setCount}
        />
        <GuardedButton type="submit" class="button" onPress={() => deal(game.name, draft.values)}>
          {isBusy && <span class="spinner" />}
          {t("web-set-deal")}
        </GuardedButton>
      </div>
      {fault && (
        <FormError
          fault={fault}
          field={
            fault.setting === "count" ? t("web-set-count") : labelOf(game, fault.setting ?? "")
          }
        />
      )}
    </form>
  );
}

function Puzzles({ editing: { set, edit, change, undo, isBusy } }: { editing: Editing }) {
  const { puzzles } = set;
  const [typed, setTyped] = useState("");
  const [fault, setFault] = useState<Fault>();
  const cards = useAsyncKeepingLast(puzzles, async () => {
    const all = await teachQueue.run("cardsOf", [set]);
    return new Map(all.map((cards, at) => [puzzles[at], cards]));
  }).value;
  const exchange = (at: number, other: number) => {
    const [a, b] = [puzzles[at], puzzles[other]];
    if (a && b && other >= 0) change(puzzles.with(at, b).with(other, a));
  };
  const add = async () => {
    const fault = typed.trim() ? await edit({ add: typed }) : undefined;
    setFault(fault);
    if (!fault) setTyped("");
  };
  const row = (puzzle: string, at: number) => {
    const [number, shown] = [at + 1, cards?.get(puzzle)];
    const tools = [
      [ArrowUp, t("web-set-up", { number }), () => exchange(at, at - 1), at === 0],
      [
        ArrowDown,
        t("web-set-down", { number }),
        () => exchange(at, at + 1),
        number === puzzles.length,
      ],
      [RefreshCw, t("web-set-swap", { number }), async () => setFault(await edit({ swap: at }))],
      [X, t("web-set-remove", { number }), () => change(puzzles.toSpliced(at, 1))],
    ] as const;
    return (
      <li key={at}>
        <span class="small">{number}</span>
        {shown ? <Cards cards={shown} /> : <span class="spinner" />}
        {tools.map(([Icon, label, press, isSpent], key) => (
          <GuardedButton
            key={key}
            class="icon-button"
            aria-label={label}
            aria-disabled={isSpent}
            onPress={() => isBusy || press()}
          >
            <Icon size={18} />
          </GuardedButton>
        ))}
      </li>
    );
  };
  return (
    <section class="card fold" aria-labelledby="puzzles">
      <h2 id="puzzles">{t("web-teach-puzzles", { puzzles: puzzles.length })}</h2>
      <ol class="set-puzzles">{puzzles.map(row)}</ol>
      <TextArea
        label={t("web-set-own")}
        rows={2}
        placeholder={t("web-set-own-example", { board: gameOf(gameOfSet(set)).board })}
        value={typed}
        onChange={setTyped}
      />
      {fault && <FormError fault={fault} />}
      <div class="buttons">
        <GuardedButton class="button" onPress={add}>
          {t("web-set-add")}
        </GuardedButton>
        <GuardedButton class="button" onPress={() => change([])}>
          {t("web-set-clear")}
        </GuardedButton>
        <GuardedButton class="button" aria-disabled={!undo} onPress={() => undo?.()}>
          <Undo2 size={20} />
          {t("web-tiles-undo")}
        </GuardedButton>
      </div>
    </section>
  );
}
