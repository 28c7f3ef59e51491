// A button keeps the focus after a click. Someone who has since played by key does not mean it by Enter or Space.
import { sheet } from './core/sheet.tsx';

/** What had the focus at the last key of the game's. */
let stale: Element | null = null;
/** The focus was last moved by a mouse or finger, so the player may not know where it is. */
let cameByPointer = false;

export function isFocusStale(): boolean {
  return stale === document.activeElement;
}

/** Someone who chose the focus has it back as soon as they stop typing, as by Enter or Escape. */
export function notePlayByKey(focused: Element | null, isTyping: boolean): void {
  stale = isTyping || cameByPointer ? focused : null;
}

export function followFocus(): void {
  const moved = (byPointer: boolean) => {
    stale = null;
    cameByPointer = byPointer;
  };
  addEventListener('pointerdown', () => moved(true));
  addEventListener('keydown', ({ key }) => key === 'Tab' && moved(false));
  // A screen reader moves it with neither.
  addEventListener('focusin', ({ relatedTarget }) => stale && relatedTarget === stale && !sheet.value && moved(false));
}
