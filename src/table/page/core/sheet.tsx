import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Phrase } from '../../../rules/result.ts';
import { Icon } from './icons.tsx';
import { awaited, picked, problem, say, startAfresh, tell } from './state.ts';

interface SheetProps {
  readonly title: Phrase;
  body(): ComponentChildren;
}

export const sheet = signal<SheetProps | null>(null);

export function openSheet(title: Phrase, body: SheetProps['body']): void {
  sheet.value = { title, body };
  problem.value = null;
  picked.value = null;
}

export function closeSheet(): void {
  sheet.value = null;
  problem.value = null;
}

/** For an answer that is to be seen on the board. */
export function showOnBoard(change?: () => void): void {
  sheet.value = null;
  startAfresh(change);
}

export function Sheet({ title, body }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    // Closing it, and not only removing it, gives the focus back.
    return () => shown?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      aria-labelledby="sheet-title"
      aria-busy={awaited.value !== null}
      onCancel={closeSheet}
      onClick={({ target, detail }) => target === dialog.current && detail === 1 && closeSheet()}
    >
      <div class="sheet">
        <div class="sheet-top">
          <h2 id="sheet-title">{tell(title)}</h2>
          <button type="button" class="tool" aria-label={say('table.button.close')} onClick={closeSheet}>
            <Icon name={awaited.value ? 'saving' : 'close'} />
          </button>
          <p class="problem" role="alert">
            {problem.value && tell(problem.value)}
          </p>
        </div>
        {body()}
      </div>
    </dialog>
  );
}
