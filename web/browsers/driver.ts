/** Firefox and WebKit, through their own WebDriver servers on loopback. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import { Builder, By, type WebDriver } from "selenium-webdriver";
import { home } from "../tests/cli";

export const BROWSERS = {
  Firefox: {
    server: "geckodriver",
    capabilities: () => ({
      browserName: "firefox",
      "moz:firefoxOptions": {
        prefs: {
          "browser.download.folderList": 2,
          "browser.download.dir": home(),
          "pdfjs.disabled": true,
        },
      },
    }),
  },
  WebKit: {
    server: "WebKitWebDriver",
    capabilities: () => ({ browserName: "MiniBrowser" }),
  },
};

async function freePort(): Promise<number> {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), "close");
  return port;
}

export class Browser {
  constructor(
    readonly driver: WebDriver,
    readonly close: () => Promise<void>,
  ) {}

  static async start({ server, capabilities }: (typeof BROWSERS)[keyof typeof BROWSERS]) {
    const port = await freePort();
    const env = { ...process.env, HOME: home() };
    const child = spawn(server, [`--port=${port}`], { env, stdio: "ignore" });
    await once(child, "spawn").catch(() => {
      throw new Error(`${server} is not on PATH: see docs/architecture.md`);
    });
    const stop = async () => void (child.kill() && (await once(child, "exit")));
    try {
      const url = `http://127.0.0.1:${port}`;
      await expect(() => fetch(`${url}/status`)).toPass({ timeout: 30_000 });
      const driver = await new Builder().usingServer(url).withCapabilities(capabilities()).build();
      return new Browser(driver, () => driver.quit().finally(stop));
    } catch (error) {
      await stop();
      throw error;
    }
  }

  async open(url: string): Promise<void> {
    await this.driver.get("about:blank");
    await this.driver.get(url);
  }

  /** Waits for the page, or the part of it that `selector` names, to have this text. */
  async sees(text: string | RegExp, selector = "body"): Promise<void> {
    const script = "return document.querySelector(arguments[0])?.innerText ?? ''";
    await expect.poll(() => this.driver.executeScript(script, selector)).toMatch(text);
  }

  /** Clicks each button by its name, at a person's pace: the app ignores a tap on what is new. */
  async tap(...names: string[]): Promise<void> {
    for (const name of names) {
      const isNamed = `(@aria-label="${name}" or normalize-space()="${name}")`;
      const button = By.xpath(
        `//button[${isNamed} and not(@aria-pressed="true") and not(@disabled)]`,
      );
      await expect(async () => {
        await this.driver.findElement(button);
        await this.driver.sleep(600);
        await this.driver.findElement(button).click();
      }).toPass({ timeout: 30_000 });
    }
  }

  async type(keys: string): Promise<void> {
    await this.driver.actions().sendKeys(keys).perform();
  }

  async fill(label: string, text: string): Promise<void> {
    await this.sees(label);
    const named = `//label[contains(., "${label}")]`;
    await this.driver
      .findElement(By.xpath(`${named}//input | //input[@id=${named}/@for]`))
      .sendKeys(text);
  }
}
