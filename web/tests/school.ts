/** A server on loopback, and the devices round it. */

import { type Browser, type BrowserContext, test as base, expect } from "@playwright/test";
import { Player } from "./harness";
import { Server } from "./server";

export const PHONE = { width: 360, height: 640 };
export const PROJECTOR = { width: 1920, height: 1080 };

export const sees = (player: Player, text: string | RegExp) =>
  expect(player.page.locator("main")).toContainText(text);

export class School extends Server {
  readonly faults: string[] = [];
  readonly #devices: BrowserContext[] = [];

  constructor(readonly browser: Browser) {
    super();
  }

  get site() {
    return `http://classroom.test:${this.port}/`;
  }

  async close(): Promise<void> {
    await Promise.all([this.kill(), ...this.#devices.map((device) => device.close())]);
  }

  async device(viewport = PHONE): Promise<Player> {
    const context = await this.browser.newContext({ viewport, reducedMotion: "reduce" });
    this.#devices.push(context);
    context.on("weberror", (error) => this.faults.push(error.error().message));
    const player = new Player(await context.newPage(), this.site);
    player.input = "touch";
    return player;
  }

  /** Makes a room, and opens it as its host. */
  async host(plan: object, viewport = PROJECTOR) {
    const { code, token, order } = await this.room({ game: "24", ...plan });
    if ("due_ms" in plan) await order("/start");
    const host = await this.device(viewport);
    await host.open(`host/${code}/${token}`);
    return { host, code };
  }

  /** Sends a request to a path after `/api/rooms`, as a program would. */
  async api(path: string, { token = "", method = "POST", body = {} } = {}) {
    const response = await fetch(`http://127.0.0.1:${this.port}/api/rooms${path}`, {
      method,
      headers: { authorization: `Bearer ${token}`, connection: "close" },
      body: method === "GET" ? undefined : JSON.stringify(body),
    });
    expect(response.status).toBeLessThan(300);
    return response.json();
  }

  /** Makes a room with no browser. `order` sends one of its host's requests. */
  async room(plan: object) {
    const { code, token }: Record<"code" | "token", string> = await this.api("", { body: plan });
    const order = (path: string, method = "POST", body = {}) =>
      this.api(`/${code}${path}`, { token, method, body });
    return { code, token, order };
  }

  async join(code: string, name: string): Promise<Player> {
    const pupil = await this.device();
    await pupil.open(`room/${code}`);
    await pupil.page.getByLabel("Your name").fill(name);
    await pupil.button("Join").tap();
    await expect(pupil.page.locator(".in-room h1")).toHaveText(name);
    return pupil;
  }
}

export const test = base.extend<{ school: School }>({
  school: async ({ browser }, use) => {
    const school = new School(browser);
    await school.start();
    await use(school);
    await school.close();
    expect(school.faults).toEqual([]);
  },
});
