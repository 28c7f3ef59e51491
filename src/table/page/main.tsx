import { render } from 'preact';
import { DEFAULT_LOOK } from '../../render/scene.ts';
import { applyLook } from './art.ts';
import { followOwedHelp } from './game/owed-help.ts';
import { showAnswer } from './game/puzzles.ts';
import { followRaces } from './game/races.ts';
import { hintAgain, review } from './game/requests.ts';
import { listenToKeyboard } from './keyboard.ts';
import { loadLanguage } from './link/http.ts';
import { connect } from './link/server.ts';
import { enterByActivity, enterByLink, isActivity } from './link/sign-in.ts';
import { state, update, watch } from './state.ts';
import { upgradeStorage } from './storage.ts';
import { App } from './ui/app.tsx';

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
