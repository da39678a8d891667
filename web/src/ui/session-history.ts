/** The tab's history. An open sheet has an entry of its own there, so that Back closes it. */

/** The sheet whose entry is the current one. */
let sheet: { href: string; close: () => void } | undefined;
/** Settles once the last sheet's entry has gone, since the browser goes back in its own time. */
let popped: Promise<unknown> = Promise.resolve();

/** Whether the screen is the one that the page was loaded or reloaded with. */
export let isFirstScreen = true;
addEventListener("hashchange", () => {
  isFirstScreen = false;
});

/** Keeps values with the current entry, for when Back or a reload returns to it. */
export const remember = (values: object) =>
  history.replaceState({ ...history.state, ...values }, "");

function goBack(): void {
  popped = new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
  history.back();
}

export function closeSheetsOnBack(): void {
  const follow = () => {
    sheet?.close();
    sheet = undefined;
    // A reload, or Forward, has come to the entry of a sheet that is no longer open.
    if (history.state?.sheet) goBack();
  };
  addEventListener("popstate", follow);
  follow();
}

/** Adds an entry for a sheet that has opened, unless it has closed again by then. */
export async function pushSheet(dialog: HTMLDialogElement, close: () => void): Promise<void> {
  await popped;
  if (!dialog.open || !dialog.isConnected) return;
  history.pushState({ ...history.state, sheet: true }, "");
  sheet = { href: location.href, close };
}

/** Closes any sheet, and takes its entry away. */
export function popSheet(): Promise<unknown> {
  if (sheet?.href === location.href) goBack();
  sheet?.close();
  sheet = undefined;
  return popped;
}

/** Goes to an address. From a sheet, the new screen takes the place of the sheet's entry. */
export function navigate(address: string): void {
  if (!sheet) location.assign(address);
  else if (new URL(address, location.href).href === location.href) void popSheet();
  else location.replace(address);
}

/** Whether a click on a link is to follow it here, and not in another tab or window. */
export const isPlainClick = (event: MouseEvent) =>
  !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
