import { showActivity, showFrame } from './activity.ts';
import { CommandBox } from './command-box.ts';
import { byId, el } from './dom.ts';
import { openForm } from './form.ts';
import { openMembers } from './members.ts';
import { type MessageContext, showMessages } from './message.ts';
import type { Screen } from './protocol.ts';
import { perform, viewer, viewerQuery, watch } from './server.ts';

const players = byId('player', HTMLSelectElement);
const languages = byId('language', HTMLSelectElement);
const box = new CommandBox((form) => openForm(form, context));
let context: MessageContext = { botName: '', names: {}, type: (line) => box.type(line) };
let stopWatching = () => {};

function showSeat(screen: Screen): void {
  const { player, place } = viewer();
  if (!screen.places[place]) location.hash = viewerQuery({ place: 0 });
  const titles = screen.places.map(({ name, inServer }) => `${inServer ? '#' : '@'} ${name}`);
  byId('places', HTMLElement).replaceChildren(
    ...titles.map((title, index) =>
      el('a', { href: `#${viewerQuery({ place: index })}`, ariaCurrent: String(index === place) }, title),
    ),
  );
  players.replaceChildren(
    ...screen.players.map(({ name, manager }, index) =>
      el('option', { selected: index === player }, manager ? `${name} (admin)` : name),
    ),
  );
  languages.replaceChildren(
    ...screen.locales.map((value) => {
      const name = new Intl.DisplayNames(value, { type: 'language' }).of(value) ?? value;
      return el('option', { value, selected: value === screen.locale }, name);
    }),
  );
  byId('place', HTMLElement).textContent = titles[place];
  document.title = `${titles[place]} · ${screen.botName} playground`;
}

function takeSeat(): void {
  let seated = false;
  stopWatching();
  box.clear();
  // What is on screen may be private to the last player.
  void showMessages([], context);
  showFrame();
  stopWatching = watch((screen) => {
    byId('offline', HTMLElement).hidden = screen !== undefined;
    // A restarted playground has forgotten the player's language.
    seated &&= screen !== undefined;
    if (!screen) return;
    context = { ...context, botName: screen.botName, names: screen.names, locale: screen.locale };
    if (!seated || screen.places.length !== byId('places', HTMLElement).childElementCount) showSeat(screen);
    seated = true;
    showActivity(screen);
    void showMessages(screen.messages, context);
  });
}

players.onchange = () => {
  location.hash = viewerQuery({ player: players.selectedIndex });
};
languages.onchange = () => perform({ kind: 'language', locale: languages.value }).then(takeSeat);
byId('open-members', HTMLButtonElement).onclick = () => openMembers((form) => openForm(form, context));
addEventListener('hashchange', takeSeat);
takeSeat();
