/** Where this copy of the app is. */

/** A copy on a disk has no address that anyone else could open. */
export const isOnDisk = location.protocol === "file:";

/** What goes before the `#` of a link for someone else. */
export const baseUrl = isOnDisk ? "fourfold.html" : location.origin + location.pathname;

/** Opens the screen in the address bar afresh. Unlike a reload, it needs no network. */
export const reopen = () => dispatchEvent(new HashChangeEvent("hashchange"));

/** Whether a Fourfold server is behind it, which rooms need. */
export const hasServer = document.querySelector("meta[name=fourfold-server]") !== null;
