import { atomically } from '../../src/db/query.ts';
import { Database } from '../../src/db/sqlite.ts';
import type { Play } from '../../src/play/core/context.ts';
import { existingGame } from '../../src/play/game/access.ts';
import { findNumberedDeal } from '../../src/play/game/deals.ts';
import { editGame, typeMoves } from '../../src/play/game/edit.ts';
import type { GameRef } from '../../src/play/game/game.ts';
import { createPlay } from '../../src/play/index.ts';
import { issueLink, redeemLink } from '../../src/play/player/sessions.ts';
import { startPractice } from '../../src/play/practice/practice.ts';
import { playedSteps } from '../../src/rules/edit.ts';
import type { Move } from '../../src/rules/move.ts';
import { STANDARD } from '../../src/rules/ruleset.ts';
import type { AnswerTo } from '../../src/table/server/features.ts';
import type { TableEdit } from '../../src/table/server/game.ts';
import { startWorkers } from '../../src/workers/pool.ts';
import type { Club } from './club.ts';
import { TableClient } from './table-client.ts';

const OPENED_AT_ONCE = 20;

export interface TablePlayer {
  /** The next move of the deal's solution, or a restart after the win. False if it was not saved. */
  move(): Promise<boolean>;
}

interface Seat {
  readonly session: string;
  readonly game: GameRef & { readonly cursor: number };
  readonly solution: readonly Move[];
}

/** Someone somewhere in the middle of a game, with a session. */
function seat(play: Play, club: Club, index: number): Seat {
  const actor = { playerId: `9${index}`, guildId: null, venueId: '9' };
  const deal = findNumberedDeal(play.db, 1 + (index % club.deals), STANDARD);
  if (!deal?.solution) throw new Error('The history has no such deal');
  const { game } = startPractice(play, actor, { deal, kind: 'practice' });
  const won = typeMoves(play, actor, existingGame(play, game.id), deal.solution).game;
  const { id, revision, cursor } = editGame(play, actor, won, {
    do: 'undo',
    count: 1 + Math.floor(club.random() * won.cursor),
  });
  const session = redeemLink(play, issueLink(play, actor, {})) ?? '';
  return { session, game: { id, revision, cursor }, solution: playedSteps(won).map(({ move }) => move) };
}

async function openTable(url: string, { session, game: first, solution }: Seat): Promise<TablePlayer> {
  const client = await TableClient.connect(url, {}, session);
  await client.hello(session, first.id);
  let game = first;
  return {
    async move() {
      const { id, revision, cursor } = game;
      const edit: TableEdit = cursor < solution.length ? { do: 'move', move: solution[cursor] } : { do: 'restart' };
      const answer = await client.ask({ do: 'edit', game: { id, revision }, edits: [edit] }).catch(() => null);
      if (answer?.type !== 'answer') return false;
      const saved = (answer.value as AnswerTo<'edit'>).game;
      game = { id, revision: saved.revision, cursor: saved.cursor };
      return true;
    },
  };
}

/** The games and sessions are written beside the idle bot, as thousands of commands would take minutes. */
export async function openTables(club: Club, url: string, count: number): Promise<TablePlayer[]> {
  const db = new Database(club.db.name);
  const play = createPlay({
    db,
    workers: startWorkers(),
    now: Date.now,
    random: () => 0,
    dailyTimezone: 'UTC',
    dailySeed: '',
  });
  const seats = Array.from({ length: count }, (_, index) => atomically(db, () => seat(play, club, index), 'immediate'));
  db.close();
  const players: TablePlayer[] = [];
  const waiting = seats.values();
  const usher = async () => {
    for (const next of waiting) players.push(await openTable(url, next));
  };
  await Promise.all(Array.from({ length: OPENED_AT_ONCE }, usher));
  return players;
}
