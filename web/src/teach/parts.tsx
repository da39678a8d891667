/** What Teach's pages share. */

import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Fault } from "../fault";
import { Shareable } from "../play/share";
import { baseUrl, isOnDisk } from "../site";
import { Busy } from "../ui/busy";
import { download } from "../ui/download";
import { ErrorPage } from "../ui/error-page";
import { useTitle } from "../ui/title";
import type { Message } from "../wasm/core";
import { say, t } from "../words";

export const TEACH = "#/teach";

export const classAddress = (id: number, part?: number | string) =>
  `${TEACH}/classes/${id}${part === undefined ? "" : `/${part}`}`;

export const setAddress = (id: string, use?: string) =>
  `${TEACH}/sets/${id}${use ? `/${use}` : ""}`;

export const randomId = () => crypto.getRandomValues(new Uint32Array(1))[0] as number;

/** A page's title, after the way back. Any `children` are its buttons. */
export function Heading(props: { back: string; title: string; children?: ComponentChildren }) {
  useTitle(props.title);
  return (
    <div class="teach-header">
      <a class="icon-button" href={props.back} aria-label={t("web-teach-back")}>
        <ArrowLeft />
      </a>
      <h1>
        <bdi>{props.title}</bdi>
      </h1>
      {props.children && <div class="buttons">{props.children}</div>}
    </div>
  );
}

/** What stands in for a page until its data has come. */
export function Pending({ error }: { error?: Fault }) {
  if (!error) return <Busy>{t("web-loading")}</Busy>;
  return (
    <ErrorPage title={t("web-teach-not-opened")} reason={error.message}>
      <a class="button" href={TEACH}>
        {t("web-nav-teach")}
      </a>
    </ErrorPage>
  );
}

export function TextArea(props: {
  label: string;
  value: string;
  rows: number;
  placeholder?: string;
  onChange: (value: string) => void;
}) {
  const { label, onChange, ...area } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <textarea
        {...area}
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** A puzzle's cards, spaced so that a fraction or a negative number reads as one. */
export const Cards = ({ cards }: { cards: Message }) => (
  <span class="puzzle-cards">
    {say(cards)
      .replace(/(^| )-/g, "$1−")
      .replace("→ ", "→\u00a0")}
  </span>
);

/** How a code of homework or of a hand-in is sent. A copy on a disk has no address to put before it. */
export const linkTo = (code: string, site = baseUrl) => (isOnDisk ? code : `${site}#/${code}`);

export function CodeToSend({ label, text }: { label: string; text: string }) {
  return <Shareable key={text} what={isOnDisk ? "code" : "link"} label={label} text={text} />;
}

/** A file's name, from a title that may hold anything. */
export const fileName = (title: string, ending: string) =>
  `${["fourfold", ...(title.match(/[\p{L}\p{N}]+/gu) ?? [])].join("-").slice(0, 60)}.${ending}`;

export function downloadSpreadsheet(title: string, bytes: Uint8Array): void {
  const type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
  download(fileName(title, "xlsx"), type, new Uint8Array(bytes));
}
