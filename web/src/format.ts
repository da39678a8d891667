/** Numbers, durations and dates, as the reader's language writes them. */

import { language, t } from "./words";

/** The first `Intl` formatter is slow to build, so each waits until it is needed. */
function lazy<T>(make: () => T): () => T {
  const made: Record<string, T> = {};
  return () => (made[language()] ??= make());
}

function numberFormat(options?: Intl.NumberFormatOptions) {
  const formatter = lazy(() => new Intl.NumberFormat(language(), options));
  return (number: number) => formatter().format(number);
}

function dateFormat(options: Intl.DateTimeFormatOptions) {
  const formatter = lazy(() => new Intl.DateTimeFormat(language(), options));
  return (moment: Date) => formatter().format(moment);
}

export const formatCount = numberFormat();
export const formatPercent = numberFormat({ style: "percent" });
export const formatWeekday = dateFormat({ weekday: "short" });
export const formatMonthAndYear = dateFormat({ month: "short", year: "numeric" });
const formatMonth = dateFormat({ month: "short" });
const formatTime = dateFormat({ hour: "2-digit", minute: "2-digit", hourCycle: "h23" });

const twoDigits = (value: number) => String(value).padStart(2, "0");

/** Minutes and seconds, as `3:07`. */
export function formatDuration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** The local date of a moment, as `YYYY-MM-DD`. */
export const isoDate = (moment: Date) =>
  `${moment.getFullYear()}-${twoDigits(moment.getMonth() + 1)}-${twoDigits(moment.getDate())}`;

export const today = () => isoDate(new Date());

export function dayBefore(date: string): string {
  const noon = new Date(`${date}T12:00`);
  noon.setDate(noon.getDate() - 1);
  return isoDate(noon);
}

/** An ISO date as `Fri 25 Dec`. Browsers punctuate a whole date differently, so the catalogue joins its parts. */
export function formatDay(date: string): string {
  const noon = new Date(`${date}T12:00`);
  if (Number.isNaN(noon.getTime())) return date;
  return t("web-date", {
    weekday: formatWeekday(noon),
    day: noon.getDate(),
    month: formatMonth(noon),
  });
}

/** A moment as `Fri 25 Dec, 09:30`, with the year if it is not this one. */
export function formatMoment(ms: number): string {
  const moment = new Date(ms);
  if (Number.isNaN(moment.getTime())) return "";
  const [date, time, year] = [formatDay(isoDate(moment)), formatTime(moment), moment.getFullYear()];
  return year === new Date().getFullYear()
    ? t("web-date-time", { date, time })
    : t("web-date-year-time", { date, year, time });
}
