/** Storage that is full, blocked or at risk: nothing is lost in silence, and no notice is untrue. */

import type { Page } from "@playwright/test";
import { fourfold } from "./cli";
import { expect, type Player, test } from "./harness";
import { holdDatabase } from "./hold";

const DAILY = "bulls?daily=2027-01-01";

const wins = (count: number) =>
  Array.from({ length: count }, (_, at) => {
    const game = { v: 1, game: "hilo", ended_ms: at, duration_ms: 1, won: true, hints: 0 };
    return `${JSON.stringify(game)}\n`;
  }).join("");

const fillLocalStorage = (page: Page) =>
  page.evaluate(() => {
    for (let size = 1 << 20, count = 0; size > 0; ) {
      try {
        localStorage.setItem(`${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });

/** From the next load on, the database will not open while this is on. */
async function jamDatabase({ page }: Player, how: "throws" | "hangs") {
  await page.addInitScript((how) => {
    if (!isSecureContext || !sessionStorage.getItem("jam")) return;
    IDBFactory.prototype.open = () => {
      if (how === "throws") throw new DOMException("lost", "UnknownError");
      return Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } });
    };
  }, how);
  return (on: boolean) => page.evaluate((on) => sessionStorage.setItem("jam", on ? "1" : ""), on);
}

test("with localStorage full, a win outlasts a reload, and needs no notice", async ({
  player,
  page,
}) => {
  await player.open(DAILY);
  await player.guess("1234");
  await fillLocalStorage(page);
  await player.guess("5371");
  // With no copy in localStorage, a write is safe only once the database has it.
  await (await holdDatabase(player)).started();
  await player.reload();
  await expect(player.verdict).toContainText("Cracked!2 guesses");
  await expect(player.notice).toHaveCount(0);
  expect(await player.records()).toMatchObject([{ won: true }]);
});

test("a tab that has missed a win cannot replace it", async ({ player, page }) => {
  await page.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
  });
  await player.open(DAILY);
  await player.guess("1234");
  const other = await player.newTab();
  await other.open(DAILY);
  await other.guess("5371");
  await other.idle();
  await player.guess("5678");
  await player.stop();
  await expect(player.verdict).toContainText("Cracked!2 guesses");
  await player.reload();
  await expect(player.verdict).toContainText("Cracked!2 guesses");
  expect(await player.records()).toMatchObject([{ won: true }]);
});

for (const how of ["throws", "hangs"] as const) {
  test(`when opening the database ${how}, it says so, and no game counts twice`, async ({
    player,
    page,
  }) => {
    const jam = await jamDatabase(player, how);
    await player.open("stats");
    await player.import(wins(12));
    await expect(page.getByText("Imported 12 games.")).toBeVisible();
    await jam(true);
    await player.reload();
    await expect(player.notice).toContainText("earlier games cannot be read just now");
    await expect(page.getByText("Nothing yet")).toHaveCount(0);
    await player.go("hilo?secret=5");
    await expect(player.button("Erase")).toBeVisible();
    await player.guess("5");
    expect(await player.records()).toHaveLength(1);
    await expect(page.getByText("so an export leaves them out")).toBeVisible();
    await expect(page.getByText("Saved history-partial.jsonl")).toBeVisible();
    await player.import(wins(12).replaceAll(",", ", "));
    await expect(page.getByText("Imported 12 games.")).toBeVisible();

    await jam(false);
    await player.reload();
    await expect(player.notice).toHaveCount(0);
    expect(await player.records()).toHaveLength(13);
    await expect(page.getByRole("region", { name: "Higher or lower" })).toContainText("Played13");
  });
}

const FAILURES = {
  blocked: () => {
    const refuse = () => {
      throw new DOMException("refused", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(window, name, { get: refuse });
  },
  full: () => {
    const refuse = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
    Storage.prototype.setItem = refuse;
    IDBObjectStore.prototype.put = refuse;
    IDBObjectStore.prototype.add = refuse;
  },
};

for (const [failure, script] of Object.entries(FAILURES)) {
  test(`${failure} storage costs one true notice, and refuses an import`, async ({
    player,
    page,
  }) => {
    await page.addInitScript(script);
    await player.open(DAILY);
    await expect(player.notice).toContainText(`Storage is ${failure}, so a reload`);
    await expect(player.button("Give up")).toBeInViewport({ ratio: 1 });
    await player.button("Dismiss").tap();
    await player.guess("1234", "5371");
    await expect(player.verdict).toContainText("Cracked!");
    await expect(player.notice).toHaveCount(0);
    expect(await player.records()).toMatchObject([{ won: true }]);
    await player.import(wins(1));
    await expect(page.getByText(/Nothing was imported.*a reload would lose/)).toBeVisible();
    expect(await player.records()).toHaveLength(1);
  });
}

test("tabs share what full storage cannot keep, and the first finish stands", async ({
  player,
  context,
}) => {
  await context.addInitScript(() => {
    for (const name of ["put", "add"] as const) {
      const real = IDBObjectStore.prototype[name];
      IDBObjectStore.prototype[name] = function (...args) {
        if ("hasRoom" in window) return real.apply(this, args);
        throw new DOMException("no room", "QuotaExceededError");
      };
    }
    Storage.prototype.setItem = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  });
  const before = await player.newTab();
  await before.open("stats");
  await player.open(DAILY);
  await player.guess("1234", "5371");
  await expect(before.page.getByRole("region", { name: "Bulls and Cows" })).toContainText("Won1");
  await expect(before.notice).toContainText("Storage is full");
  expect(await before.records()).toMatchObject([{ won: true }]);
  await player.page.close();

  const after = await before.newTab();
  await after.open(DAILY);
  await expect(after.verdict).toContainText("Cracked!2 guesses");
  await expect(after.notice).toContainText("Storage is full");
  // Once there is room, whichever tab writes next saves it all.
  await after.page.evaluate(() => Object.assign(window, { hasRoom: true }));
  await after.go("hilo");
  await expect(before.notice).toHaveCount(0);
  await before.reload();
  expect(await before.records()).toMatchObject([{ won: true }]);
});

test("an export says that it is partial while a tab with unsaved games does not answer", async ({
  player,
  page,
}) => {
  await page.addInitScript(FAILURES.full);
  await page.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
  });
  await player.open(DAILY);
  await player.guess("5371");
  await expect(player.notice).toContainText("Storage is full");
  const other = await player.newTab();
  await other.open("stats");
  await expect(other.page.getByText("so an export leaves them out")).toBeVisible();
});

test("a daily in an imported history is shown as played, and reopens", async ({ player, page }) => {
  await page.clock.install({ time: new Date("2027-01-01T12:00") });
  await player.open("stats");
  await player.import(fourfold("bulls daily --date 2027-01-01 --json", "1234\n5371\n"));
  await expect(page.getByText("Imported 1 game.")).toBeVisible();
  await player.go("");
  await page.getByRole("link", { name: "Daily Bulls and Cows Played" }).tap();
  await expect(player.verdict).toContainText("Cracked!2 guesses");
  await player.open("bulls?daily");
  await expect(player.verdict).toContainText("Cracked!2 guesses");
  expect(await player.records()).toHaveLength(1);
});

test.describe("in Safari", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1" });

  test("a finished game asks for lasting storage, and Home offers the export", async ({
    player,
    page,
  }) => {
    await page.addInitScript(() => {
      if (!isSecureContext) return;
      navigator.storage.persist = async () => {
        document.documentElement.dataset.asked = "yes";
        return false;
      };
    });
    await player.open("hilo?secret=5");
    await player.guess("5");
    await expect(page.locator("html")).toHaveAttribute("data-asked", "yes");
    await player.go("");
    await expect(page.getByText("after seven days without a visit")).toBeVisible();
    expect((await player.download("Export")).toString()).toContain('"game":"hilo"');
  });

  test("an installed copy says why it is empty", async ({ player, page }) => {
    await page.addInitScript(() => {
      const real = matchMedia;
      window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);
    });
    await player.open("");
    await expect(page.getByText("An installed copy starts empty")).toBeVisible();
  });
});

test("a game begun while the database will not open replaces none", async ({ player }) => {
  const jam = await jamDatabase(player, "throws");
  for (const [address, guesses] of [
    [DAILY, ["1234", "5371"]],
    ["bulls", ["0123", "0456"]],
  ] as const) {
    await player.open(address);
    await player.guess(...guesses);
    await player.open("solver");
  }
  await jam(true);
  for (const address of [DAILY, "bulls"]) {
    await player.open(address);
    await player.guess("0987");
  }
  await jam(false);
  await player.open(DAILY);
  await expect(player.verdict).toContainText("Cracked!2 guesses");
  await player.open("bulls");
  await expect(player.guesses).toHaveCount(2);
});
