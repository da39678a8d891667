/** The built app, served from a sub-path, and a player for it. */

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { preview } from "vite";

export { expect };

export async function serve(outDir = "dist") {
  const server = await preview({
    root: new URL("..", import.meta.url).pathname,
    configFile: false,
    base: "/games/fourfold/",
    build: { outDir },
    logLevel: "silent",
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls?.local[0] as string, close: () => server.close() };
}

const OPERATORS: Record<string, string> = {
  "+": "plus",
  "-": "minus",
  "*": "times",
  "/": "divided by",
};
const KEYS = {
  Undo: "u",
  Hint: "h",
  Mark: "m",
  Guess: "Enter",
  Check: "Enter",
  Erase: "Backspace",
  Next: "n",
  Start: "Enter",
};

export class Player {
  input: "touch" | "keyboard" = "keyboard";

  constructor(
    readonly page: Page,
    readonly site: string,
  ) {}

  /** Goes to an address, and waits until nothing is being worked out. */
  async open(address: string): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.site}#/${address}`);
    await this.idle();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.idle();
  }

  async idle(): Promise<void> {
    await expect(this.page.locator("main h1").first()).toBeAttached();
    await expect(this.page.locator(".spinner, [aria-busy=true]")).toHaveCount(0);
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name: string | RegExp) {
    return this.page.getByRole("link", { name, exact: true });
  }

  /**
   * Follows a link by its key. A click would be dropped as half of a double tap, if the link had
   * just come where the last one fell.
   */
  async follow(name: string | RegExp): Promise<void> {
    await expect(this.link(name)).toBeEnabled();
    await this.link(name).press("Enter");
  }

  async press(name: keyof typeof KEYS): Promise<void> {
    if (this.input === "touch") await this.button(name).tap();
    else await this.page.keyboard.press(KEYS[name]);
  }

  /** Enters numbers and operators, such as `10 - 4`. */
  async enter(words: string): Promise<void> {
    for (const word of words.split(" ")) {
      if (this.input === "keyboard") {
        await this.page.keyboard.type(word);
      } else {
        const unselected = this.page.locator(":not([aria-pressed=true])");
        // A key that the player has marked says so after its name.
        const name = new RegExp(`^${OPERATORS[word] ?? word}(,|$)`);
        await this.page.getByRole("button", { name }).and(unselected).first().tap();
      }
    }
  }

  async guess(...guesses: string[]): Promise<void> {
    for (const guess of guesses) {
      if (guess) await this.enter([...guess].join(" "));
      await this.press("Guess");
    }
  }

  async stop(label = "Give up"): Promise<void> {
    if (this.input === "keyboard") return this.page.keyboard.type("gg");
    await this.button(label).tap();
    await this.button("Sure?").tap();
  }

  /**
   * Two taps in one place, whatever the first puts there. It needs the page's clock installed, and
   * holds that, so that a busy machine cannot turn them into two slow ones.
   */
  async doubleTap(target: Locator, gapMs = 90): Promise<void> {
    const { clock, touchscreen } = this.page;
    await target.tap({ trial: true });
    const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
    await this.holdClock();
    await touchscreen.tap(x + width / 2, y + height / 2);
    await clock.runFor(gapMs);
    await touchscreen.tap(x + width / 2, y + height / 2);
    await clock.resume();
  }

  /** Stops the page's clock, once any wait that the last tap began is over. */
  async holdClock(): Promise<void> {
    const { page } = this;
    const pause = async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 600);
    await expect(pause).toPass();
  }

  async startSprint(address: string): Promise<void> {
    await this.open(address);
    await this.press("Start");
    await expect(this.page.getByRole("timer")).toBeVisible();
  }

  /** Follows a link within the app. */
  async go(address: string): Promise<void> {
    await this.page.evaluate((address) => location.assign(`#/${address}`), address);
  }

  get notice() {
    return this.page.locator(".notice");
  }

  get tiles() {
    return this.page.locator(".tile");
  }

  get guesses() {
    return this.page.locator(".guesses li:not(.draft)");
  }

  get message() {
    return this.page.locator(".message");
  }

  get verdict() {
    return this.page.locator(".verdict");
  }

  /** What a screen reader was last told. */
  get spoken() {
    return this.page.locator("#announcer");
  }

  /** The history, as the Stats screen exports it. The page is not reloaded. */
  async exported(): Promise<string> {
    await this.go("stats");
    return (await this.download("Export")).toString();
  }

  async records() {
    return (await this.exported())
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
  }

  async download(button: string): Promise<Buffer> {
    // What is still being worked out may move the button as it is clicked.
    await this.idle();
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(button).click(),
    ]);
    return Buffer.concat(await (await file.createReadStream()).toArray());
  }

  async import(text: string, name = "history.jsonl"): Promise<void> {
    await this.idle();
    const [picker] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.button("Import").click(),
    ]);
    await picker.setFiles({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
  }

  async newTab(): Promise<Player> {
    return new Player(await this.page.context().newPage(), this.site);
  }
}

export const test = base.extend<{ player: Player }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find fixtures
    async ({}, use) => {
      const { url, close } = await serve();
      await use(url);
      await close();
    },
    { scope: "worker" },
  ],
  /** Any uncaught error, or any request outside the app's folder, fails the test. */
  player: async ({ page, context, site }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      if (!request.url().startsWith(site) && !request.url().startsWith("blob:"))
        faults.push(request.url());
    });
    await use(new Player(page, site));
    expect(faults).toEqual([]);
  },
});
