import { signal } from '@preact/signals';
import { useRef, useState } from 'preact/hooks';
import { phrase } from '../../../rules/phrase.ts';
import type { AnswerTo } from '../../server/features.ts';
import { ask } from '../connection/server.ts';
import { Button } from '../core/controls.tsx';
import { closeSheet, openSheet } from '../core/sheet.tsx';
import { say, shownGame } from '../core/state.ts';
import { judged } from '../game/game.ts';
import type { Entry } from '../player/activity.ts';

export const shareInDiscord = signal<Entry['shareInDiscord']>(undefined);

/** The text is shown as well, since a frame inside Discord may be denied the clipboard. */
function Shared({ text, posted }: AnswerTo<'share'>) {
  const [isCopied, setCopied] = useState(false);
  const shown = useRef<HTMLQuoteElement>(null);
  const send = shareInDiscord.value;
  const copy = async () => {
    if (shown.current) getSelection()?.selectAllChildren(shown.current);
    await navigator.clipboard?.writeText(text).then(() => setCopied(true), console.warn);
  };
  return (
    <>
      {posted && <p>{say('table.share.posted')}</p>}
      {!posted && !send && <p>{say('table.share.howToPost')}</p>}
      <blockquote ref={shown}>{text}</blockquote>
      {send && (
        <Button isMain press={() => send(text).then(closeSheet, copy)}>
          {say('table.share.inDiscord')}
        </Button>
      )}
      <Button isMain={!send} press={copy}>
        {say(isCopied ? 'table.share.copied' : 'table.button.copy')}
      </Button>
    </>
  );
}

async function share(): Promise<void> {
  const answer = await ask((game) => ({ do: 'share', game }));
  if (answer) openSheet(phrase('button.share'), () => <Shared {...answer} />);
}

export function ShareButton() {
  const saved = shownGame.value && judged(shownGame.value);
  return saved?.actions.share.isReady ? <Button press={share}>{say('button.share')}</Button> : null;
}
