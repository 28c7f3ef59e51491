import { createHash } from 'node:crypto';
import { formatLine } from '../../src/notation/line.ts';
import { latestDaily } from '../../src/play/daily/days.ts';
import { replay } from '../../src/play/game/game.ts';
import { playLine } from '../../src/rules/line.ts';
import { CELLS, cellIndex, isCell } from '../../src/rules/place.ts';
import { solutionFor } from './board.ts';
import { startWorld, type WorldOptions } from './bot.ts';
import { thriftyWorkers } from './workers.ts';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The same win in `extra` more moves: a card goes to and fro between two cells. */
export function padded(start, line: string, extra: number): string {
  const steps = replay(start, line);
  const spareCell = ({ before, move }) => CELLS.find((cell, index) => cell !== move.to && before.cells[index] === null);
  const staysInCell = ({ move, after }) => isCell(move.to) && after.cells[cellIndex(move.to)] !== null;
  const at = steps.findIndex((step) => staysInCell(step) && spareCell(step));
  const { from, to } = steps[at].move;
  const path = [
    from,
    ...Array.from({ length: extra + 1 }, (_, hop) => ((extra - hop) % 2 ? spareCell(steps[at]) : to)),
  ];
  const detour = path.slice(1).map((place, hop) => path[hop] + place);
  return line
    .split(' ')
    .toSpliced(at, 1, ...detour)
    .join(' ');
}

export function sketchyScore(position): number {
  return createHash('sha256').update(JSON.stringify(position.columns)).digest()[0] / 255;
}

/** Opens a day in milliseconds: ratings are made up, and par is any real win plus two moves, so it can be beaten. */
export async function sketchyAnalyse(position, effort, urgency) {
  if (urgency === 'background') return new Promise<never>(() => {});
  const found = await thriftyWorkers.analyse(position, 'quick', urgency);
  if (found.verdict !== 'solved') return found;
  const score = sketchyScore(position);
  const rating = { score, difficulty: ['easy', 'medium', 'hard'][Math.min(2, Math.floor(3 * score))] };
  if (effort !== 'deep') return { ...found, rating };
  const line = padded(position, formatLine(playLine(position, found.moves).value), 2);
  return { ...found, rating, moves: replay(position, line).map(({ move }) => move) };
}

export const said = async (pending): Promise<string> => (await pending.final()).text;
export const stamp = (time: string) => `<t:${Date.parse(time) / 1000}:`;

/** A world on Wednesday 4 March 2026 at noon UTC, with what the daily's tests do in it. */
export async function startClub(options: WorldOptions = {}, start = startWorld) {
  const world = await start({ ...options, workers: { analyse: sketchyAnalyse, ...options.workers } });
  const { discord, db } = world;
  const names = new Map([world.ann, world.bob, world.cat].map(({ user }) => [user.id, user.name]));
  const named = (text: string) => text.replace(/<@(\d+)>/g, (mention, id) => names.get(id) ?? mention);

  /** Types a win of the player's current daily, from its start, in `overPar` moves more than par: -2 or more. */
  async function finish(player, overPar = 0) {
    const stored = solutionFor(db, player);
    const { layout } = db.prepare('SELECT layout FROM deals WHERE solution = ?').get(stored);
    const start = { ruleset: { cells: 4, variant: 'freecell' }, ...JSON.parse(layout) };
    const moves = padded(start, stored.replace(/ ([a-d])([a-d]) \2\1/, ''), overPar + 2);
    return player.run('/freecell move', { moves }).final();
  }

  const open = (player) => player.run('/freecell daily').final();

  return Object.assign(world, {
    named,
    open,
    finish,
    daily: () => latestDaily({ db, now: world.now }),
    par: () => latestDaily({ db, now: world.now }).deal.par,
    async win(player, overPar = 0) {
      await open(player);
      return finish(player, overPar);
    },
    async takeHint(player) {
      const board = await open(player);
      await player.press(board, 'Hint');
      return player.press(board, 'Use a hint').final();
    },
    /** Another server, which Ann manages, and the same three people in it. */
    addServer(name: string) {
      const server = discord.addServer(name);
      const [ann, bob, cat] = [world.ann, world.bob, world.cat].map(({ user }) => discord.as(user, server.general));
      server.grant(ann.user, 'ManageGuild');
      return { server, ann, bob, cat };
    },
    setUp: (options = '', values = {}, admin = world.ann) =>
      said(admin.run(`/freecell-admin daily ${options}`, values)),
    status: (admin = world.ann) => said(admin.run('/freecell-admin status')),
    stats: (player) => said(player.run('/freecell stats')),
    /** The ranked lines of a message, as `1. Ann · 31 moves`. */
    rows: (text: string) =>
      [...named(text).matchAll(/^\*\*(\d+)\.\*\* (?:[🥇🥈🥉] )?(.*?)( ← you)?$/gmu)].map(
        ([, rank, rest]) => `${rank}. ${rest.replace(/ · \d+(:\d\d)+/, '')}`,
      ),
    async standings(player, period = 'today') {
      return this.rows(await said(player.run(`/freecell leaderboard period:${period}`)));
    },
    posts: (channel = world.server.general) => channel.messages().filter(({ origin }) => !origin),
    requests: (route: string) => discord.requests.filter((request) => request.route === route),
    /** The gateway keeps its order, so once an interaction is answered the bot has seen every earlier event. */
    heard: () => discord.as(world.cat.user).run('/freecell settings').final(),
  });
}
