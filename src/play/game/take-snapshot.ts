import type { Actor, Play } from '../core/context.ts';
import { attemptDay, closeOf, phaseOf } from '../daily/phase.ts';
import { standingOf } from '../daily/standings.ts';
import { streaksOf } from '../daily/streaks.ts';
import { progressOf } from '../puzzle/progress.ts';
import { type Game, isGameWon } from './game.ts';
import type { DailySnapshot, Snapshot } from './snapshot.ts';
import { titleOf } from './title.ts';

function dailyOf(play: Play, { guildId }: Actor, game: Game, day: string): DailySnapshot {
  const isWon = isGameWon(game);
  const standing = isWon && guildId !== null ? standingOf(play, guildId, { span: 'day', day }, game.playerId) : null;
  return {
    day,
    closesAt: closeOf(play, day),
    phase: phaseOf(play, day),
    streak: isWon ? streaksOf(play, game.playerId).streak : null,
    rank: standing?.rank ?? null,
  };
}

function puzzleFields(play: Play, game: Game): Partial<Snapshot> {
  const puzzle = progressOf(play, game);
  return { puzzle, title: puzzle.title, par: null };
}

/** Names each field, so that nothing added to a game later leaves the process unasked. */
export function takeSnapshot(play: Play, actor: Actor, game: Game): Snapshot {
  const { id, revision, kind, moves, cursor, assisted, coached, playedMs, best } = game;
  const { start, par, difficulty } = game.deal;
  const day = attemptDay(game);
  return {
    ...{ id, revision, kind, start, moves, cursor, par, difficulty, assisted, coached, playedMs },
    title: titleOf(game),
    best: best && { moves: best.moves, assisted: best.assisted, ms: best.ms },
    daily: day === null ? null : dailyOf(play, actor, game, day),
    ...(kind === 'puzzle' && puzzleFields(play, game)),
  };
}
