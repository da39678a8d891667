import init from "../wasm/core";
import url from "../wasm/core_bg.wasm?url";

let compiled: Promise<WebAssembly.Module> | undefined;

async function fetchAndCompile(): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  // Streaming needs the right media type, which some static hosts do not know.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** The core's wasm module. The page compiles it once, and hands it to each worker. */
export function compileCore(): Promise<WebAssembly.Module> {
  compiled ??= fetchAndCompile();
  return compiled;
}

/** Instantiates the core in this thread. */
export async function loadCore(module = compileCore()): Promise<void> {
  await init({ module_or_path: await module });
}
