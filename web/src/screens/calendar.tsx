/** The dailies of a month, to catch up on or to see again. */

import { Check, ChevronLeft, ChevronRight, X } from "lucide-preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { engine, useWork } from "../engine";
import { games, settingOf } from "../games";
import { addressOf } from "../routes";
import { useForm } from "../storage/form";
import { readHistory } from "../storage/history";
import { dateOf, dayOf, today } from "../text";
import { useTitle } from "../ui/title";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

const Form = v.object({ game: v.string() });

export function Calendar() {
  useTitle("Dailies");
  const dailies = games().filter((game) => settingOf(game, "daily"));
  const [form, change] = useForm("calendar", Form, { game: "" });
  const game = (dailies.find(({ name }) => name === form.game) ?? dailies[0])?.name ?? "";
  // The month outlasts a visit to one of its days.
  const [back, setBack] = useState<number>(history.state?.back ?? 0);
  const turn = (back: number) => {
    history.replaceState({ back }, "");
    setBack(back);
  };
  const played = useWork(game, async (signal) =>
    engine.run("calendar", [(await readHistory()).parts, game], signal),
  );

  const now = new Date();
  const on = (day: number, later = 0) =>
    new Date(now.getFullYear(), now.getMonth() - back + later, day, 12);
  const dates = Array.from({ length: on(0, 1).getDate() }, (_, at) => dateOf(on(at + 1)));
  const [, month, , year] = on(1).toDateString().split(" ");
  return (
    <div class="page calendar" data-game={game}>
      <h1>Dailies</h1>
      <label class="field">
        <span>Game</span>
        <select value={game} onChange={(event) => change({ game: event.currentTarget.value })}>
          {dailies.map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <div class="month">
        <button
          type="button"
          class="icon-button"
          aria-label="The month before"
          onClick={() => turn(back + 1)}
        >
          <ChevronLeft />
        </button>
        <h2 aria-live="polite">
          {month} {year}
        </h2>
        <button
          type="button"
          class="icon-button"
          aria-label="The month after"
          disabled={back === 0}
          onClick={() => turn(back - 1)}
        >
          <ChevronRight />
        </button>
      </div>
      {played.error && <p class="error">{played.error.message}</p>}
      <div class="days" aria-busy={played.busy} style={{ "--first": on(1).getDay() || 7 }}>
        {WEEKDAYS.map((day) => (
          <small key={day} aria-hidden="true">
            {day}
          </small>
        ))}
        {dates.map((date, at) => {
          if (date > today()) return <span key={date}>{at + 1}</span>;
          const [, number, won] = played.value?.find(([day]) => day === date) ?? [];
          const state = number === undefined ? "not played" : won ? "won" : "lost";
          return (
            <a
              key={date}
              href={number === undefined ? addressOf(game, { daily: date }) : `#/games/${number}`}
              aria-label={`${dayOf(date)}: ${state}`}
              aria-current={date === today() ? "date" : undefined}
              data-state={state}
            >
              {at + 1}
              {number !== undefined && (won ? <Check size={14} /> : <X size={14} />)}
            </a>
          );
        })}
      </div>
      <p class="small">
        Tap a day to play it, or to see it and try again. One that is played late counts as a game,
        and not towards a streak.
      </p>
    </div>
  );
}
