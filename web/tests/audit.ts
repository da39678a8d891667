import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Player } from "./harness";

/** No axe violations, targets of 44 px, and boards that fit. */
export async function audit(player: Player): Promise<void> {
  const { page } = player;
  await player.idle();
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect
    .soft(
      violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]),
      page.url(),
    )
    .toEqual([]);
  const faults = await page.evaluate(() => {
    const targets = [
      ...document.querySelectorAll<HTMLElement>("a, button, input, select, summary"),
    ];
    const small = targets.filter((target) => {
      const { width, height } = target.getBoundingClientRect();
      // A whole class fits a large screen only at the least size that WCAG allows.
      const least = innerWidth >= 1200 && target.matches(".marks td button") ? 24 : 44;
      const spills = target.matches(".button, nav a") && target.scrollWidth > width + 1;
      return target.checkVisibility() && (spills || Math.min(width, height) < least);
    });
    const { scrollWidth, scrollHeight } = document.documentElement;
    const mustFit = `.play:not(:has(.room-end, .names))${innerWidth > 1000 ? ", .projector" : ""}`;
    return {
      small: small.map((target) => target.outerHTML),
      tooWide: scrollWidth > innerWidth,
      tooTall: document.querySelector(mustFit) !== null && scrollHeight > innerHeight,
    };
  });
  expect.soft(faults, page.url()).toEqual({ small: [], tooWide: false, tooTall: false });
}
