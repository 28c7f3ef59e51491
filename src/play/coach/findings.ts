// What searches have shown of a game. It only spares work, so it is kept in memory, and no line of it reaches a client.
import { LRUCache } from 'lru-cache';
import { formatLine } from '../../notation/line.ts';
import { positionOf } from '../../rules/edit.ts';
import { playLine } from '../../rules/line.ts';
import { unwrap } from '../../rules/result.ts';
import type { KnownWin } from '../../solver/quick-verdict.ts';
import type { Verdict } from '../../solver/verdict.ts';
import { inMemory, type Play } from '../core/index.ts';
import { firstMoves, type Game } from '../game/index.ts';
import type { KnownTurn } from '../help/index.ts';
import { isPlayer } from '../player/index.ts';

/** `winnable` has a checked win, and `lost` is proved. */
export type CoachVerdict = 'winnable' | 'lost' | 'unknown';

/** Lines from the start, in notation, the latest first. */
interface Findings {
  readonly playerId: string;
  /** Each ends in a win, so every position on it is winnable. */
  readonly wins: readonly string[];
  /** Each ends in a lost position, so every one after it is lost. */
  readonly losses: readonly string[];
  /** Each ends where a search ran out of budget, as it would again. */
  readonly undecided: readonly string[];
}

const LINES_KEPT = 4;
/** Enough for some 2,000 games. */
const CHARACTERS_KEPT = 4_000_000;

const findingsByGame = inMemory(
  () =>
    new LRUCache<number, Findings>({
      maxSize: CHARACTERS_KEPT,
      sizeCalculation: ({ wins, losses, undecided }) =>
        [...wins, ...losses, ...undecided].reduce((size, line) => size + line.length, 200),
    }),
);

function findingsOf(play: Play, { id, playerId }: Game): Findings {
  return findingsByGame(play).get(id) ?? { playerId, wins: [], losses: [], undecided: [] };
}

/** What was found of the position on the board. */
export function keepFinding(play: Play, game: Game, found: Verdict): void {
  if (!isPlayer(play.db, game.playerId)) return;
  const rest = found.verdict === 'solved' ? formatLine(unwrap(playLine(positionOf(game), found.moves))) : '';
  const line = `${firstMoves(game.moves, game.cursor)} ${rest}`.trim();
  const list = ({ solved: 'wins', impossible: 'losses', unknown: 'undecided' } as const)[found.verdict];
  const findings = findingsOf(play, game);
  const lines = [...new Set([line, ...findings[list]])].slice(0, LINES_KEPT);
  findingsByGame(play).set(game.id, { ...findings, [list]: lines });
}

export function forgetFindings(play: Play, playerId: string): void {
  const all = findingsByGame(play);
  for (const [id, findings] of [...all]) if (findings.playerId === playerId) all.delete(id);
}

/** How many of the moves on the board a line begins with. */
function sharedMoves(played: readonly string[], line: string): number {
  const moves = line.split(' ', played.length);
  const differs = played.findIndex((move, index) => move !== moves[index]);
  return differs < 0 ? played.length : differs;
}

/** The known win that follows the moves on the board for longest. */
export function nearestWin(play: Play, game: Game): (KnownWin & { shared: number }) | undefined {
  const played = game.moves.split(' ', game.cursor);
  return [...findingsOf(play, game).wins, game.guide, game.deal.solution]
    .flatMap((line) => (line ? { start: game.start, line, shared: sharedMoves(played, line) } : []))
    .sort((a, b) => b.shared - a.shared)
    .at(0);
}

export function knownTurn(play: Play, game: Game): KnownTurn {
  const played = game.moves.split(' ', game.cursor);
  const lengthOf = (line: string) => (line ? line.split(' ').length : 0);
  const losses = findingsOf(play, game).losses.filter((line) => sharedMoves(played, line) === lengthOf(line));
  return {
    winnable: nearestWin(play, game)?.shared ?? -1,
    lostBy: game.deal.verdict === 'impossible' ? 0 : Math.min(...losses.map(lengthOf)),
  };
}

/** Null where it takes a search. */
export function knownVerdict(play: Play, game: Game, isAtDeadEnd: boolean): CoachVerdict | null {
  const { winnable, lostBy } = knownTurn(play, game);
  if (winnable === game.cursor) return 'winnable';
  if (isAtDeadEnd || lostBy <= game.cursor) return 'lost';
  // The deal itself has had a longer search.
  if (game.cursor === 0) return 'unknown';
  return findingsOf(play, game).undecided.includes(firstMoves(game.moves, game.cursor)) ? 'unknown' : null;
}
