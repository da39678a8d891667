/** The dailies of a month, to catch up on or to see again. */

import { Check, ChevronLeft, ChevronRight, Clock, X } from "lucide-preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { engine, useAsyncKeepingLast } from "../engine";
import { formatDay, formatMonthAndYear, formatWeekday, isoDate } from "../format";
import { gameOf, games, settingOf } from "../games";
import { dailyAddress } from "../routes";
import { useForm } from "../storage/form";
import { readHistory } from "../storage/history";
import { HISTORY } from "../storage/store";
import { Select } from "../ui/fields";
import { remember } from "../ui/session-history";
import { useTitle } from "../ui/title";
import { say, t } from "../words";
import { useChanges, useToday } from "./summary";

/** Seven days from a Monday, for the names of the weekdays. */
const WEEK = Array.from({ length: 7 }, (_, at) => new Date(2024, 0, 1 + at, 12));

const MARKS = { won: Check, early: Clock, late: Clock, lost: X };

const CalendarForm = v.object({ game: v.string() });

export function Calendar() {
  useTitle(t("web-calendar-title"));
  const dailies = games().filter((game) => settingOf(game, "daily"));
  const [form, change] = useForm("calendar", CalendarForm, { game: "" });
  const game = (dailies.find(({ name }) => name === form.game) ?? dailies[0])?.name ?? "";
  // The month is kept in the history state, so that Back from one of its days returns to it.
  const [back, setBack] = useState<number>(history.state?.back ?? 0);
  const turn = (back: number) => {
    remember({ back });
    setBack(back);
  };
  const today = useToday();
  const [changes] = useChanges(HISTORY);
  const played = useAsyncKeepingLast(`${game} ${changes}`, async (signal) => ({
    game,
    days: await engine.run("calendar", [(await readHistory()).parts, game], signal),
  }));
  const days = played.value?.game === game ? played.value.days : [];

  const hasFive = settingOf(gameOf(game), "five");
  const now = new Date(`${today}T12:00`);
  const on = (day: number, later = 0) =>
    new Date(now.getFullYear(), now.getMonth() - back + later, day, 12);
  const dates = Array.from({ length: on(0, 1).getDate() }, (_, at) => isoDate(on(at + 1)));

  return (
    <div class="page calendar" data-game={game}>
      <h1>{t("web-calendar-title")}</h1>
      <Select
        label={t("web-calendar-game")}
        options={dailies.map(({ name, title }) => [name, say(title)])}
        value={game}
        onChange={(game) => change({ game })}
      />
      <div class="month">
        <button
          type="button"
          class="icon-button"
          aria-label={t("web-calendar-previous")}
          onClick={() => turn(back + 1)}
        >
          <ChevronLeft />
        </button>
        <h2 aria-live="polite">{formatMonthAndYear(on(1))}</h2>
        <button
          type="button"
          class="icon-button"
          aria-label={t("web-calendar-next")}
          disabled={back === 0}
          onClick={() => turn(back - 1)}
        >
          <ChevronRight />
        </button>
      </div>
      {played.error && <p class="error">{played.error.message}</p>}
      <div class="days" aria-busy={played.busy} style={{ "--first": on(1).getDay() || 7 }}>
        {WEEK.map(formatWeekday).map((day) => (
          <small key={day} aria-hidden="true">
            {day}
          </small>
        ))}
        {dates.map((date, at) => {
          if (date > today) return <span key={date}>{at + 1}</span>;
          const [, number, result] = days.find(([day]) => day === date) ?? [];
          const [state, Mark] = [result ?? "unplayed", result && MARKS[result]];
          return (
            <a
              key={date}
              href={
                number === undefined || hasFive ? dailyAddress(game, date) : `#/games/${number}`
              }
              aria-label={t("web-calendar-day", { date: formatDay(date), state })}
              aria-current={date === today ? "date" : undefined}
              data-state={state}
            >
              {at + 1}
              {Mark && <Mark size={14} />}
            </a>
          );
        })}
      </div>
      <p class="small">{t("web-calendar-help")}</p>
    </div>
  );
}
