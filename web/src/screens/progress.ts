/** The charts and the map on Stats, which take far longer than its figures. */

import { useState } from "preact/hooks";
import { engine, useAsync } from "../engine";
import { readHistory } from "../storage/history";
import type { Charted, GameStats, MappedHand } from "../wasm/core";

interface Progress {
  /** The history that it was worked out from. */
  parts: string[];
  chart: Charted;
  hands?: MappedHand[];
}

/** It outlasts the screen, so that Back from an old game need not wait. */
const known = new Map<string, Progress>();

async function progressAt(game: string, parts: string[], signal: AbortSignal): Promise<Progress> {
  const kept = known.get(game);
  if (kept?.parts.join() === parts.join()) return kept;
  const chart = await engine.run("skill", [parts, game], signal);
  const hands = game === "24" ? await engine.run("hands", [parts], signal) : undefined;
  const progress = { parts, chart, hands };
  known.set(game, progress);
  return progress;
}

/** The progress at each game. They come in order, one at a time, since a code game's takes seconds. */
export function useProgress(games: GameStats[]) {
  const [progress, setProgress] = useState(new Map<string, Progress>());
  const { busy } = useAsync(games, async (signal) => {
    const { parts } = await readHistory();
    for (const { game } of games) {
      const next = await progressAt(game, parts, signal);
      setProgress((before) => new Map(before).set(game, next));
    }
  });
  return { progress, busy };
}
