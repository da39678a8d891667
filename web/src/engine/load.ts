import init from "../wasm/core";
import url from "../wasm/core_bg.wasm?url";

/** Instantiates the core's wasm module in this thread. */
export async function loadCore(): Promise<void> {
  await init({ module_or_path: url });
}
