import { z } from 'zod';
import { FIRST_DAY } from '../../dates/day.ts';
import type { Actor, Play } from '../../play/core/index.ts';
import {
  calendarOf,
  leaderboard,
  type Period,
  type Standing,
  settleBonuses,
  standingOf,
  streaksOf,
  today,
} from '../../play/daily/index.ts';
import { type Ladder, ladderPage, nameOf, playerWords } from '../../play/player/index.ts';
import { RUN_LADDER } from '../../play/practice/index.ts';
import { PUZZLE_LADDER, ratingText } from '../../play/puzzle/index.ts';
import type { Snapshot } from '../protocol.ts';
import { opening, request } from './request.ts';

interface TableStanding {
  readonly rank: number;
  /** A user's text. Null where none is known. */
  readonly name: string | null;
  readonly isYou: boolean;
  /** A day has results, longer periods have points, and a ladder has figures of its own. */
  readonly result: Snapshot['best'];
  readonly points: number | null;
  readonly figures?: string;
}

interface TableStandings {
  /** The first page, and then the player's own row if it is further down. Empty outside a server. */
  readonly rows: readonly TableStanding[];
  readonly players: number;
  readonly par: number | null;
  readonly crowns: number;
  readonly streak: number;
  readonly bestStreak: number;
}

const LADDERS = ['puzzles', 'streaks'] as const;
type Span = Period['span'] | (typeof LADDERS)[number];

function tableStandings(play: Play, actor: Actor, span: Span): TableStandings {
  const { playerId, guildId } = actor;
  const streaks = streaksOf(play, playerId);
  if (guildId === null) return { ...streaks, rows: [], players: 0, par: null };
  const ofLadder = <Figures>(ladder: Ladder<Figures>, figuresOf: (row: Figures) => string): TableStandings => {
    const { rows, own, players } = ladderPage(play, ladder, guildId, playerId);
    const listed = [...rows, ...(own ? [own] : [])].map((row) => ({
      ...{ rank: row.rank, name: row.name, isYou: row.playerId === playerId },
      ...{ result: null, points: null, figures: figuresOf(row) },
    }));
    return { ...streaks, rows: listed, players, par: null };
  };
  if (span === 'puzzles') return ofLadder(PUZZLE_LADDER, ratingText);
  if (span === 'streaks')
    return ofLadder(RUN_LADDER, ({ best, wins }) => playerWords(play, actor).say('run.standings.row', { best, wins }));
  const period = { span, day: today(play).day };
  const { rows, players, par } = leaderboard(play, guildId, period);
  const own = rows.some((row) => row.playerId === playerId) ? null : standingOf(play, guildId, period, playerId);
  // A result holds the winning line, which must not leave.
  const rowOf = ({ rank, playerId: id, result, score }: Standing): TableStanding => ({
    rank,
    name: nameOf(play, guildId, id),
    isYou: id === playerId,
    result: result && { moves: result.moves, assisted: result.assisted, ms: result.ms },
    points: result ? null : score,
  });
  return { ...streaks, rows: [...rows, ...(own ? [own] : [])].map(rowOf), players, par };
}

const DAY = z.iso.date().refine((day) => day >= FIRST_DAY);

export const DAILY_REQUESTS = {
  daily: opening({}, (perform) => perform({ do: 'daily' })),
  day: opening({ day: DAY }, (perform, { day }) => perform({ do: 'day', day })),
  calendar: request({ month: DAY.optional() }, ({ play, table }, { month }) =>
    calendarOf(play, table.actor.playerId, month),
  ),
  standings: request(
    { span: z.enum(['day', 'week', 'month', 'all', ...LADDERS]) },
    async ({ play, table: { actor } }, { span }) => {
      if (actor.guildId !== null && ['week', 'month', 'all'].includes(span)) await settleBonuses(play, actor.guildId);
      return tableStandings(play, actor, span);
    },
  ),
};
