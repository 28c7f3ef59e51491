/** Calls `listener` when something on the page has come, gone or been reworded, before any input can reach it. */
export function onRedraw(listener: MutationCallback): void {
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ['inert', 'disabled'] };
  new MutationObserver(listener).observe(document.body, changes);
}
