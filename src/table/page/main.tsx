import { render } from 'preact';
import { DEFAULT_LOOK } from '../../render/scene.ts';
import { App } from './app.tsx';
import { loadLanguage } from './connection/http.ts';
import { connect } from './connection/server.ts';
import { applyLook } from './core/art.ts';
import { state, update, watch } from './core/state.ts';
import { upgradeStorage } from './core/storage.ts';
import { showAnswer } from './game/puzzles.ts';
import { followOwedHelp } from './help/ask.tsx';
import { hintAgain, review } from './help/hint.tsx';
import { listenToKeyboard } from './keyboard.ts';
import { enterByActivity, enterByLink, isActivity } from './player/sign-in.ts';
import { followRaces } from './race/races.ts';

upgradeStorage();
applyLook(state.account ?? DEFAULT_LOOK);
const byLink = isActivity() ? null : enterByLink();
const start = await loadLanguage(state.account?.language ?? navigator.language);

watch((before) => {
  if (state.account !== before.account) applyLook(state.account ?? DEFAULT_LOOK);
  if (state.words !== before.words) document.documentElement.lang = state.words.language;
  render(<App {...state} />, document.body);
});
document.documentElement.lang = state.words.language;
update({});
listenToKeyboard();
followRaces();
followOwedHelp({ hint: hintAgain, review: () => review(), answer: showAnswer });

const entry = await (byLink ?? enterByActivity(start?.clientId));
if (typeof entry === 'string') update({ shut: entry });
else {
  update({ shareInDiscord: entry.shareInDiscord });
  connect(entry);
}
