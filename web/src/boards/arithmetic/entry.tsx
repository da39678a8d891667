/** The keypads of a player who does the sums: one for a step's result, and one for a whole line. */

import { useLayoutEffect, useState } from "preact/hooks";
import { printed, signOf } from "../../notation";
import type { BoardProps } from "../../play/board-api";
import { faceOf, operatorOf } from "../../play/controls";
import { Keypad } from "../../play/guessing";
import { spokenOperator, spokenValue } from "../../speech";
import { useKeys } from "../../ui/keys";
import { Exponent, Operand, Sum } from "../../ui/maths";
import { announce } from "../../ui/messages";
import type { ArithmeticBoard, DrawnStep } from "../../wasm/core";
import { t } from "../../words";
import type { Place } from "./places";
import { Tiles } from "./tiles";

const LONGEST_RESULT = 20;
const LONGEST_LINE = 60;

export function ResultEntry(props: {
  board: ArithmeticBoard;
  sum: Omit<DrawnStep, "result">;
  answer: (result: string) => void;
  cancel: () => void;
}) {
  const { board, sum, answer, cancel } = props;
  const [draft, setDraft] = useState("");
  const write = (text: string) => {
    setDraft(text);
    announce(printed(text) || t("web-board-draft-empty"));
  };
  // A sign that any card has is always there, so that the pad does not give the result away.
  const seen = [...board.numbers, board.target, sum.left, sum.right].join();
  const [left, right] = [Number(sum.left), Number(sum.right)];
  const mayNeed: Record<string, boolean> = {
    "-": sum.operator === "-" && !(left >= right),
    "/": sum.operator === "/" ? left % right !== 0 : sum.operator === "^" && right < 0,
  };
  const signs = [..."-./"].filter((sign) => seen.includes(sign) || mayNeed[sign]);
  useKeys((key) => {
    if (key === "," && signs.includes(".")) return write(`${draft}.`.slice(0, LONGEST_RESULT));
    return (key === "escape" || key === "u") && cancel();
  });
  return (
    <>
      <p class="written asked">
        <Sum {...sum} /> = <strong>{printed(draft)}</strong>
      </p>
      <Keypad
        symbols={[..."1234567890", ...signs]}
        faceOf={printed}
        labelOf={(key) =>
          /\d/.test(key) ? key : t("web-tiles-result-key", { key: signName(key) })
        }
        enterLabel={t("web-board-check")}
        draft={draft}
        ready={/\d$/.test(draft)}
        onPress={(key) => write((draft + key).slice(0, LONGEST_RESULT))}
        onErase={() => (draft ? write(draft.slice(0, -1)) : cancel())}
        onGuess={() => {
          setDraft("");
          answer(draft);
        }}
      />
    </>
  );
}

const signName = (sign: string) => ({ "-": "minus", ".": "point" })[sign] ?? "bar";

/** The draft has a character for each key: a card's place, a typed digit, or a sign. */
export function LineEntry({
  controller,
  round: { board, highlight },
  places,
  lit,
}: Omit<BoardProps<ArithmeticBoard>, "over"> & { places: Place[]; lit: string[] }) {
  const { draft } = controller.notes;
  const cardAt = (key?: string) => {
    const value = places.find(({ name }) => name === key)?.value;
    return board.tiles.find((tile) => tile.value === value);
  };
  const write = (draft: string) => controller.waiting || controller.updateNotes({ draft });
  const add = (key: string) => draft.length < LONGEST_LINE && write(draft + key);
  const [signs, joining] = [
    board.operators.filter((it) => it !== "&"),
    board.operators.includes("&"),
  ];
  /** Two cards in a row are one number only if a house rule joins them. */
  const isApart = (at: number) => {
    const pair = [draft.charAt(at - 1), draft.charAt(at)];
    const isJoined = joining && pair.every((key) => cardAt(key)?.joins);
    return !isJoined && pair.some(cardAt) && pair.every((key) => /\w/.test(key));
  };
  const line = [...draft].map(
    (key, at) => (isApart(at) ? " " : "") + (cardAt(key)?.written ?? key),
  );
  useLayoutEffect(() => {
    const word = (key: string) => spokenValue(cardAt(key)?.value ?? "") || spokenOperator(key);
    if (draft) announce([...draft].map(word).join(" "));
  }, [draft]);
  useKeys((key) => {
    const own = /^[\d.]$/.test(key) || (cardAt(key) && !draft.includes(key));
    const operator = operatorOf(key, signs);
    // The keypad takes the keys that it shows. A slash may also be a fraction's.
    if (own) add(key);
    else if (key === ",") add(".");
    else if (operator && !signs.includes(key)) add(operator);
    else return key === "escape" && write("");
  });

  // A power of one card is raised. Any other keeps its sign, and needs the player's brackets.
  const drawn = [...draft.matchAll(/\^[a-j](?![\w!^])|./g)].map(({ 0: keys, index }) => {
    const value = cardAt(keys.at(-1))?.value;
    if (!value) return /[-+*/]/.test(keys) ? ` ${signOf(keys)} ` : printed(keys);
    if (keys.length > 1) return <Exponent key={index} value={value} />;
    return [
      isApart(index) && " ",
      <Operand key={index} value={value} isBase={draft[index + 1] === "^"} />,
    ];
  });
  return (
    <>
      <p class="written">
        <span>{draft ? drawn : <span class="small">{t("web-tiles-how-to-write")}</span>}</span>
      </p>
      <Tiles
        inOrder={board.in_order}
        places={places.map((place) => (draft.includes(place.name) ? { name: place.name } : place))}
        lit={lit}
        onPress={add}
      />
      <Keypad
        symbols={[...signs, "(", ")"]}
        lit={[highlight?.operator ?? ""]}
        faceOf={faceOf}
        labelOf={spokenOperator}
        enterLabel={t("web-board-check")}
        draft={draft}
        ready={places.every(({ name }) => draft.includes(name))}
        onPress={add}
        onErase={() => write(draft.slice(0, -1))}
        onGuess={() => controller.send({ move: line.join("") })}
      />
    </>
  );
}
