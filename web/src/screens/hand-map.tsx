/** Every solvable hand of 24 as a dot. A block of dots opens into its hands, in the same places. */

import { useState } from "preact/hooks";
import { formatCount } from "../format";
import { addressOf } from "../routes";
import { Dialog } from "../ui/dialog";
import type { MappedHand } from "../wasm/core";
import { list, t } from "../words";

const STATES = ["unaided", "helped", "missed", "unmet"];
/** A block has so many hands each way, which fit across a phone when it is opened. */
const SIDE = 6;

const tally = (hands: MappedHand[], state: string) =>
  hands.filter((hand) => hand.state === state).length;

const solved = (hands: MappedHand[]) => tally(hands, "unaided") + tally(hands, "helped");

export function HandMap({ hands }: { hands: MappedHand[] }) {
  const [open, setOpen] = useState<{ title: string; block: MappedHand[] }>();
  const ranked = hands.toSorted((a, b) => a.score - b.score);
  const levels = [...new Set(ranked.map(({ level }) => level))];
  return (
    <section class="card fold map" aria-label={t("web-map-title")}>
      <h2>{t("web-map-title")}</h2>
      <p>{t("web-map-lead", { solved: solved(hands), count: hands.length })}</p>
      <Legend hands={hands} />
      {levels.map((name) => {
        const all = ranked.filter((hand) => hand.level === name);
        const level = t("level-title", { level: name });
        const starts = [...all.keys()].filter((at) => at % SIDE ** 2 === 0);
        return (
          <div key={name} class="blocks">
            <h3>
              {level}{" "}
              <small>{t("web-map-share", { solved: solved(all), count: all.length })}</small>
            </h3>
            {starts.map((start) => {
              const block = all.slice(start, start + SIDE ** 2);
              const title = t("web-map-block", {
                level,
                from: start + 1,
                to: start + block.length,
              });
              return (
                <button
                  key={start}
                  type="button"
                  aria-label={t("web-map-block-spoken", { title, solved: solved(block) })}
                  onClick={() => setOpen({ title, block })}
                >
                  <Dots states={block.map(({ state }) => state)} side={SIDE} />
                </button>
              );
            })}
          </div>
        );
      })}
      {open && (
        <Dialog title={open.title} onClose={() => setOpen(undefined)}>
          <div class="hands">
            {open.block.map(({ numbers, state }) => (
              <a
                key={`${numbers}`}
                href={addressOf("24", { numbers: `${numbers}` })}
                data-state={state}
                aria-label={t("web-map-hand", {
                  numbers: list("list-commas", numbers),
                  state: t("web-map-state", { state }),
                })}
              >
                {numbers.map((number, at) => (
                  <span key={at}>{number} </span>
                ))}
                {state !== "unmet" && <Dots states={[state]} side={1} />}
              </a>
            ))}
          </div>
          <Legend hands={open.block} />
        </Dialog>
      )}
    </section>
  );
}

function Legend({ hands }: { hands: MappedHand[] }) {
  return (
    <ul class="legend">
      {STATES.map((state) => (
        <li key={state}>
          <Dots states={[state]} side={1} />
          <strong>{formatCount(tally(hands, state))}</strong> {t("web-map-state", { state })}
        </li>
      ))}
    </ul>
  );
}

/** One path for each state, since an element for each hand would be slow to draw. */
function Dots({ states, side }: { states: string[]; side: number }) {
  const dot = (at: number) => `M${at % side} ${Math.floor(at / side)}h.001`;
  return (
    <svg class="dots" viewBox={`-.5 -.5 ${side} ${side}`} aria-hidden="true">
      {STATES.map((state) => {
        const path = states.map((other, at) => (other === state ? dot(at) : "")).join("");
        return path && <path key={state} class={state} d={path} />;
      })}
    </svg>
  );
}
