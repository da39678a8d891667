import { Download } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLastWork } from "../engine";
import { clock, counted } from "../text";
import { Busy } from "../ui/busy";
import { download } from "../ui/download";
import { Tick } from "../ui/fields";
import { Guarded } from "../ui/taps";
import type { Report, ReportCell } from "../wasm/core";
import type { RemoteRoom } from "./remote";

/** Players by puzzles, kept up to date. */
export function Grid({ room }: { room: RemoteRoom }) {
  const { value, error } = useLastWork(room.version, () => room.ask<Report>("/report", {}));
  // The class may be looking at this screen.
  const [isOpen, setOpen] = useState(room.seen?.state === "over");
  const save = () =>
    room.attempt(async () => {
      const csv = await (await room.request("/report.csv", {})).blob();
      download(`fourfold-${room.code}.csv`, "text/csv", csv);
    });
  if (!value) return error ? <p class="error">{error.message}</p> : <Busy>Fetching</Busy>;
  return (
    <>
      <Tick label="Show the puzzles and the working" on={isOpen} onChange={setOpen} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="grid" aria-label="Players by puzzles" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Player</th>
              {value.puzzles.map((puzzle, at) => (
                <th key={at} scope="col">
                  Puzzle {at + 1} <span class="small">{isOpen && puzzle}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {value.rows.map(({ name, solved, cells }) => (
              <tr key={name}>
                <th scope="row">
                  <bdi>{name}</bdi> <span class="small">{solved} solved</span>
                </th>
                {cells.map((cell, at) => (
                  <Cell key={at} {...cell} working={isOpen ? cell.working : []} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {room.refusal && <p class="error">{room.refusal}</p>}
      <Guarded class="button" onPress={save}>
        <Download size={20} />
        Download as CSV
      </Guarded>
    </>
  );
}

function Cell({ result, won, elapsed_ms, hints, working }: ReportCell) {
  const facts = [result, elapsed_ms !== null && clock(elapsed_ms), hints && counted(hints, "hint")];
  return (
    <td data-solved={won}>
      {facts.filter(Boolean).join(" · ")} <span class="small">{working.join("; ")}</span>
    </td>
  );
}
