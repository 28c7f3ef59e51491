import { gamesOnOffer, type ListedGame, NoGame, type Started, unopenedGames } from '../../play/game/index.ts';
import { type DealWish, GAMES_KEPT } from '../../play/practice/index.ts';
import { DECK } from '../../rules/card.ts';
import { phrase } from '../../rules/phrase.ts';
import { dotted, type Words } from '../../words/words.ts';
import { showBoard, showStarted, startedView } from '../game/board.ts';
import { historyButton } from '../history/buttons.ts';
import type { Call } from '../interactions/call.ts';
import { MAX_CHOICES } from '../interactions/view.ts';
import { dealKind, footnote, lines } from '../interactions/words.ts';

function progress(game: ListedGame, words: Words): string {
  const count = game.best?.moves ?? game.cursor;
  // Against an opponent it may yet be lost.
  if (game.isFinished) return words.say(game.opponent ? 'menu.games.finished' : 'menu.games.won', { count });
  return words.say('menu.games.progress', { count: game.cursor, home: game.cardsHome, deck: DECK.length });
}

/** A menu of the games that the player can turn to. */
export async function showGames({ play, actor, respond, words }: Call): Promise<unknown> {
  const unopened = unopenedGames(play, actor).map(({ title, opponent, slot, key, says }) => ({
    label: dotted(words.tell(title), opponent?.name),
    value: `${key} ${slot}`,
    description: words.tell(says),
  }));
  const begun = (await gamesOnOffer(play, actor)).map((game) => ({
    label: dotted(words.tell(game.title), game.opponent?.name, dealKind(game, words)),
    value: String(game.id),
    description: progress(game, words),
  }));
  const options = [...unopened, ...begun].slice(0, MAX_CHOICES);
  if (options.length === 0) throw new NoGame(phrase('refusal.noGame'));
  return respond.reply({
    content: lines(`**${words.say('games.title')}**`, footnote(words.say('games.kept', { count: GAMES_KEPT }))),
    rows: [{ placeholder: words.say('menu.games'), action: { do: 'turnTo' }, options }, [historyButton(words)]],
  });
}

/** A game chosen from a private message. If it is public, the channel goes on watching. */
export function showReturned(call: Call, started: Started): Promise<unknown> {
  const view = startedView(call, started);
  return view.isPublic ? call.respond.reply(view) : call.respond.show(view);
}

/** By its value in that menu. */
export async function showChosen(call: Call, choice: string): Promise<unknown> {
  const [key, slot] = choice.split(' ');
  if (slot) return showBoard(call, await call.perform({ do: 'resume', slot, key: Number(key) }));
  return showReturned(call, await call.perform({ do: 'turnTo', id: Number(key) }));
}

/** A game that nobody could watch is dealt in private, and says so. */
export async function dealAndShow(call: Call, wish: DealWish, wantsPublic = false): Promise<unknown> {
  const isPublic = wantsPublic && call.isSeen;
  const note = isPublic === wantsPublic ? undefined : call.words.say('refusal.unseen');
  return showStarted(call, await call.perform({ do: 'new', wish, isPublic }), note);
}

/** In a new message, so that the race's board stays. It deals only for a player who has no practice game. */
export async function showPractice(call: Call): Promise<unknown> {
  call.respond.expectNewMessage();
  return showStarted(call, await call.perform({ do: 'resumeOrDeal' }));
}
