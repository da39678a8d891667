/** The worker's side of a `Queue`. */

import { type Fault, faultOf } from "../text";

export type Jobs = Record<string, (...args: never[]) => unknown>;

export interface Request {
  name: string;
  args: unknown[];
}

/** Before its reply, a job may post the share that it has done. After a `fatal` error the worker cannot be trusted with another job. */
export type Reply = { value: unknown } | { error: Fault; fatal: boolean };

export const UNLOADED: Fault = {
  kind: "unloaded",
  message: "Part of the app could not be loaded: check the connection, or reload the page.",
};

export function serve(jobs: Jobs, loading: Promise<unknown>): void {
  const reply = (message: Reply) => postMessage(message);
  addEventListener("message", async ({ data: { name, args } }: MessageEvent<Request>) => {
    let loaded = false;
    try {
      await loading;
      loaded = true;
      reply({ value: jobs[name]?.(...(args as never[])) });
    } catch (error) {
      if (!loaded) {
        reply({ error: UNLOADED, fatal: true });
      } else if (error instanceof WebAssembly.RuntimeError) {
        const message = "The work stopped short, most likely for lack of memory.";
        reply({ error: { message }, fatal: true });
      } else {
        reply({ error: faultOf(error), fatal: false });
      }
    }
  });
}
