import { query, scalar } from '../../db/query.ts';
import { type Stars, starsFor } from '../../rules/par.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import { type Actor, type Play, Refusal } from '../core/index.ts';
import {
  findSavedGame,
  type GameResult,
  type GameView,
  keptLine,
  kindOf,
  lineKeyOf,
  type Offer,
  offer,
  ownGame,
  replay,
  type SavedGame,
  type Started,
  viewOf,
} from '../game/index.ts';
import { endedAt, fileGamesOf, resultInHistory } from './filing.ts';

const PAGE_SIZE = 10;

export const RESULTS = ['won', 'lost', 'givenUp'] as const satisfies readonly GameResult[];

export interface HistoryWish {
  readonly family?: string;
  readonly result?: (typeof RESULTS)[number];
  /** Counted from 0. One past the end gives the last. */
  readonly page?: number;
}

export interface HistoryEntry extends Pick<GameView, 'id' | 'title' | 'opponent' | 'par' | 'difficulty' | 'start'> {
  readonly at: number;
  /** Null for a game that has been taken up again. */
  readonly result: GameResult | null;
  readonly verdict: Phrase;
  readonly canResume: boolean;
  readonly moves: number;
  /** These three are of its best win. */
  readonly stars: Stars | null;
  readonly ms: number | null;
  readonly assisted: boolean;
}

export interface HistoryPage {
  readonly entries: readonly HistoryEntry[];
  /** How many pass the filter. */
  readonly games: number;
  readonly page: number;
  readonly pages: number;
  /** What the filter can ask for. */
  readonly families: readonly string[];
}

export function historyEntry(play: Play, game: SavedGame, result: GameResult | null): HistoryEntry {
  const { id, deal, best } = game;
  const kind = kindOf(play, game);
  // Earlier releases kept only the count of a win that was played over.
  const moves = (!kind.lineToStudy && best?.moves) || lineKeyOf(keptLine(play, game))[0];
  const par = kind.history.hidesPar ? null : deal.par;
  return {
    ...{ id, result, moves, par },
    at: endedAt(game),
    canResume: kind.history.canResume?.(play, game) ?? false,
    title: kind.title(play, game),
    opponent: kind.opponent?.(play, game),
    difficulty: deal.difficulty,
    start: deal.start,
    verdict: kind.history.verdict?.(play, game) ?? phrase('history.result', { result: result ?? 'open' }),
    stars: result === 'won' && best && par !== null ? starsFor(best.moves, par) : null,
    ms: best?.ms ?? null,
    assisted: best?.assisted ?? false,
  };
}

const FILTERED = `FROM history
  WHERE player_id = @playerId AND (@family IS NULL OR family = @family) AND (@result IS NULL OR result = @result)`;

/** The player's finished games, newest first. */
export async function historyOf(play: Play, { playerId }: Actor, wish: HistoryWish): Promise<HistoryPage> {
  await fileGamesOf(play, playerId);
  const filter = { playerId, family: wish.family ?? null, result: wish.result ?? null };
  const games = scalar<number>(play.db, `SELECT count(*) ${FILTERED}`, filter) ?? 0;
  const pages = Math.max(1, Math.ceil(games / PAGE_SIZE));
  const page = Math.min(Math.max(wish.page ?? 0, 0), pages - 1);
  const rows = query<{ id: number; result: GameResult }>(
    play.db,
    `SELECT game_id AS id, result ${FILTERED} ORDER BY at DESC, game_id DESC LIMIT ${PAGE_SIZE} OFFSET @from`,
  ).all({ ...filter, from: page * PAGE_SIZE });
  const entries = rows.flatMap(({ id, result }) => {
    const game = findSavedGame(play.db, id);
    return game ? [historyEntry(play, game, result)] : [];
  });
  const families = [...new Set(Object.values(play.kinds).map(({ history }) => history.family))];
  return { entries, games, page, pages, families };
}

export interface PastGame {
  readonly entry: HistoryEntry;
  /** With the moves that history keeps on its board. */
  readonly game: GameView;
  readonly again: Offer;
}

/** It changes nothing: commands go on acting on the game in hand. */
export function pastGame(play: Play, actor: Actor, id: number): PastGame {
  const game = ownGame(play, actor, id);
  const moves = keptLine(play, game);
  const steps = replay(game.start, moves);
  return {
    entry: historyEntry(play, game, resultInHistory(play, game)),
    game: viewOf(play, actor, { ...game, moves, steps, cursor: steps.length }),
    again: offer(true, kindOf(play, game).history.barsAgain?.(play, game)),
  };
}

export function playPastGame(play: Play, actor: Actor, { id }: { id: number }): Started {
  const game = ownGame(play, actor, id);
  const { barsAgain, again } = kindOf(play, game).history;
  const barred = barsAgain?.(play, game);
  if (barred) throw new Refusal(barred);
  return again(play, actor, game);
}
