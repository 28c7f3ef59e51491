import type { TableRequest } from '../../server/features.ts';
import { fetchAnswer } from '../connection/server.ts';
import { Button, nameOrSomeone } from '../core/controls.tsx';
import { hasSound, sounds } from '../core/sound.ts';
import { account, say, settingsOnOffer, tell } from '../core/state.ts';
import { keep } from '../core/storage.ts';
import { isActivity } from './sign-in.ts';
import { signOut } from './sign-out.ts';

interface SwitchProps {
  label: string;
  note?: string;
  isOn: boolean;
  set(isOn: boolean): unknown;
}

function Switch({ label, note, isOn, set }: SwitchProps) {
  return (
    <label class="setting">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => set(currentTarget.checked)} />
    </label>
  );
}

/** A look shows at once, and goes back if the server does not take it. */
async function changeSettings(change: Omit<TableRequest<'settings'>, 'do'>): Promise<void> {
  const before = account.value;
  const { language, ...looks } = change;
  if (before) account.value = { ...before, ...looks, languageSetting: language ?? before.languageSetting };
  if (!(await fetchAnswer({ do: 'settings', ...change }))) account.value = before;
}

function setSound(isOn: boolean): void {
  keep('sound', isOn);
  hasSound.value = isOn;
  sounds.home(5, 0);
}

export function Settings() {
  const { switches, languages } = settingsOnOffer.value;
  return (
    <>
      <h3>{say('table.settings.title')}</h3>
      <Switch label={say('table.settings.sound')} isOn={hasSound.value} set={setSound} />
      {switches.map(({ name, label, note }) => (
        <Switch
          key={name}
          label={tell(label)}
          note={note && tell(note)}
          isOn={account.value?.[name] ?? false}
          set={(isOn) => changeSettings({ [name]: isOn })}
        />
      ))}
      <label class="setting">
        {say('table.settings.language')}
        <select
          value={account.value?.languageSetting}
          onChange={({ currentTarget }) => changeSettings({ language: currentTarget.value })}
        >
          <option value="auto">{say('table.settings.autoLanguage')}</option>
          {languages.map(({ code, name }) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <div class="setting account">
        <p>{say('table.playingAs', { name: nameOrSomeone(account.value) })}</p>
        {!isActivity() && <Button press={signOut}>{say('table.button.signOut')}</Button>}
      </div>
    </>
  );
}
