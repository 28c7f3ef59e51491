import { effect } from '@preact/signals';
import { render } from 'preact';
import { DEFAULT_LOOK } from '../../render/scene.ts';
import { ROUTES } from '../protocol.ts';
import { App } from './app.tsx';
import { closeOnBack } from './back.ts';
import { copyFor } from './connection/kept-games.ts';
import { loadLanguage, openInLanguage } from './connection/language.ts';
import { connect } from './connection/server.ts';
import { applyLook } from './core/art.ts';
import { keepFocus } from './core/focus.ts';
import { guardSecondTaps } from './core/second-tap.ts';
import { account, connection, onChange, shownGame, whyClosed, words } from './core/state.ts';
import { recall, upgradeStorage } from './core/storage.ts';
import { followZoom } from './core/zoom.ts';
import { followOwedHelp } from './help/ask.tsx';
import { askForHintAgain } from './help/hint.tsx';
import { askForReview } from './help/review.tsx';
import { keepScreenAwake } from './install/stay-awake.ts';
import { takeNewReleases } from './install/take-over.ts';
import { listenToKeyboard } from './keyboard.ts';
import { playerOf } from './player/sessions.ts';
import { enterByActivity, enterByLink, isActivity, sessionAtHand } from './player/sign-in.ts';
import { showAnswer } from './puzzle/kind.tsx';
import { followRaces } from './race/races.ts';
import { showRace } from './race/sheet.tsx';
import { shareInDiscord } from './share/share.tsx';
import { showNewGames } from './sheets.tsx';

upgradeStorage();
const byLink = isActivity() ? null : enterByLink();
if (byLink) account.value = recall('account') ?? copyFor(playerOf(sessionAtHand()))?.account ?? null;
effect(() => applyLook(account.value ?? DEFAULT_LOOK));
const locale = account.value?.language ?? navigator.language;
const start = await (byLink ? openInLanguage(locale) : loadLanguage(locale));
effect(() => document.documentElement.setAttribute('lang', words.value.language));
render(<App />, document.body);

listenToKeyboard();
guardSecondTaps();
keepFocus();
followZoom();
keepScreenAwake();
if (!isActivity()) {
  closeOnBack();
  takeNewReleases();
  // Plain http has no workers.
  navigator.serviceWorker?.register(ROUTES.worker).catch(console.warn);
}
followRaces(showRace);
followOwedHelp({ hint: askForHintAgain, review: () => askForReview(), answer: showAnswer });
onChange(connection, (now) => now === 'up' && !shownGame.value && showNewGames());

const entry = await (byLink ?? enterByActivity(start?.clientId));
if (typeof entry === 'string') whyClosed.value = entry;
else {
  shareInDiscord.value = entry.shareInDiscord;
  connect(entry.session, entry.locale);
}
