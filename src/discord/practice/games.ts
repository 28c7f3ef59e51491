import { NoGame } from '../../play/core/refusal.ts';
import { type Game, isGameWon, positionOf } from '../../play/game/game.ts';
import { titleOf } from '../../play/game/view.ts';
import { GAMES_KEPT, gamesOnOffer } from '../../play/practice/unfinished.ts';
import { DECK } from '../../rules/card.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Words } from '../../words/words.ts';
import type { Call } from '../interactions/call.ts';
import type { View } from '../interactions/view.ts';
import { dealKind, dotted, footnote, lines } from '../interactions/words.ts';

function progress(game: Game, words: Words): string {
  if (isGameWon(game)) return words.say('menu.games.won', { count: game.cursor });
  const home = positionOf(game).foundations.reduce((sum, rank) => sum + rank);
  return words.say('menu.games.progress', { count: game.cursor, home, deck: DECK.length });
}

/** A menu of the games that the player can turn to. */
export function gamesView({ play, actor, words }: Call): View {
  const games = gamesOnOffer(play, actor.playerId);
  if (games.length === 0) throw new NoGame(phrase('refusal.noGame'));
  const options = games.map((game) => ({
    label: dotted(words.tell(titleOf(game)), dealKind(game.deal, words)),
    value: String(game.id),
    description: progress(game, words),
  }));
  return {
    content: lines(`**${words.say('games.title')}**`, footnote(words.say('games.kept', { count: GAMES_KEPT }))),
    rows: [{ placeholder: words.say('menu.games'), action: { do: 'turnTo' }, options }],
  };
}
