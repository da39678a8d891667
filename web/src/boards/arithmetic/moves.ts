/** Writes the step that was tapped as a move, and follows up what the core says of it. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Controller } from "../../play/board-api";
import type { ArithmeticBoard } from "../../wasm/core";
import type { Place } from "./places";

/** Two places round an operator. A root or a factorial has the same place twice. */
type Tapped = [left: string, operator: string, right: string];

export function useMoves(controller: Controller, board: ArithmeticBoard, places: Place[]) {
  const { tiles, steps, in_order } = board;
  const [tried, setTried] = useState<{
    step: Tapped;
    after: number;
    isAsked?: boolean;
    isAnswered?: boolean;
  }>();
  const placeOf = (name?: string) => places.find((place) => place.name === name);
  const tileAt = (name?: string) => tiles.find((tile) => tile.value === placeOf(name)?.value);
  /** The core lists tiles by value, and a 3 that was worked out is not the 3 that was dealt. */
  const joins = (name?: string) => {
    const { value, madeBy = "&" } = placeOf(name) ?? {};
    return madeBy === "&" && tiles.some((tile) => tile.value === value && tile.joins);
  };
  const send = ([left, operator, right]: Tapped, result = "") => {
    const [a, b] = [tileAt(left)?.written, tileAt(right)?.written];
    const sum = { "√": `sqrt(${a})`, "!": `${a}!`, "&": `${a}${b}` }[operator] ?? a + operator + b;
    const first = places.filter(({ value }) => value).findIndex(({ name }) => name === left) + 1;
    const taps = [...controller.notes.taps.slice(0, steps.length), left + operator + right];
    controller.send({ move: sum + result + (in_order ? ` @${first}` : "") }, { taps });
  };
  const merge = (...step: Tapped) => {
    setTried({ step, after: steps.length });
    send(step);
  };

  const refused = controller.refusal && controller.refusalKind;
  const open = tried?.after === steps.length ? tried : undefined;
  useLayoutEffect(() => {
    if (open && refused === "result_missing") {
      setTried({ ...open, isAsked: true });
      // The pad asks the question, so the refusal goes.
      controller.updateNotes({});
    } else if (!open || (open.isAsked && refused && refused !== "unreadable")) {
      setTried(undefined);
    }
  }, [open, refused]);

  const [left = "", operator = "", right = ""] = open?.step ?? [];
  const [a = "", b = ""] = [tileAt(left)?.value, tileAt(right)?.value];
  return {
    merge,
    joins,
    /** The step whose result the player is to give. */
    question: open?.isAsked
      ? {
          sum: { left: a, operator, right: b },
          isAnswered: open.isAnswered,
          answer(result: string) {
            setTried({ ...open, isAnswered: true });
            send(open.step, `=${result}`);
          },
          cancel: () => setTried(undefined),
        }
      : undefined,
    /** The other way round, after a subtraction that a young player cannot do. */
    swap: open &&
      refused === "negative_step" && {
        sum: { left: b, operator, right: a },
        take: () => merge(right, operator, left),
      },
  };
}
