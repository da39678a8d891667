/** Values as people read them. */

import type { Message, Text } from "./wasm/core";

const SIGNS: Record<string, string> = { "+": "+", "-": "−", "*": "×", "/": "÷" };
const WORDS: Record<string, string> = {
  "+": "plus",
  "-": "minus",
  "*": "times",
  "/": "divided by",
};

export const OPERATORS = Object.keys(SIGNS);

export const signOf = (operator: string) => SIGNS[operator] ?? operator;

export const wordOf = (operator: string) => WORDS[operator] ?? operator;

/** The core's text, with printed signs. A fraction keeps its slash. */
export function printed(text: Text): string {
  const spans = text.map(([style, span]) => {
    if (style === "operator") return ` ${signOf(span)} `;
    if (style === "sign") return signOf(span);
    return style === "value" && span.startsWith("-") ? `−${span.slice(1)}` : span;
  });
  return spans.join("").replace(/\s+/g, " ");
}

/** A value such as `-8/3`, for a screen reader. */
export const spoken = (value: string) => value.replace("-", "minus ").replace("/", " over ");

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Why something was refused or failed, as a sentence. */
export interface Fault {
  message: string;
  kind?: string;
  /** The setting that is at fault. */
  setting?: string | null;
}

/** Reads what the core, a worker or the browser has thrown. */
export function faultOf(error: unknown): Fault {
  const { text, message = String(error), kind, setting }: Partial<Message & Fault> = error ?? {};
  const stop = /[.!?]$/.test(message) ? "" : ".";
  return { message: text ? printed(text) : capital(message) + stop, kind, setting };
}

export const reasonOf = (error: unknown) => faultOf(error).message;

/** Thousands with commas, as `toLocaleString` gives without its slow first call. */
export const grouped = (count: number) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${grouped(count)} ${count === 1 ? one : many}`;

const twoDigits = (value: number) => String(value).padStart(2, "0");

export function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** The local date of a moment, as `YYYY-MM-DD`. */
export const dateOf = (moment: Date) =>
  `${moment.getFullYear()}-${twoDigits(moment.getMonth() + 1)}-${twoDigits(moment.getDate())}`;

export const today = () => dateOf(new Date());

export function dayBefore(date: string): string {
  const noon = new Date(`${date}T12:00`);
  noon.setDate(noon.getDate() - 1);
  return dateOf(noon);
}

/** A date as `Fri 25 Dec`. */
export function dayOf(date: string): string {
  const [weekday, month, day] = new Date(`${date}T12:00`).toDateString().split(" ");
  return day ? `${weekday} ${Number(day)} ${month}` : date;
}

/** A moment as `Fri 25 Dec, 09:30`, with the year if it is not this one. */
export function whenOf(ms: number): string {
  const moment = new Date(ms);
  if (Number.isNaN(moment.getTime())) return "";
  const year = moment.getFullYear() === new Date().getFullYear() ? "" : ` ${moment.getFullYear()}`;
  const time = `${twoDigits(moment.getHours())}:${twoDigits(moment.getMinutes())}`;
  return `${dayOf(dateOf(moment))}${year}, ${time}`;
}
