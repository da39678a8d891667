/** The font for Chinese on paper. It is 5 MB, so it is fetched only for a sheet or a card that needs it. */

import { keepOffline } from "../engine/caches";
import { UNLOADED } from "../engine/serve";
import { teachQueue } from "../engine/teach-queue";
import { faultOf } from "../fault";
import { reloadIfOutdated } from "../release";
import url from "../wasm/teach_han.ttf?url";

// For what the browser draws: previews and pupils' cards. Most systems have one of their own.
const SYSTEMS = ["PingFangSC-Regular", "Microsoft YaHei", "Noto Sans CJK SC"];
const sources = [...SYSTEMS.map((name) => `local("${name}")`), `url("${url}")`];
const unicodeRange = "U+2E80-9FFF, U+FF00-FFEF";
document.fonts.add(new FontFace("Han", sources.join(), { unicodeRange, display: "swap" }));

async function fetchFont(): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => undefined);
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => undefined));
  if (!bytes) {
    await reloadIfOutdated();
    throw UNLOADED;
  }
  void keepOffline([url]);
  return new Uint8Array(bytes);
}

/** Runs a job that sets type. If its worker asks for the font, it gets that, and runs it again. */
export async function withHanFont<T>(job: () => Promise<T>): Promise<T> {
  try {
    return await job();
  } catch (error) {
    if (faultOf(error).kind !== "needs_font") throw error;
    const added = teachQueue.run("addHanFont", [await fetchFont()]);
    return (await Promise.all([added, job()]))[1];
  }
}
