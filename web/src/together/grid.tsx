import { Download } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useAsyncKeepingLast } from "../engine";
import { formatDuration } from "../format";
import { Busy } from "../ui/busy";
import { download } from "../ui/download";
import { Checkbox } from "../ui/fields";
import { GuardedButton } from "../ui/taps";
import type { Report, ReportCell, ReportRow } from "../wasm/core";
import { list, say, t } from "../words";
import { hasPoints, scoreOf } from "./parts";
import type { RemoteRoom } from "./remote";

/** Players by puzzles, kept up to date. */
export function Grid({ room }: { room: RemoteRoom }) {
  // A fetch that the network lost is made again once that is back.
  const wanted = `${room.version} ${room.isDisconnected}`;
  const [asked, setAsked] = useState(wanted);
  const { value, error, busy } = useAsyncKeepingLast(asked, () =>
    room.requestJson<Report>("/report", {}),
  );
  // News may come faster than the grid does, so one fetch ends before the next begins.
  useEffect(() => void (busy || setAsked(wanted)), [busy, wanted]);
  // The class may be looking at this screen.
  const [choice, setOpen] = useState<boolean>();
  const isOpen = choice ?? room.snapshot?.state === "over";
  const save = () =>
    room.attempt(async () => {
      const csv = await (await room.request("/report.csv", {})).blob();
      download(`fourfold-${room.code}.csv`, "text/csv", csv);
    });
  if (!value)
    return error ? <p class="error">{error.message}</p> : <Busy>{t("web-grid-busy")}</Busy>;
  const inPoints = hasPoints(value.rows);
  const totalOf = (row: ReportRow) =>
    list("web-list-facts", [...(inPoints ? [scoreOf(row, true)] : []), scoreOf(row, false)]);
  return (
    <>
      <Checkbox label={t("web-grid-show-working")} on={isOpen} onChange={setOpen} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="grid" aria-label={t("web-grid-title")} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("web-grid-player")}</th>
              {value.puzzles.map((puzzle, at) => (
                <th key={at} scope="col">
                  {t("web-grid-puzzle", { number: at + 1 })}{" "}
                  <span class="small">{isOpen && say(puzzle)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {value.rows.map((row) => (
              <tr key={row.name}>
                <th scope="row">
                  <bdi>{row.name}</bdi> <span class="small">{totalOf(row)}</span>
                </th>
                {row.cells.map((cell, at) => (
                  <Cell key={at} {...cell} working={isOpen ? cell.working : []} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {error && <p class="error">{error.message}</p>}
      {room.refusal && <p class="error">{room.refusal}</p>}
      <GuardedButton class="button" onPress={save}>
        <Download size={20} />
        {t("web-grid-download")}
      </GuardedButton>
    </>
  );
}

function Cell({ result, won, elapsed_ms, hints, working }: ReportCell) {
  const facts = [
    result,
    elapsed_ms !== null && formatDuration(elapsed_ms),
    hints && t("count-hints", { hints }),
  ];
  return (
    <td data-solved={won}>
      {list("web-list-facts", facts.filter(Boolean))}{" "}
      <span class="small">{list("web-list-steps", working)}</span>
    </td>
  );
}
