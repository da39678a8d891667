/**
 * Puts messages into words, from the catalogue in `crates/words/locales`.
 *
 * The catalogue arrives after the modules have run, so call nothing here at a module's top level.
 * Write each id and its arguments out at the call: a test checks them against the catalogue.
 */

import {
  FluentBundle,
  type FluentFunction,
  FluentNumber,
  FluentResource,
  type FluentVariable,
} from "@fluent/bundle";
import type { ComponentChildren, VNode } from "preact";
import { setSigns, typeset } from "./notation.ts";
import type { Arg, Message } from "./wasm/core";

/** A boolean reaches the catalogue as `yes` or `no`, and a missing value as `none`. */
type Value = Arg | boolean | null | undefined;

/** An element that takes its variable's place, or a wrapper for the words between two mentions. */
type Markup = VNode | ((words: ComponentChildren) => VNode);

/** Fluent formats plain strings, so markup passes through it as one of Unicode's noncharacters. */
const FIRST_MARK = 0xfdd0;
const MARKS = /([\ufdd0-\ufdef])/g;

let bundle: FluentBundle;

const CAPITAL: FluentFunction = ([words]) => `${words}`.replace(/^./u, (it) => it.toUpperCase());

export function setCatalogue(language: string, source: string): void {
  bundle = new FluentBundle(language, { functions: { CAPITAL }, useIsolating: false });
  addToCatalogue(source);
  setSigns(t("language-division-sign"), t("language-decimal-sign"));
}

export function addToCatalogue(source: string): void {
  bundle.addResource(new FluentResource(source));
}

/** The catalogue's language tag, for `Intl`. */
export const language = () => bundle.locales[0] ?? "";

/** The order of names in every list: `Set 2` comes before `Set 10`. */
export const compareNames = (a: string, b: string) =>
  a.localeCompare(b, language(), { numeric: true });

/** An entry of the catalogue, on one line. With markup among its arguments, it is nodes to render. */
export function t(id: string, args?: Record<string, Value>): string;
export function t(id: string, args: Record<string, Value | Markup>): ComponentChildren;
export function t(id: string, args: Record<string, Value | Markup> = {}): ComponentChildren {
  const markup: Markup[] = [];
  const mark = (it: Markup) => String.fromCharCode(FIRST_MARK + markup.push(it) - 1);
  const words = format(id, args, (it) => (isMarkup(it) ? mark(it) : variable(it)));
  return markup.length > 0 ? withMarkup(oneLine(words), markup) : oneLine(words);
}

/** Joins any number of items, with an entry such as `list-and`. */
export const list = (id: string, items: Value[]) => oneLine(join(id, items));

/** A message from the core. Only a list of lines keeps its breaks: the rest are for a terminal. */
export function say(message: Message): string {
  if (message.id !== "list-lines") return oneLine(render(message));
  return (message.items ?? []).map((text) => t("verbatim", { text })).join("\n");
}

const oneLine = (words: string) => words.replace(/[ \n]+/g, " ");

const render = ({ id, args = {}, items }: Message): string =>
  items ? join(id, items) : format(id, args, variable);

function join(id: string, items: Value[]): string {
  const [first = "", ...rest] = items;
  return rest.reduce<string>(
    (head, next, at) => format(id, { head, next, last: at === rest.length - 1 }, variable),
    format("verbatim", { text: first }, variable),
  );
}

/** An id that the catalogue lacks can only come from a damaged save, and is shown as it is. */
function format<T>(id: string, args: Record<string, T>, convert: (arg: T) => FluentVariable) {
  const pattern = bundle.getMessage(id)?.value;
  const variables = Object.entries(args).map(([name, arg]) => [name, convert(arg)]);
  return pattern ? bundle.formatPattern(pattern, Object.fromEntries(variables), []) : id;
}

function variable(value: Value): FluentVariable {
  if (value === null || value === undefined) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  // An entry that wants thousands grouped asks NUMBER() for that.
  if (typeof value === "number") return new FluentNumber(value, { useGrouping: false });
  if (Array.isArray(value)) return variable(typeset(value));
  // A user's text must not pass for markup.
  return typeof value === "string" ? value.replace(MARKS, "\ufffd") : render(value);
}

const isMarkup = (arg: Value | Markup): arg is Markup =>
  typeof arg === "function" || (typeof arg === "object" && arg !== null && "props" in arg);

function withMarkup(words: string, markup: Markup[]): ComponentChildren[] {
  const pieces = words.split(MARKS).filter(Boolean);
  const nodes: ComponentChildren[] = [];
  for (let piece = pieces.shift(); piece; piece = pieces.shift()) {
    const node = markup[piece.charCodeAt(0) - FIRST_MARK] ?? piece;
    if (typeof node === "function") {
      const inside = pieces.splice(0, pieces.indexOf(piece) + 1).slice(0, -1);
      nodes.push(node(withMarkup(inside.join(""), markup)));
    } else {
      nodes.push(node);
    }
  }
  return nodes;
}
