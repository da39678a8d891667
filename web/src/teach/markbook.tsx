/** The grid of pupils by puzzles. A cell opens all that was tried. */

import { ArrowDown, ArrowUp, Check, Ellipsis, Lightbulb, Minus, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { formatDuration, formatPercent } from "../format";
import { printedStep } from "../notation";
import { Dialog } from "../ui/dialog";
import { unseen } from "../ui/markup";
import type { Mark, MarkGrid, MarkRow, Work } from "../wasm/teach";
import { compareNames, list, t } from "../words";
import { Cards } from "./parts";

/** In the order that a column sorts by. */
const ICONS = {
  unaided: Check,
  hinted: Lightbulb,
  failed: X,
  not_reached: Ellipsis,
  not_handed_in: Minus,
};
const MARKS = Object.keys(ICONS) as Mark[];

const nameOf = (mark: Mark) => t("markbook-mark", { mark });

function Icon({ mark }: { mark: Mark }) {
  const Shape = ICONS[mark];
  return <Shape size={16} aria-hidden="true" />;
}

/** `showsCards` is false while the class may be looking. */
export function Markbook({ grids, showsCards }: { grids: MarkGrid[]; showsCards: boolean }) {
  const shown = grids.filter(({ rows }) => rows.length > 0);
  return (
    <>
      <ul class="mark-key small">
        {MARKS.map((mark) => (
          <li key={mark}>
            <span data-mark={mark}>
              <Icon mark={mark} />
            </span>
            {nameOf(mark)}
          </li>
        ))}
      </ul>
      {(shown.length > 0 ? shown : grids.slice(0, 1)).map((grid) => (
        <Grid key={grid.group ?? ""} grid={grid} showsCards={showsCards} />
      ))}
    </>
  );
}

/** A number is the place of a puzzle. */
type Key = "name" | "group" | "score" | number;

function compare(key: Key, a: MarkRow, b: MarkRow): number {
  if (key === "name" || key === "group") return compareNames(a[key] ?? "", b[key] ?? "");
  if (key === "score")
    return (b.points ?? 0) - (a.points ?? 0) || b.solved - a.solved || +b.handed_in - +a.handed_in;
  const rank = ({ cells }: MarkRow) => MARKS.indexOf(cells[key]?.[0] ?? "not_handed_in");
  return rank(a) - rank(b);
}

function Grid({
  grid: { group, columns, rows },
  showsCards,
}: {
  grid: MarkGrid;
  showsCards: boolean;
}) {
  const [{ key, sign }, setOrder] = useState<{ key: Key; sign: number }>({ key: "name", sign: 1 });
  const [open, setOpen] = useState<{ name: string; at: number }>();
  const opened = open && rows.find(({ name }) => name === open.name)?.cells[open.at];
  const [hasGroups, hasPoints] = [
    rows.some((row) => row.group),
    rows.some((row) => row.points !== null),
  ];
  const head = (own: Key, content: ComponentChildren) => (
    <th
      key={own}
      scope="col"
      aria-sort={own !== key ? undefined : sign > 0 ? "ascending" : "descending"}
    >
      <button type="button" onClick={() => setOrder({ key: own, sign: own === key ? -sign : 1 })}>
        <span>{content}</span>
        {own === key && (sign > 0 ? <ArrowDown size={14} /> : <ArrowUp size={14} />)}
      </button>
    </th>
  );
  const puzzle = (at: number) => {
    const cards = columns[at]?.cards;
    return showsCards && cards ? <Cards cards={cards} /> : t("room-puzzle", { number: at + 1 });
  };
  const scoreOf = ({ solved, points }: MarkRow) =>
    list("web-list-facts", [
      ...(hasPoints ? [t("count-points", { points: points ?? 0 })] : []),
      t("web-markbook-score", { solved, puzzles: columns.length }),
    ]);
  return (
    <section
      class="marks"
      aria-label={group ? t("web-launch-group-set", { group }) : t("web-markbook-grid")}
    >
      <table>
        <thead>
          <tr>
            {head("name", t("web-markbook-pupil"))}
            {hasGroups && head("group", t("web-pupils-group"))}
            {head("score", t("web-markbook-solved"))}
            {columns.map(({ success }, at) =>
              head(at, [
                puzzle(at),
                " ",
                <span key="rate" class="small">
                  {success === null
                    ? "–"
                    : t("web-markbook-success", { unseen, share: formatPercent(success) })}
                </span>,
              ]),
            )}
          </tr>
        </thead>
        <tbody>
          {rows
            .toSorted((a, b) => sign * compare(key, a, b))
            .map((row) => (
              <tr key={row.name}>
                <th scope="row">
                  <bdi>{row.name}</bdi>
                </th>
                {hasGroups && (
                  <td>
                    <bdi>{row.group}</bdi>
                  </td>
                )}
                <td>{row.handed_in ? scoreOf(row) : "–"}</td>
                {row.cells.map(([mark, work], at) => {
                  const face = [<Icon key="icon" mark={mark} />, unseen(nameOf(mark))];
                  return (
                    <td key={at} data-mark={mark}>
                      {work ? (
                        <button type="button" onClick={() => setOpen({ name: row.name, at })}>
                          {face} {formatDuration(work.seconds * 1000)}
                        </button>
                      ) : (
                        face
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
        </tbody>
      </table>
      {opened?.[1] && open && (
        <Dialog title={open.name} onClose={() => setOpen(undefined)}>
          <h3>{puzzle(open.at)}</h3>
          <Working mark={opened[0]} work={opened[1]} />
        </Dialog>
      )}
    </section>
  );
}

function Working({
  mark,
  work: { finished, points, seconds, hints, tried },
}: {
  mark: Mark;
  work: Work;
}) {
  const facts = [
    finished ? nameOf(mark) : t("result-unfinished"),
    points != null && t("count-points", { points }),
    formatDuration(seconds * 1000),
    t("count-hints", { hints }),
  ];
  return (
    <>
      <p>{list("web-list-facts", facts.filter(Boolean))}</p>
      {tried.length === 0 && <p class="small">{t("web-markbook-nothing-tried")}</p>}
      <ol class="tried">
        {tried.map(({ text, fate = "stands" }, at) => (
          <li key={at} data-fate={fate}>
            <span>{printedStep(text)}</span>{" "}
            {fate !== "stands" && <span class="small">{t("web-markbook-fate", { fate })}</span>}
          </li>
        ))}
      </ol>
    </>
  );
}
