import { starLimits } from '../../rules/par.ts';
import { Button } from './core/controls.tsx';
import { sounds } from './core/sound.ts';
import { openDialog, type State, update } from './core/state.ts';
import { changeSettings, review, setSound, signOut } from './help/hint.tsx';
import { isActivity } from './player/sign-in.ts';
import { raceInView, showRace } from './race/races.ts';
import { PracticeButton } from './race/sheet.tsx';

function Switch({ label, isOn, set }: { label: string; isOn: boolean; set(isOn: boolean): unknown }) {
  return (
    <label class="setting">
      {label}
      <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => set(currentTarget.checked)} />
    </label>
  );
}

export function More(state: State) {
  const { words, account, languages, switches, hasSound, game } = state;
  const startReview = () => {
    update({ dialog: null });
    void review();
  };
  const trySound = (isOn: boolean) => {
    setSound(isOn);
    if (isOn) sounds.home(5, 0);
  };
  return (
    <>
      <div class="choices">
        <Button press={() => showRace(raceInView(state))}>{words.say('title.race')}</Button>
        <Button press={() => openDialog('standings')}>{words.say('button.standings')}</Button>
        {game?.saved.puzzle && <PracticeButton {...state} />}
        {game && game.cursor > 0 && !game.saved.puzzle && (
          <Button press={startReview}>{words.say('button.review')}</Button>
        )}
        <Button press={() => openDialog('help')}>{words.say('table.help.title')}</Button>
      </div>
      <h3>{words.say('table.settings.title')}</h3>
      <Switch label={words.say('table.settings.sound')} isOn={hasSound} set={trySound} />
      {switches.map(({ name, label }) => (
        <Switch
          key={name}
          label={words.tell(label)}
          isOn={account?.[name] ?? false}
          set={(isOn) => changeSettings({ [name]: isOn })}
        />
      ))}
      <label class="setting">
        {words.say('table.settings.language')}
        <select
          value={account?.languageSetting}
          onChange={({ currentTarget }) => changeSettings({ language: currentTarget.value })}
        >
          <option value="auto">{words.say('table.settings.autoLanguage')}</option>
          {languages.map(({ code, name }) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <div class="setting account">
        <p>{words.say('table.playingAs', { name: account?.name ?? words.say('table.someone') })}</p>
        {!isActivity() && <Button press={signOut}>{words.say('table.button.signOut')}</Button>}
      </div>
    </>
  );
}

const KEYS = [
  ['3a 72 5h', 'table.keys.move'],
  ['33', 'table.keys.tap'],
  ['26v3', 'table.keys.count'],
  ['U', 'button.undo'],
  ['R', 'button.redo'],
  ['?', 'table.keys.hint'],
  ['N', 'button.newGame'],
] as const;

export function Help({ words, game }: State) {
  const par = game?.saved.par;
  return (
    <>
      <p>{words.say('table.help.goal', { variant: game?.saved.start.ruleset.variant ?? 'freecell' })}</p>
      <p>{words.say('table.help.runs')}</p>
      <p>{words.say('table.help.touch')}</p>
      {par ? <p>{words.say('table.help.stars', { par, ...starLimits(par) })}</p> : null}
      <h3>{words.say('table.keys.title')}</h3>
      <dl class="keys">
        {KEYS.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{words.say(meaning)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
