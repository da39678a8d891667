/** The worker's side of a `Queue`. */

export type Jobs = Record<string, (...args: never[]) => unknown>;

export interface Request {
  name: string;
  args: unknown[];
}

/**
 * Before its reply, a job may post its progress as a fraction, or drafts of its value as JSON. An
 * `error` is data, which the page puts into words. After a `fatal` one the worker cannot be trusted
 * with another job.
 */
export type Reply = { value: unknown } | { error: { kind?: string }; fatal: boolean };

export const UNLOADED = { kind: "unloaded" };

export function serve(jobs: Jobs, loading: Promise<unknown>): void {
  const reply = (message: Reply) => postMessage(message);
  addEventListener("message", async ({ data }: MessageEvent) => {
    if (data instanceof WebAssembly.Module) return;
    const { name, args }: Request = data;
    let loaded = false;
    try {
      await loading;
      loaded = true;
      reply({ value: jobs[name]?.(...(args as never[])) });
    } catch (error) {
      if (!loaded) {
        reply({ error: UNLOADED, fatal: true });
      } else if (error instanceof WebAssembly.RuntimeError) {
        reply({ error: { kind: "trapped" }, fatal: true });
      } else {
        reply({ error: error as object, fatal: false });
      }
    }
  });
}
