import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Key } from '../../../rules/phrase.ts';
import { Standings } from '../daily/standings.tsx';
import { hint, review } from '../help/hint.tsx';
import { NewGame } from '../practice/kind.tsx';
import { RaceSheet } from '../race/sheet.tsx';
import { Help, More } from '../sheets.tsx';
import { Button } from './controls.tsx';
import { Icon } from './icons.tsx';
import { type Dialog, type State, update } from './state.ts';

const TITLES = {
  new: 'button.newGame',
  more: 'button.more',
  help: 'table.help.title',
  standings: 'button.standings',
  race: 'title.race',
  consent: 'table.consent.title',
  share: 'button.share',
} as const satisfies Record<Dialog['name'], Key>;

function close(): void {
  update({ dialog: null, problem: null });
}

function Sheet({ words, problem, awaited, title, children }: State & { title: string; children: ComponentChildren }) {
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
      aria-busy={awaited !== null}
      onCancel={close}
      onClick={({ target, detail }) => target === dialog.current && detail === 1 && close()}
    >
      <div class="sheet">
        <div class="sheet-top">
          <h2 id="sheet-title">{title}</h2>
          <button type="button" class="tool" aria-label={words.say('table.button.close')} onClick={close}>
            <Icon name={awaited ? 'saving' : 'close'} />
          </button>
          <p class="problem" role="alert">
            {problem && words.tell(problem)}
          </p>
        </div>
        {children}
      </div>
    </dialog>
  );
}

function Consent({ words, warning, to }: State & Extract<Dialog, { name: 'consent' }>) {
  const agree = () => {
    close();
    void { hint, review }[to](true);
  };
  return (
    <>
      <p>{words.tell(warning)}</p>
      <div class="choices">
        <Button press={close}>{words.say('button.cancel')}</Button>
        <Button isMain press={agree}>
          {words.say(to === 'hint' ? 'button.useHint' : 'button.review')}
        </Button>
      </div>
    </>
  );
}

/** The text is shown as well, since a frame inside Discord may be denied the clipboard. */
function Share({ words, text, posted, shareInDiscord }: State & Extract<Dialog, { name: 'share' }>) {
  const [isCopied, setCopied] = useState(false);
  const shown = useRef<HTMLQuoteElement>(null);
  const copy = async () => {
    if (shown.current) getSelection()?.selectAllChildren(shown.current);
    await navigator.clipboard?.writeText(text).then(() => setCopied(true), console.warn);
  };
  return (
    <>
      {posted && <p>{words.say('table.share.posted')}</p>}
      <blockquote ref={shown}>{text}</blockquote>
      {shareInDiscord && (
        <Button isMain press={() => shareInDiscord(text).then(close, copy)}>
          {words.say('table.share.inDiscord')}
        </Button>
      )}
      <Button isMain={!shareInDiscord} press={copy}>
        {words.say(isCopied ? 'table.share.copied' : 'table.button.copy')}
      </Button>
    </>
  );
}

export function Dialogs(state: State) {
  const { dialog, words } = state;
  if (!dialog) return null;
  return (
    <Sheet {...state} title={words.say(TITLES[dialog.name])} key={dialog.name}>
      {dialog.name === 'new' && <NewGame {...state} />}
      {dialog.name === 'more' && <More {...state} />}
      {dialog.name === 'help' && <Help {...state} />}
      {dialog.name === 'standings' && <Standings {...state} />}
      {dialog.name === 'race' && <RaceSheet {...state} id={dialog.id} />}
      {dialog.name === 'consent' && <Consent {...state} {...dialog} />}
      {dialog.name === 'share' && <Share {...state} {...dialog} />}
    </Sheet>
  );
}
