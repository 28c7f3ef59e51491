import { type GameView, gamesOnOffer, NoGame } from '../../play/game/index.ts';
import { GAMES_KEPT } from '../../play/practice/index.ts';
import { DECK } from '../../rules/card.ts';
import { positionOf } from '../../rules/edit.ts';
import { phrase } from '../../rules/phrase.ts';
import { cardsHome } from '../../rules/position.ts';
import type { Words } from '../../words/words.ts';
import type { Call } from '../interactions/call.ts';
import type { View } from '../interactions/view.ts';
import { dealKind, dotted, footnote, lines } from '../interactions/words.ts';

function progress(game: GameView, words: Words): string {
  if (game.state === 'won') return words.say('menu.games.won', { count: game.cursor });
  const home = cardsHome(positionOf(game));
  return words.say('menu.games.progress', { count: game.cursor, home, deck: DECK.length });
}

/** A menu of the games that the player can turn to. */
export function gamesView({ play, actor, words }: Call): View {
  const games = gamesOnOffer(play, actor);
  if (games.length === 0) throw new NoGame(phrase('refusal.noGame'));
  const options = games.map((game) => ({
    label: dotted(words.tell(game.title), dealKind(game, words)),
    value: String(game.id),
    description: progress(game, words),
  }));
  return {
    content: lines(`**${words.say('games.title')}**`, footnote(words.say('games.kept', { count: GAMES_KEPT }))),
    rows: [{ placeholder: words.say('menu.games'), action: { do: 'turnTo' }, options }],
  };
}
