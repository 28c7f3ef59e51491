// What the searches have shown of a game. It only spares work, so it is kept in memory, and never reaches a client.
import { LRUCache } from 'lru-cache';
import { formatLine } from '../../notation/line.ts';
import { isDeadEnd } from '../../rules/dead-end.ts';
import { positionOf } from '../../rules/edit.ts';
import { playLine } from '../../rules/line.ts';
import { isWon } from '../../rules/position.ts';
import { unwrap } from '../../rules/result.ts';
import type { Verdict } from '../../solver/verdict.ts';
import { inMemory, type Play } from '../core/index.ts';
import { firstMoves, type Game } from '../game/index.ts';
import type { KnownTurn } from '../help/index.ts';
import { isPlayer } from '../player/index.ts';
import { askWorkers, inTurn } from './searches.ts';

/** `winnable` has a checked win, and `lost` is proved. */
export type CoachVerdict = 'winnable' | 'lost' | 'unknown';

/** Lines from the start, in notation, the latest first. */
interface Findings {
  readonly gameId: number;
  /** Each ends in a win, so every position on it is winnable. */
  wins: string[];
  /** Each ends in a lost position, so every one after it is lost. */
  losses: string[];
  /** The search ran out of budget at its end. */
  undecided: string | null;
}

const LINES_KEPT = 4;
const CHARACTERS_KEPT = 4_000_000;

/** Of each player's latest game. */
const allFindings = inMemory(
  () =>
    new LRUCache<string, Findings>({
      maxSize: CHARACTERS_KEPT,
      sizeCalculation: ({ wins, losses, undecided }) => 200 + [...wins, ...losses, undecided].join().length,
    }),
);

export function forgetFindings(play: Play, playerId: string): void {
  allFindings(play).delete(playerId);
}

function findingsOf(play: Play, { id, playerId }: Game): Findings {
  const findings = allFindings(play).get(playerId);
  return findings?.gameId === id ? findings : { gameId: id, wins: [], losses: [], undecided: null };
}

function sharedMoves(played: readonly string[], line: string): number {
  const moves = line.split(' ', played.length);
  const differs = played.findIndex((move, index) => move !== moves[index]);
  return differs < 0 ? played.length : differs;
}

/** The most moves of those played that are known to leave a win, and the fewest that are known to leave none. */
export function knownTurn(play: Play, game: Game): KnownTurn {
  const { wins, losses } = findingsOf(play, game);
  const played = game.moves.split(' ', game.cursor);
  const lengthOf = (line: string) => line.split(' ').length;
  const won = [...wins, game.guide, game.deal.solution].flatMap((line) => (line ? sharedMoves(played, line) : []));
  const lost = losses.filter((line) => sharedMoves(played, line) === lengthOf(line)).map(lengthOf);
  return { winnable: Math.max(-1, ...won), lostBy: game.deal.verdict === 'impossible' ? 0 : Math.min(...lost) };
}

/** Null where it takes a search. */
export function knownVerdict(play: Play, game: Game, isAtDeadEnd: boolean): CoachVerdict | null {
  const { winnable, lostBy } = knownTurn(play, game);
  if (winnable === game.cursor) return 'winnable';
  if (isAtDeadEnd || lostBy <= game.cursor) return 'lost';
  return game.cursor === 0 || findingsOf(play, game).undecided === firstMoves(game.moves, game.cursor)
    ? 'unknown'
    : null;
}

function keep(play: Play, game: Game, found: Verdict): void {
  const findings = { ...findingsOf(play, game) };
  const played = firstMoves(game.moves, game.cursor);
  if (found.verdict === 'solved') {
    const rest = formatLine(unwrap(playLine(positionOf(game), found.moves)));
    findings.wins = [`${played} ${rest}`, ...findings.wins].slice(0, LINES_KEPT);
  } else if (found.verdict === 'impossible') findings.losses = [played, ...findings.losses].slice(0, LINES_KEPT);
  else findings.undecided = played;
  if (isPlayer(play.db, game.playerId)) allFindings(play).set(game.playerId, findings);
}

/** Of a game of any kind. Null if the player has asked about another position since. It marks nothing. */
export async function findVerdict(play: Play, game: Game): Promise<CoachVerdict | null> {
  const { playerId } = game;
  const position = positionOf(game);
  const known = knownVerdict(play, game, !isWon(position) && isDeadEnd(position));
  if (known) return known;
  return inTurn(play, playerId, async (signal) => {
    // The search before this one may have settled it.
    if (!knownVerdict(play, game, false)) {
      const found = await askWorkers(play, position, { playerId, signal });
      if (found) keep(play, game, found);
    }
    return knownVerdict(play, game, false) ?? (signal.aborted ? null : 'unknown');
  });
}
