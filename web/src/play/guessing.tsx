/** The parts that the guessing games share: the list of turns, the keypad, and its marks. */

import { CornerDownLeft, Delete, PenLine } from "lucide-preact";
import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Notes } from "../storage/saved";
import { useKeys } from "../ui/keys";
import { optional } from "../ui/markup";
import { t } from "../words";
import type { Controller } from "./board-api";
import { Finger, HintButton, StopButton } from "./controls";

interface TurnsProps {
  /** Each guess with its reply. */
  turns: ComponentChildren[];
  /** The guess being typed, until the game is over. */
  draft?: ComponentChildren;
  attempts: number;
  /** The symbols in a guess. */
  length: number;
  /** The numbers of the turns that a hint speaks of. */
  lit?: number[];
}

/** The list of guesses. It scrolls to each new one, and otherwise keeps its scroll position. */
export function Turns({ turns, draft, attempts, length, lit }: TurnsProps) {
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [turns.length]);
  useLitInView(list, lit);
  const left = attempts - turns.length;
  return (
    <section
      class="stage guesses"
      aria-label={t("web-board-guesses")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      ref={list}
      data-length={length > 6 ? "long" : length > 4 ? "middling" : "short"}
      style={{ "--length": length }}
    >
      <ol>
        {turns.map((turn, at) => (
          <li key={at} data-lit={lit?.includes(at + 1)}>
            <span class="turn">{at + 1}</span>
            {turn}
          </li>
        ))}
        {draft && (
          <li class="draft">
            <span class="turn">{turns.length + 1}</span>
            {draft}
            <span class="small">{t("web-board-guesses-left", { left, optional })}</span>
          </li>
        )}
      </ol>
      {/* On the section, this variable would have every row styled again after each guess. */}
      <div class="holes" style={{ "--rows": Math.min(99, left - (draft ? 1 : 0)) }} />
    </section>
  );
}

/** Scrolls a list to the first row that a hint speaks of. */
export function useLitInView(list: RefObject<HTMLElement | null>, lit?: number[]): void {
  useLayoutEffect(() => {
    list.current?.querySelector("[data-lit=true]")?.scrollIntoView({ block: "nearest" });
  }, [lit?.join()]);
}

interface KeypadProps {
  symbols: string[];
  /** The keys that a hint speaks of, and the one to tap next. */
  lit?: string[];
  next?: string;
  marks?: Record<string, string>;
  labelOf?: (symbol: string) => string;
  faceOf?: (symbol: string) => ComponentChildren;
  /** The name of the Enter key, if it makes no guess. */
  enterLabel?: string;
  marking?: boolean;
  draft: string;
  /** Whether the guess is complete. */
  ready: boolean;
  onPress: (symbol: string) => void;
  onErase: () => void;
  onGuess: () => void;
}

/** The on-screen keypad. It also handles the same keys on a physical keyboard. */
export function Keypad(props: KeypadProps) {
  const { symbols, marks, labelOf, marking, ready, onPress, onErase } = props;
  // The second tap of a double tap finds nothing to guess.
  const onGuess = () => void (props.draft && props.onGuess());
  useKeys((key) => {
    const symbol = symbols.find((symbol) => symbol.toLowerCase() === key);
    if (symbol) return onPress(symbol);
    return key === "enter" ? onGuess() : key === "backspace" && onErase();
  });
  return (
    <div
      class="keypad"
      data-count={symbols.length}
      data-marking={marking}
      style={{ "--across": Math.ceil(symbols.length / 2) + 1 }}
    >
      {symbols.map((symbol) => (
        <button
          key={symbol}
          type="button"
          aria-label={labelOf?.(symbol)}
          data-lit={props.lit?.includes(symbol)}
          onClick={() => onPress(symbol)}
        >
          <span class="symbol" data-symbol={symbol} data-mark={marks?.[symbol]}>
            {props.faceOf?.(symbol) ?? symbol}
          </span>
          {symbol === props.next && <Finger />}
        </button>
      ))}
      <button type="button" class="erase" aria-label={t("web-board-erase")} onClick={onErase}>
        <Delete />
      </button>
      <button
        type="button"
        class="enter"
        aria-label={props.enterLabel ?? t("web-board-guess")}
        data-ready={ready}
        onClick={onGuess}
      >
        <CornerDownLeft />
      </button>
    </div>
  );
}

/** The keypad of a code, whose keys can be marked, and the actions under it. */
export function MarkingKeypad(
  props: KeypadProps & {
    controller: Controller;
    marks: Notes["marks"];
    marking: boolean;
    onToggle: () => void;
  },
) {
  const { controller, marks, marking, onToggle, draft } = props;
  const { values, is_move } = controller.view.round?.highlight ?? {};
  const isFollowed = is_move && !marking && values?.join("").startsWith(draft);
  return (
    <>
      <Keypad
        {...props}
        lit={values}
        next={isFollowed ? values?.[draft.length] : undefined}
        labelOf={(symbol) => keyLabel(symbol, marks)}
      />
      <div class="actions">
        <MarkButton on={marking} onToggle={onToggle} />
        <HintButton controller={controller} />
        <StopButton controller={controller} />
      </div>
    </>
  );
}

function MarkButton({ on, onToggle }: { on: boolean; onToggle: () => void }) {
  useKeys((key) => key === "m" && onToggle());
  return (
    <button type="button" class="action" aria-pressed={on} onClick={onToggle}>
      <PenLine size={20} />
      {t("web-board-mark")}
    </button>
  );
}

/** Sends a guess. The draft goes first, so that one that is refused is not left to be erased. */
export function sendAndClear(controller: Controller, move: string): void {
  if (controller.waiting) return;
  controller.updateNotes({ draft: "" });
  controller.send({ move });
}

export function withNextMark({ ...marks }: Notes["marks"], symbol: string): Notes["marks"] {
  if (marks[symbol] === "in") delete marks[symbol];
  else marks[symbol] = marks[symbol] === "out" ? "in" : "out";
  return marks;
}

export function keyLabel(symbol: string, marks: Notes["marks"]): string {
  const mark = marks[symbol];
  return mark ? t("web-board-marked-key", { symbol, mark }) : symbol;
}
