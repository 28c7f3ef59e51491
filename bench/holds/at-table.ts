import { setTimeout as sleep } from 'node:timers/promises';
import { Database } from '../../src/db/sqlite.ts';
import { formatLine } from '../../src/notation/line.ts';
import type { PlayOptions } from '../../src/play/core/context.ts';
import { lineKeyOf } from '../../src/play/game/line-key.ts';
import { createPlay } from '../../src/play/index.ts';
import { LESSONS } from '../../src/play/learn/course/course.ts';
import { startActivitySession } from '../../src/play/player/sessions.ts';
import { COUNTDOWN_MS } from '../../src/play/race/terms.ts';
import { legalMoves } from '../../src/rules/move.ts';
import { MOST_EDITS, MOST_MOVES_TRIED, MOST_SESSIONS } from '../../src/table/protocol.ts';
import type { TableRequest } from '../../src/table/server/features.ts';
import type { TableEdit } from '../../src/table/server/game.ts';
import type { Club } from '../live/club.ts';
import { lengthened } from '../live/long-games.ts';
import { TableClient } from '../live/table-client.ts';
import { LOST, storedGame } from './data.ts';
import type { Meter } from './meter.ts';

/** Keeps within a socket's limit on messages. */
const GAP_MS = 55;

/** A page whose every request is timed. */
async function timedTable(club: Club, meter: Meter, url: string, session: string, playerId: string, mostMoves: number) {
  const client = await TableClient.connect(url, {}, session);
  await meter.time('table hello', () => client.hello(session));
  const game = () => storedGame(club, playerId);
  const ref = () => ({ id: game().id, revision: game().revision });
  async function ask(request: TableRequest) {
    await sleep(GAP_MS);
    // Signing out closes the socket, and is never answered.
    return meter.time(`table ${request.do}`, () => client.ask(request).catch(() => null));
  }
  const edit = (edits: TableEdit[]) => ask({ do: 'edit', game: ref(), edits });

  /** Plays a line of the greatest length but for its last `short` moves, in the largest batches. */
  async function playLong(short: number, line = game().deal.solution ?? ''): Promise<void> {
    const moves = lengthened(game().start, line, mostMoves).map(({ move }): TableEdit => ({ do: 'move', move }));
    const edits: TableEdit[] = [{ do: 'restart' }, ...moves.slice(0, moves.length - short)];
    while (edits.length > 0) await edit(edits.splice(0, MOST_EDITS));
  }

  return { game, ref, ask, edit, playLong };
}

type Page = Awaited<ReturnType<typeof timedTable>>;

const backAndForth = (count: number) =>
  Array.from({ length: MOST_EDITS }, (_, index): TableEdit => ({ do: index % 2 ? 'redo' : 'undo', count }));

async function games(meter: Meter, { game, ref, ask, edit, playLong }: Page): Promise<void> {
  meter.situation = 'the longest lost game';
  for (const name of ['games', 'look'] as const) await ask({ do: name });
  await ask({ do: 'new', number: LOST.deal });
  await playLong(0, LOST.moves);
  await edit(backAndForth(1));
  await ask({ do: 'review', game: ref() });
  const tried = { ...ref(), line: lineKeyOf(game().moves) };
  const moves = formatLine(game().steps.slice(1, 1 + MOST_MOVES_TRIED));
  await ask({ do: 'idea', game: tried, played: 1, moves });
  await ask({ do: 'hint', game: ref(), consented: true });
  await ask({ do: 'hintAgain', id: game().id, played: game().cursor });
  const lost = ref();
  await ask({ do: 'reviewPuzzle', game: lost });
  for (const name of ['pastGame', 'pastReview'] as const) await ask({ do: name, id: lost.id });
  await ask({ do: 'catchUp', game: lost, edits: backAndForth(1000) });
  await ask({ do: 'resume', id: lost.id });
  await ask({ do: 'acceptCoach', game: ref() });
  await ask({ do: 'backToWinnable', game: ref() });
  await ask({ do: 'retry', game: ref(), played: 1 });
  await ask({ do: 'next', game: ref() });
  await ask({ do: 'playAgain', id: lost.id });
  await ask({ do: 'resumeRun' });
  await ask({ do: 'new', givesUp: game().deal.number ?? 0 });
  for (const page of [0, 1, 1000]) await ask({ do: 'history', page });
  await ask({ do: 'stats' });
  for (const slot of ['practice', 'daily'] as const) {
    meter.situation = `the longest ${slot} win, made again and again`;
    await ask({ do: slot });
    await playLong(0);
    await edit(backAndForth(1));
    await ask({ do: 'share', game: ref() });
  }
  meter.situation = 'the large server';
  for (const span of ['day', 'week', 'month', 'all', 'puzzles', 'streaks'] as const)
    await ask({ do: 'standings', span });
  await ask({ do: 'calendar' });
  await ask({ do: 'day', day: '2020-01-06' });
  await ask({ do: 'settings', fourColour: true, coach: false });
}

