/** Each file of `dist/`, alone in an empty folder outside the checkout. */

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";
import { expectAppLicences, useFromDisk } from "../tests/disk";
import { Player, serve } from "../tests/harness";

const dist = fileURLToPath(new URL("../../dist", import.meta.url));
const python = process.env.PYTHON ?? "python3";

class Folder {
  readonly path = mkdtempSync(join(tmpdir(), "fourfold-"));
  readonly options = {
    cwd: this.path,
    env: { ...process.env, HOME: this.path, XDG_DATA_HOME: join(this.path, "data") },
  };

  /** Copies in the file of `dist/` whose name ends so. */
  take(ending: string): string {
    const name = readdirSync(dist).find((name) => name.endsWith(ending)) ?? ending;
    copyFileSync(join(dist, name), join(this.path, name));
    return join(this.path, name);
  }

  run(program: string, args: string[], input = ""): string {
    return execFileSync(program, args, { ...this.options, input, encoding: "utf8" });
  }
}

const test = base.extend<{ folder: Folder }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find fixtures
  folder: async ({}, use) => {
    const folder = new Folder();
    await use(folder);
    rmSync(folder.path, { recursive: true });
  },
});

async function winAt(page: Page, site: string): Promise<void> {
  const player = new Player(page, site);
  await player.open("bulls?secret=5831");
  await player.guess("5831");
  await expect(page.getByRole("table", { name: "Review" })).toContainText("5831");
}

test("fourfold.html", async ({ page, folder }) => {
  await useFromDisk(page, pathToFileURL(folder.take(".html")).href);
});

test("the command", ({ folder }) => {
  const command = folder.take("fourfold");
  expect(folder.run(command, ["24", "--numbers", "4,6"], "4*6\n")).toContain("Correct");
  folder.run(command, ["24", "worksheet", "--output", "sheet.pdf"]);
  expect(readFileSync(join(folder.path, "sheet.pdf"), "latin1")).toMatch(/^%PDF/);
});

test("the server, with no arguments", async ({ page, folder }) => {
  const server = spawn(folder.take("fourfold-server"), [], {
    ...folder.options,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const greeting = `${await once(server.stdout, "data")}`;
    expect(greeting).toContain("Open that address in a browser");
    expect(existsSync(join(greeting.match(/kept in (.*)/)?.[1] ?? "", "rooms.db"))).toBe(true);
    await winAt(page, `${greeting.match(/http:\S+/)?.[0]}/`);
  } finally {
    if (server.kill()) await once(server, "exit");
  }
});

test("the site", async ({ page, folder }) => {
  folder.run(python, ["-m", "zipfile", "--extract", folder.take(".zip"), "site"]);
  expectAppLicences(readFileSync(join(folder.path, "site/licenses.txt"), "utf8"));
  const { url, close } = await serve(join(folder.path, "site"));
  await winAt(page, url).finally(close);
});

test("the wheel", ({ folder }) => {
  folder.run(python, ["-m", "venv", "env"]);
  folder.run("env/bin/pip", ["install", "--no-index", folder.take(".whl")]);
  const script = `import fourfold, importlib.metadata as m
print(fourfold.solve([3, 3, 8, 8]), fourfold.Env("hilo").reset(1)[0])
print(m.distribution("fourfold").read_text("licenses/LICENSE-NOTICES"))`;
  expect(folder.run("env/bin/python", ["-c", script])).toMatch(/^8\/\(3-8\/3\) I am.*pyo3 v/s);
});

test("the programs and the wheel ask for no glibc after 2.17", ({ folder }) => {
  test.skip(process.platform !== "linux");
  const wheel = folder.take(".whl");
  expect(wheel).toContain("manylinux_2_17");
  folder.run(python, ["-m", "zipfile", "--extract", wheel, "wheel"]);
  const module = join(folder.path, "wheel/fourfold/_native.abi3.so");
  for (const file of [folder.take("fourfold"), folder.take("fourfold-server"), module]) {
    const versions = folder.run("readelf", ["--version-info", file]).matchAll(/GLIBC_2\.(\d+)/g);
    const minors = [...versions].map(([, minor]) => Number(minor));
    expect(minors).not.toEqual([]);
    expect(Math.max(...minors), file).toBeLessThanOrEqual(17);
  }
});

test("the readme that PyPI shows has no link to a file, and its example runs", ({ folder }) => {
  folder.run(python, ["-m", "venv", "env"]);
  folder.run("env/bin/pip", ["install", "--no-index", folder.take(".whl")]);
  const script = "import importlib.metadata as m; print(m.metadata('fourfold').get_payload())";
  const readme = folder.run("env/bin/python", ["-c", script]);
  expect(readme).not.toMatch(/\]\((?!https:)/);
  folder.run("env/bin/python", ["-c", readme.match(/```python\n(.*?)```/s)?.[1] ?? "exit(1)"]);
});

test("the programs' licences", () => {
  const text = readFileSync(join(dist, "LICENSES.txt"), "utf8");
  expectAppLicences(text);
  for (const part of ["clap v", "tokio v", "Microsoft Corporation"]) expect(text).toContain(part);
});
