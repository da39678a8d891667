/** Higher or lower: the smallest whole board, and the one to copy. */

import { ArrowDown, ArrowUp, Check } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import type { BoardModule, BoardProps } from "../../play/board-api";
import { StatusLine, StopButton } from "../../play/controls";
import { Keypad, sendAndClear, Turns } from "../../play/guessing";
import { strong } from "../../ui/markup";
import { announce } from "../../ui/messages";
import type { HiloBoard, HiloTurn } from "../../wasm/core";
import { say, t } from "../../words";
import "./hilo.css";

const DIGITS = [..."0123456789"];

function Reply({ way }: HiloTurn) {
  const Arrow = way > 0 ? ArrowUp : way < 0 ? ArrowDown : Check;
  return (
    <span class="reply">
      <Arrow size={18} /> {t("web-hilo-reply", { way })}
    </span>
  );
}

function Board({ controller, round, over }: BoardProps<HiloBoard>) {
  const { turns, attempts, max, low, high } = round.board;
  const { draft } = controller.notes;
  const range =
    low === high ? t("web-hilo-known", { number: low }) : t("web-hilo-range", { low, high });
  useLayoutEffect(() => {
    const last = turns.at(-1);
    if (!over)
      announce(
        last ? t("web-hilo-turn", { guess: last.guess, way: last.way, range }) : say(round.rule),
      );
  }, [turns.length]);
  const write = (draft: string) => {
    controller.updateNotes({ draft });
    announce(draft || t("web-board-draft-empty"));
  };
  const ends = { "--from": (+low - 1) / +max, "--to": +high / +max };
  return (
    <>
      <div class="brief">
        <div class="goal">
          <h2>{t("web-hilo-goal", { strong })}</h2>
        </div>
        <StatusLine controller={controller} prompt={turns.length > 0 ? range : undefined} />
        <div class="range" style={ends} />
      </div>
      <Turns
        turns={turns.map((turn) => (
          <>
            <span class="number">{turn.guess}</span>
            <Reply {...turn} />
          </>
        ))}
        draft={!over && <span class="number">{draft}</span>}
        attempts={attempts}
        length={max.length}
      />
      {!over && (
        <>
          <Keypad
            symbols={DIGITS}
            draft={draft}
            ready={draft !== ""}
            onPress={(digit) => write((draft + digit).slice(0, max.length))}
            onErase={() => write(draft.slice(0, -1))}
            onGuess={() => sendAndClear(controller, draft)}
          />
          <div class="actions">
            <StopButton controller={controller} />
          </div>
        </>
      )}
    </>
  );
}

export const boardModule: BoardModule<HiloBoard> = {
  Board,
  hasHints: false,

  verdict: ({ board, status }) => ({
    badge: status === "won" ? board.turns.length : "?",
    title: status === "won" ? t("web-hilo-found") : t("web-verdict-lost"),
    spoken: t("web-hilo-secret-spoken", { secret: board.secret }),
  }),

  Debrief: ({ round: { board } }) => (
    <>
      <p class="secret">
        {t("web-hilo-secret", { secret: <span class="number">{board.secret}</span> })}
      </p>
      <ol class="steps">
        {board.turns.map((turn, at) => (
          <li key={at}>
            <strong>{turn.guess}</strong> <Reply {...turn} />
          </li>
        ))}
      </ol>
    </>
  ),

  guide: () => ({
    tips: [t("web-hilo-tip")],
    keys: [
      ["0–9", t("web-key-does-type-number")],
      [t("web-key-enter"), t("web-key-does-guess")],
      [t("web-key-backspace"), t("web-key-does-erase")],
      ["G G", t("web-key-does-give-up")],
      ["N", t("web-key-does-next-game")],
    ],
  }),

  // An arrow each way.
  emblems: { hilo: <path d="M14 42V6M5 15l9-9 9 9M34 6v36M25 33l9 9 9-9" /> },
};
