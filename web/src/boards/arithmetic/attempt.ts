import { engine } from "../../engine";
import { faultOf } from "../../fault";
import { today } from "../../format";
import type { Controller } from "../../play/board-api";
import { type Notes, noNotes } from "../../storage/saved";
import { announce } from "../../ui/messages";
import { type Message, Sitting, type View, type When } from "../../wasm/core";

const untimed = (): When => ({ now_ms: 0, today: today(), midnight_ms: 0, spent_ms: 0 });

/** The save of a puzzle that has just been dealt. */
export function deal(address: string, signal: AbortSignal): Promise<string> {
  const sitting = new Sitting(address, 0n);
  const save = sitting.save();
  sitting.free();
  return engine.run("advance", [save, "next", untimed()], signal);
}

/** One try at a puzzle that has been `dealt`. Nothing of it is saved or recorded. */
export class Attempt implements Controller {
  readonly allowsHints = false;
  readonly waiting = false;
  view: View;
  notes = noNotes();
  refusal?: string;
  refusalKind?: string;

  readonly #sitting: Sitting;
  readonly #redraw: () => void;
  readonly #news: Message;

  /** `news` is shown where a board has its rule, which the player knows by now. */
  constructor(dealt: string, news: Message, redraw: () => void) {
    this.#sitting = Sitting.restore(dealt);
    this.#redraw = redraw;
    this.#news = news;
    this.view = this.#look();
  }

  #look(): View {
    const view = this.#sitting.view();
    return { ...view, round: view.round && { ...view.round, rule: this.#news } };
  }

  send(event: Parameters<Controller["send"]>[0], notes: Partial<Notes> = {}): void {
    try {
      this.#sitting.apply(event, untimed());
      this.view = this.#look();
      this.updateNotes(notes);
    } catch (error) {
      ({ message: this.refusal, kind: this.refusalKind } = faultOf(error));
      announce(this.refusal);
      this.#redraw();
    }
  }

  updateNotes(notes: Partial<Notes>): void {
    this.notes = { ...this.notes, ...notes };
    this.refusal = undefined;
    this.#redraw();
  }

  hint(): void {}

  timeLeft = () => 0;
}
