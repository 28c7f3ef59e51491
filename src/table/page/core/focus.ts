import { onRedraw } from './redraw.ts';

/** Where a lost focus goes: the first that takes it. None is a button, which a second Enter would press. */
const FALLBACKS = ['#sheet-title', '.chart input', '.countdown', '.result', '.verdict', '.note', 'main'];

let lastFocused: HTMLElement | null = null;
/** The fallback that was given the focus. It makes way for a better one, as when a review arrives. */
let standIn: Element | null = null;

function isUsable(element: Element): boolean {
  const isShown = element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible';
  return isShown && !element.closest('[inert], :disabled');
}

function takesFocus(element: HTMLElement | null): boolean {
  if (element && element.tabIndex < 0) element.tabIndex = -1;
  element?.focus({ preventScroll: true });
  return document.activeElement === element;
}

function restoreFocus(): void {
  // An Activity must not take the focus from Discord's message box.
  if (!lastFocused || !document.hasFocus()) return;
  if (document.activeElement !== standIn && isUsable(lastFocused)) return;
  FALLBACKS.some((selector) => takesFocus(document.querySelector(selector)));
  standIn = document.activeElement;
}

/** Keeps a keyboard's or screen reader's place when the focused element is removed, hidden or disabled. */
export function keepFocus(): void {
  addEventListener('focusin', ({ target }) => {
    lastFocused = target instanceof HTMLElement ? target : null;
  });
  // The places fade out after a win.
  addEventListener('transitionend', restoreFocus);
  onRedraw((changes) => {
    // An element that is taken out and put back loses the focus too.
    const isPutBack = changes.some(({ removedNodes }) => [...removedNodes].some((node) => node.contains(lastFocused)));
    if (isPutBack && document.hasFocus()) lastFocused?.focus({ preventScroll: true });
    restoreFocus();
  });
}
