import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../play/board-api";
import { StatusLine } from "../../play/controls";
import {
  keyLabel,
  MarkingKeypad,
  sendAndClear,
  useLitInView,
  withNextMark,
} from "../../play/guessing";
import { cellOf } from "../../play/marks";
import type { Notes } from "../../storage/saved";
import { useKeys } from "../../ui/keys";
import { announce } from "../../ui/messages";
import { Feedback, Symbols } from "../../ui/symbols";
import type { ClueBoard } from "../../wasm/core";
import { say, t } from "../../words";
import { HintsSoFar } from "./steps";

type Marks = Notes["marks"];

/** A draft has this at each place that is empty. */
const HOLE = " ";

export function Clues({ board, marks, lit }: { board: ClueBoard; marks?: Marks; lit?: number[] }) {
  const list = useRef<HTMLOListElement>(null);
  useLitInView(list, lit);
  return (
    <ol
      class="clue-list"
      ref={list}
      style={{ "--length": board.length, "--clues": board.clues.length }}
    >
      {board.clues.map((clue, at) => (
        <li key={at} data-lit={lit?.includes(at + 1)}>
          <span class="turn">{at + 1}</span>
          <Symbols code={clue.guess} marks={marks} />
          <Feedback turn={clue} />
        </li>
      ))}
    </ol>
  );
}

export function Board({ controller, round, over }: BoardProps<ClueBoard>) {
  const { board, highlight } = round;
  const { length, symbols, answers, attempts } = board;
  const { marks } = controller.notes;
  const draft = [...controller.notes.draft.padEnd(length, HOLE)];
  const [marking, setMarking] = useState(false);
  const [place, setPlace] = useState<number>();
  const tries = attempts - answers.length;
  const reply = board.reply && t("web-clues-reply", { reply: board.reply, tries });
  const aboutMarking =
    place === undefined
      ? t("web-clues-marking")
      : t("web-clues-marking-place", { place: place + 1 });

  useLayoutEffect(() => void (over || announce(reply ?? say(round.rule))), [answers.length]);

  const write = (at: number, symbol: string) => {
    if (at < 0) return;
    const changed = draft.with(at, symbol);
    controller.updateNotes({ draft: changed.join("").trimEnd() });
    setPlace(undefined);
    announce(changed.map((symbol) => (symbol === HOLE ? t("web-board-blank") : symbol)).join(" "));
  };
  const press = (symbol: string) => {
    if (!marking) return write(place ?? draft.indexOf(HOLE), symbol);
    const key = place === undefined ? symbol : cellOf(symbol, place);
    const { [key]: old, ...others } = marks;
    const crossed: Marks = old ? others : { ...others, [key]: "out" };
    const changed = place === undefined ? withNextMark(marks, symbol) : crossed;
    controller.updateNotes({ marks: changed });
    announce(keyLabel(symbol, { [symbol]: changed[key] } as Marks));
  };
  const toggleMarking = () => {
    setMarking(!marking);
    // The next symbol typed belongs in the first empty box, and not in the one that was marked.
    if (marking) setPlace(undefined);
    announce(marking ? t("web-board-marking-off") : aboutMarking);
  };
  const choose = (at?: number) => {
    setPlace(at);
    announce(
      at === undefined ? t("web-clues-no-place") : t("web-clues-place-chosen", { place: at + 1 }),
    );
  };
  useKeys((key) => {
    const step = { arrowleft: length, arrowright: 1 }[key];
    if (over || !step) return false;
    const next = ((place ?? length) + step) % (length + 1);
    return choose(next < length ? next : undefined);
  });

  const isOut = (symbol: string, at: number) =>
    marks[symbol] === "out" ||
    marks[cellOf(symbol, at)] === "out" ||
    (at === 0 && symbol === board.never_first);
  const keyMarks =
    marking && place !== undefined
      ? Object.fromEntries(
          symbols.filter((it) => isOut(it, place)).map((it) => [it, "out" as const]),
        )
      : marks;
  const answer = draft.join("").replaceAll(HOLE, "");

  return (
    <>
      <div class="brief hinted">
        <StatusLine controller={controller} prompt={marking ? aboutMarking : reply} />
        <HintsSoFar round={round} />
      </div>
      <div class="stage lock" style={{ "--length": length }}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <section aria-label={t("web-clues-list")} tabIndex={0}>
          <Clues board={board} marks={marks} lit={highlight?.turns} />
        </section>
        {!over && (
          <div class="pencil" style={{ "--across": Math.ceil(symbols.length / 2) }}>
            {draft.map((chosen, at) => {
              const open = symbols.filter((symbol) => !isOut(symbol, at));
              const label =
                chosen === HOLE
                  ? t("web-clues-place-open", {
                      place: at + 1,
                      count: open.length,
                      symbols: open.join(" "),
                    })
                  : t("web-clues-place-filled", { place: at + 1, symbol: chosen });
              return (
                <button
                  key={at}
                  type="button"
                  aria-label={label}
                  aria-pressed={at === place}
                  data-lit={highlight?.places.includes(at)}
                  onClick={() => choose(at === place ? undefined : at)}
                >
                  {chosen === HOLE ? (
                    symbols.map((symbol) => (
                      <small key={symbol} data-mark={marks[symbol]}>
                        {open.includes(symbol) ? symbol : ""}
                      </small>
                    ))
                  ) : (
                    <strong>{chosen}</strong>
                  )}
                </button>
              );
            })}
          </div>
        )}
      </div>
      {!over && (
        <MarkingKeypad
          controller={controller}
          symbols={symbols}
          marks={keyMarks}
          marking={marking}
          draft={answer}
          ready={answer.length === length}
          onPress={press}
          onErase={() => write(place ?? draft.findLastIndex((it) => it !== HOLE), HOLE)}
          onGuess={() =>
            answers.includes(answer)
              ? sendAndClear(controller, answer)
              : controller.send({ move: answer }, { draft: "" })
          }
          onToggle={toggleMarking}
        />
      )}
    </>
  );
}
