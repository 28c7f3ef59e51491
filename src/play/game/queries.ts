import { formatExport } from '../../notation/format-board.ts';
import { formatLine } from '../../notation/line.ts';
import { type Line, playedSteps, positionOf } from '../../rules/edit.ts';
import { isWon } from '../../rules/position.ts';
import { type Ruleset, STANDARD } from '../../rules/ruleset.ts';
import { ENGLISH } from '../../words/languages.ts';
import type { Words } from '../../words/words.ts';
import type { Actor, Play } from '../core/index.ts';
import { loadPlayer } from '../player/index.ts';
import { currentGame } from './access.ts';
import { findGame, type Game, type GameRef } from './game.ts';
import type { GameView } from './game-view.ts';
import { holderOf, kindOf, kindsThat, refuseUnlessAllowed } from './kind.ts';
import { lastPlayedGameId } from './saved-games.ts';
import { type Suggestion, suggestMoves, suggestOneMove, withoutWords } from './suggest.ts';
import { titleOf, viewOf } from './view.ts';
// What a client may ask about a player's games.

export function isLastOpened({ db }: Play, { playerId }: Actor, id: number): boolean {
  return loadPlayer(db, playerId).currentGame === id;
}

/** As much of it as a command needs to read its options, which spares making a view. */
export function currentLine(play: Play, actor: Actor): Line & GameRef & Pick<GameView, 'isPublic'> {
  const { id, revision, isPublic, start, steps, cursor } = currentGame(play, actor);
  return { id, revision, isPublic, start, steps, cursor };
}

/** For moves that are being typed into that game. `longestLabel` is as in `withoutWords`. */
export function suggestionsFor(
  play: Play,
  actor: Actor,
  typed: string,
  words: Words,
  longestLabel: number,
): Suggestion[] {
  const game = currentGame(play, actor);
  const position = positionOf(game);
  const text = withoutWords(position, typed, words, longestLabel);
  return (kindOf(play, game).isDecidedBy ? suggestOneMove : suggestMoves)(position, text, words);
}

/** The rules of that game, or with none the usual ones. */
export function currentRuleset({ db }: Play, { playerId }: Actor): Ruleset {
  return findGame(db, loadPlayer(db, playerId).currentGame)?.start.ruleset ?? STANDARD;
}

/** For looking back: the current game or, while that has no moves, the last that had. */
export function lastPlayedGame(play: Play, actor: Actor): GameRef {
  const current = currentGame(play, actor);
  const drills = kindsThat(play, 'isDrill');
  const last = current.steps.length > 0 ? null : findGame(play.db, lastPlayedGameId(play.db, actor.playerId, drills));
  const { id, revision } = last ?? current;
  return { id, revision };
}

function findOwnGame({ db }: Play, { playerId }: Actor, id: number | null): Game | null {
  const game = findGame(db, id);
  return game?.playerId === playerId ? game : null;
}

/** Null unless it is the actor's own. */
export function findView(play: Play, actor: Actor, id: number | null): GameView | null {
  const game = findOwnGame(play, actor, id);
  return game && viewOf(play, actor, game);
}

/** As `findView`, but of the game that has taken its place, if one has. */
export function findLatestView(play: Play, actor: Actor, id: number | null): GameView | null {
  const game = findOwnGame(play, actor, id);
  return game && viewOf(play, actor, holderOf(play, game));
}

export function exportCurrentGame(play: Play, actor: Actor): string {
  const game = currentGame(play, actor);
  refuseUnlessAllowed(play, game, 'export');
  const position = positionOf(game);
  const start = isWon(position) && game.deal.number === null ? game.start : undefined;
  return formatExport({
    title: ENGLISH.tell(titleOf(play, game)),
    position,
    moves: formatLine(playedSteps(game)),
    start,
  });
}
