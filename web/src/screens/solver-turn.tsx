/** One turn of a game played elsewhere, as it is typed. */

import { Trash2 } from "lucide-preact";
import * as v from "valibot";
import { GuardedButton } from "../ui/taps";
import { t } from "../words";

export const Turn = v.object({ guess: v.string(), inPlace: v.string(), outOfPlace: v.string() });
export type Turn = v.InferOutput<typeof Turn>;

interface RowProps {
  turn: Turn;
  number: number;
  suspect: boolean;
  hasLetters: boolean;
  onChange: (turn: Turn) => void;
  onRemove: () => void;
}

export function TurnRow({ turn, number, suspect, hasLetters, onChange, onRemove }: RowProps) {
  const most = Math.max(4, Math.min(10, turn.guess.length));
  const count = (field: "inPlace" | "outOfPlace", label: string) => (
    <select
      aria-label={label}
      value={turn[field]}
      onChange={(event) => onChange({ ...turn, [field]: event.currentTarget.value })}
    >
      <option value="">–</option>
      {Array.from({ length: most + 1 }, (_, count) => (
        <option key={count} value={count}>
          {count}
        </option>
      ))}
    </select>
  );
  return (
    <li data-suspect={suspect}>
      <span class="turn">{suspect ? `${number}!` : number}</span>
      <input
        type="text"
        inputMode={hasLetters ? "text" : "numeric"}
        autocomplete="off"
        aria-label={t("web-solver-turn-guess", { turn: number })}
        aria-invalid={suspect}
        value={turn.guess}
        onInput={(event) => onChange({ ...turn, guess: event.currentTarget.value })}
      />
      {count("inPlace", t("web-solver-turn-in-place", { turn: number }))}
      {count("outOfPlace", t("web-solver-turn-out-of-place", { turn: number }))}
      <GuardedButton
        class="icon-button"
        aria-label={t("web-solver-turn-remove", { turn: number })}
        onPress={onRemove}
      >
        <Trash2 size={20} />
      </GuardedButton>
    </li>
  );
}