async function puzzles(meter: Meter, { game, ref, ask, edit }: Page): Promise<void> {
  meter.situation = 'a hard puzzle';
  for (const name of ['puzzle', 'dayPuzzle', ...Array<'nextPuzzle'>(10).fill('nextPuzzle')] as const) {
    await ask({ do: name });
    const moves = legalMoves(game().start);
    await edit(Array.from({ length: MOST_EDITS }, (_, index) => ({ do: 'swap', move: moves[index % moves.length] })));
    await ask({ do: 'answer', game: ref() });
  }
}

async function lessons(meter: Meter, { game, ref, ask, edit }: Page): Promise<void> {
  meter.situation = 'every lesson';
  for (let lesson = 1; lesson <= LESSONS.length; lesson++) {
    await ask({ do: 'learn', lesson });
    await ask({ do: 'hint', game: ref() });
    const moves = legalMoves(game().start);
    await edit(Array.from({ length: MOST_EDITS }, (_, index) => ({ do: 'swap', move: moves[index % moves.length] })));
  }
  await ask({ do: 'lessons' });
}

async function race(club: Club, meter: Meter, [host, ...others]: readonly Page[]): Promise<void> {
  meter.situation = 'a full race';
  await host.ask({ do: 'openRace' });
  const id = Number(club.db.prepare('SELECT max(id) FROM races').pluck().get());
  for (const page of others) await page.ask({ do: 'race', id, step: 'join' });
  await host.ask({ do: 'race', id, step: 'start' });
  await sleep(COUNTDOWN_MS);
  for (const page of [host, ...others]) {
    await page.ask({ do: 'race', id, step: 'play' });
    if (page === host) await page.playLong(0);
    else await page.ask({ do: 'giveUp', id, consented: true });
  }
  for (const name of ['raceChart', 'raceReplay'] as const) await host.ask({ do: name, id });
  await host.ask({ do: 'race', id, step: 'rematch' });
  await host.ask({ do: 'races' });
}

/** The two have an invitation open. */
async function duel(club: Club, meter: Meter, [host, rival]: readonly Page[]): Promise<void> {
  meter.situation = 'a duel after thousands';
  const key = Number(club.db.prepare('SELECT max(id) FROM duels').pluck().get());
  for (const page of [host, rival]) await page.ask({ do: 'begin', slot: 'duel', key });
  await host.playLong(0);
  await rival.ask({ do: 'giveUpDuel', shown: rival.game().id, consented: true });
  await rival.ask({ do: 'duelReplay', shown: rival.game().id });
}

/** All sit in one Activity. The first has the large history. */
export async function timeTable(club: Club, meter: Meter, url: string, mostMoves: number): Promise<void> {
  const db = new Database(club.db.name);
  const play = createPlay({ db, now: Date.now } as PlayOptions);
  const pages: Page[] = [];
  meter.situation = 'a full Activity';
  for (const { user, channel } of club.actors) {
    const guildId = channel.server?.id ?? '';
    const actor = { playerId: user.id, guildId, venueId: guildId };
    const session = startActivitySession(play, actor, { instanceId: 'room', shareChannelId: channel.id });
    pages.push(await timedTable(club, meter, url, session, user.id, mostMoves));
  }
  db.close();
  await games(meter, pages[0]);
  await puzzles(meter, pages[0]);
  await lessons(meter, pages[0]);
  await race(club, meter, pages);
  await duel(club, meter, pages);
  await pages[0].ask({ do: 'signOut', sessions: Array<string>(MOST_SESSIONS).fill('x'.repeat(43)) });
}
