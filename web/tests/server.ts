/** A server on loopback, with its data in the test's own folder. */

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { built, home } from "./cli";

export class Server {
  port = 0;
  #process?: ChildProcess;

  /** After a kill, it starts on the same port with the same data unless told. */
  async start(data = home()): Promise<void> {
    const flags = ["--listen", `127.0.0.1:${this.port}`, "--data", data];
    const server = spawn(built("fourfold-server"), flags, { stdio: ["ignore", "pipe", "inherit"] });
    this.#process = server;
    const [greeting] = await once(server.stdout, "data");
    this.port = Number(`${greeting}`.match(/:(\d+)\n/)?.[1]);
  }

  async kill(): Promise<void> {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }
}
