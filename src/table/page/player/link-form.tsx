import { useState } from 'preact/hooks';
import type { Phrase } from '../../../rules/result.ts';
import { say, tell } from '../core/state.ts';
import { readPastedLink } from './pasted-link.ts';

/** An app on an iPhone's home screen shares no storage with Safari, and a link that is tapped opens Safari. */
export function LinkForm() {
  const [text, setText] = useState('');
  const [why, setWhy] = useState<Phrase | null>(null);
  const enter = (event: Event) => {
    event.preventDefault();
    const read = readPastedLink(text, location);
    if ('why' in read) setWhy(read.why);
    // From here on it is a link like any other.
    else location.replace(`#${read.token}`);
  };
  return (
    <form class="link-form" onSubmit={enter}>
      <label for="link">{say('table.paste.label')}</label>
      <div class="choices">
        <input
          id="link"
          inputMode="url"
          enterKeyHint="go"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={why !== null}
          aria-describedby="link-problem"
          value={text}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setWhy(null);
          }}
        />
        <button type="submit" class="button main">
          {say('button.openTable')}
        </button>
      </div>
      <p id="link-problem" role="alert">
        {why && tell(why)}
      </p>
    </form>
  );
}
