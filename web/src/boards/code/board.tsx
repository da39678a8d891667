import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { BoardProps } from "../../play/board-api";
import { StatusLine } from "../../play/controls";
import { keyLabel, MarkingKeypad, Turns, withNextMark } from "../../play/guessing";
import { strong } from "../../ui/markup";
import { announce } from "../../ui/messages";
import { Feedback, feedbackWords, Symbols } from "../../ui/symbols";
import type { CodeBoard } from "../../wasm/core";
import { list, t } from "../../words";

export function Board({ controller, round, over }: BoardProps<CodeBoard>) {
  const { turns, length, attempts, symbols } = round.board;
  const { draft, marks } = controller.notes;
  const [marking, setMarking] = useState(false);
  const repeat = aboutRepeat(round.board, draft);

  // Typing a guess need not draw the earlier ones again.
  const rows = useMemo(
    () =>
      turns.map((turn) => (
        <>
          <Symbols code={turn.guess} marks={marks} />
          <Feedback turn={turn} />
        </>
      )),
    [round.moves.join(), marks],
  );

  useLayoutEffect(() => {
    const last = turns.at(-1);
    const news = last
      ? [
          t("web-code-turn", { guess: [...last.guess].join(" "), feedback: feedbackWords(last) }),
          repeat,
        ]
      : [t("web-code-first-guess", { attempts }), round.rule];
    if (!over) announce(list("list-sentences", news.filter(Boolean)));
  }, [turns.length]);

  const write = (draft: string) => {
    controller.updateNotes({ draft });
    const warning = draft && aboutRepeat(round.board, draft);
    const guess = [...draft].join(" ") || t("web-board-draft-empty");
    announce(warning ? t("web-code-draft-warning", { guess, warning }) : guess);
  };
  const press = (symbol: string) => {
    if (!marking) return write((draft + symbol).slice(0, length));
    const changed = withNextMark(marks, symbol);
    controller.updateNotes({ marks: changed });
    announce(keyLabel(symbol, changed));
  };
  const toggleMarking = () => {
    setMarking(!marking);
    announce(marking ? t("web-board-marking-off") : t("web-code-marking"));
  };

  return (
    <>
      <div class="brief">
        <div class="goal">
          <h2>{t("web-code-goal", { strong })}</h2>
        </div>
        <StatusLine controller={controller} prompt={marking ? t("web-code-marking") : repeat} />
      </div>
      <Turns
        turns={rows}
        draft={!over && <Symbols code={draft} length={length} marks={marks} />}
        lit={round.highlight?.turns}
        attempts={attempts}
        length={length}
      />
      {!over && (
        <MarkingKeypad
          controller={controller}
          symbols={symbols}
          marks={marks}
          marking={marking}
          draft={draft}
          ready={draft.length === length}
          onPress={press}
          onErase={() => write(draft.slice(0, -1))}
          onGuess={() => controller.send({ move: draft }, { draft: "" })}
          onToggle={toggleMarking}
        />
      )}
    </>
  );
}

/** A warning about a repeated guess: the one being typed, or else the last one made. */
function aboutRepeat({ turns }: CodeBoard, draft: string): string | undefined {
  const earlier = turns.findIndex(({ guess }) => guess === draft) + 1;
  if (earlier > 0) return t("web-code-would-repeat", { earlier });
  const repeats = draft === "" && turns.at(-1)?.repeats;
  return repeats ? t("web-code-repeated", { earlier: repeats }) : undefined;
}
