/** The command line, which the app must agree with. */

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "@playwright/test";

const root = new URL("../..", import.meta.url).pathname;

export const built = (name: string) =>
  resolve(
    root,
    process.env.CARGO_TARGET_DIR ?? "target",
    process.env.FOURFOLD_PROFILE ?? "debug",
    name,
  );

/** A folder of this test's own, which is also where the command keeps its history. */
export function home(): string {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  return folder;
}

export function fourfold(args: string | string[], input = ""): string {
  return execFileSync(built("fourfold"), typeof args === "string" ? args.split(" ") : args, {
    input,
    encoding: "utf8",
    stdio: "pipe",
    cwd: home(),
    env: { ...process.env, FOURFOLD_HOME: home(), LANGUAGE: "en" },
  });
}

export const jsonLines = (text: string) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
