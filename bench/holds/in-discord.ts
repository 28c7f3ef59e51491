import { setTimeout as sleep } from 'node:timers/promises';
import { addDays } from '../../src/dates/day.ts';
import { type Action, tagOf } from '../../src/discord/interactions/actions.ts';
import { BOX_FIELD } from '../../src/discord/interactions/payload.ts';
import { MAX_BOX_TEXT } from '../../src/discord/interactions/view.ts';
import { MAX_FILE_BYTES } from '../../src/notation/file.ts';
import { formatBoard, positionCode } from '../../src/notation/format-board.ts';
import { formatLine } from '../../src/notation/line.ts';
import { MAX_MOVES_A_LINE } from '../../src/notation/read-line.ts';
import { type Game, replay } from '../../src/play/game/game.ts';
import { LESSONS } from '../../src/play/learn/course/course.ts';
import { COUNTDOWN_MS } from '../../src/play/race/terms.ts';
import type { Actor, Message, Pending } from '../../src/playground/stand-in.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { playLine } from '../../src/rules/line.ts';
import { legalMoves, type Move } from '../../src/rules/move.ts';
import { unwrap } from '../../src/rules/result.ts';
import { STANDARD } from '../../src/rules/ruleset.ts';
import { ENGLISH, languageName, languages } from '../../src/words/languages.ts';
import type { Club } from '../live/club.ts';
import { lengthened } from '../live/long-games.ts';
import { LOST, storedGame, UNWINNABLE_DEAL } from './data.ts';
import type { Meter } from './meter.ts';

const PATIENCE_MS = 60_000;
const DEEPEST_PRESS = 3;

type Ask = (line: string, values?: Parameters<Actor['run']>[1]) => Promise<Message | undefined>;

/** Resolves to the message that the player ends up with, once a review has been worked out. */
async function finished(actor: Actor, pending: Pending): Promise<Message | undefined> {
  const outcome = await pending;
  if (!outcome.message) return undefined;
  const { id } = await outcome.final(PATIENCE_MS);
  return actor.waitForMessage((message) => message.id === id && !/[▰▱]/.test(message.text), PATIENCE_MS);
}

/** A player whose every command and press is timed, and whose games are drawn out to `mostMoves`. */
function timedPlayer(club: Club, meter: Meter, actor: Actor, mostMoves: number) {
  const ask: Ask = (line, values) =>
    meter.time(line.split(' ', 2).join(' '), () => finished(actor, actor.run(line, values)));

  /** For a press that no screen here leads to. With `text` it is a box that is sent, or a menu's choice. */
  async function force(action: Action, text?: string, isBox = false): Promise<void> {
    const message = await actor.run('/freecell resume').final();
    const id = club.ids.format(action, 0);
    const { modal } = isBox ? await actor.run('/freecell import') : {};
    const send = () =>
      modal
        ? actor.submit({ ...modal, custom_id: id, sourceId: message.id }, { [BOX_FIELD]: text ?? '' })
        : actor.pressId(message, id, text === undefined ? undefined : [text]);
    await meter.time(`press ${action.do}`, () => finished(actor, send()));
  }

  /** The kinds of press that a message offers, each with one way to make it. */
  function pressesOn(message: Message | undefined): Map<string, () => Promise<Message | undefined>> {
    const presses = new Map();
    for (const part of [...(message?.buttons ?? []), ...(message?.selects ?? [])]) {
      const action = !part.disabled && club.ids.parse(part.custom_id ?? '');
      if (!message || !action) continue;
      const details = Object.entries(action).filter(([field]) =>
        ['step', 'mode', 'whose', 'span', 'sure'].includes(field),
      );
      const kind = ['press', action.do, ...details.map(([, value]) => value)].join(' ');
      const values = 'options' in part ? part.options?.slice(0, 1).map(({ value }) => value) : undefined;
      const press = () => finished(actor, actor.pressId(message, part.custom_id ?? '', values));
      if (!presses.has(kind)) presses.set(kind, () => meter.time(kind, press));
    }
    return presses;
  }

  /** Makes every kind of press that can be reached from a screen, starting from it afresh each time. */
  async function explore(situation: string, enter: () => Promise<Message | undefined>): Promise<void> {
    meter.situation = situation;
    const seen = new Set<string>();
    const paths: string[][] = [[]];
    for (const path of paths) {
      let message = await enter();
      for (const kind of path) message = await pressesOn(message).get(kind)?.();
      for (const kind of path.length < DEEPEST_PRESS ? pressesOn(message).keys() : []) {
        if (!seen.has(kind)) paths.push([...path, kind]);
        seen.add(kind);
      }
    }
  }

  /** Types a line of the greatest length into the current game, but for its last `short` moves. */
  async function playLong(short: number, line?: string): Promise<Message | undefined> {
    const { start, deal } = storedGame(club, actor.user.id);
    const steps = lengthened(start, line ?? deal.solution ?? '', mostMoves - 2);
    steps.length -= short;
    let message = await ask('/freecell restart');
    while (steps.length > 0)
      message = await ask('/freecell move', { moves: formatLine(steps.splice(0, MAX_MOVES_A_LINE)) });
    return message;
  }

  return { actor, ask, force, pressesOn, explore, playLong };
}

type Player = ReturnType<typeof timedPlayer>;

async function games(club: Club, meter: Meter, { actor, ask, force, explore, playLong }: Player): Promise<void> {
  await explore('eleven of the longest games', () => ask('/freecell resume game:choose'));
  const inGame = (command: string, short: number, line?: string) => async () => {
    await ask(command);
    return playLong(short, line);
  };
  await explore('the longest game', inGame('/freecell new deal:1', 10));
  await explore('the longest lost game', inGame(`/freecell new deal:${LOST.deal}`, 0, LOST.moves));
  await explore('the longest win', inGame('/freecell new deal:30', 0));
  await explore('the longest daily', inGame('/freecell daily', 10));
  await explore('the longest daily win', inGame('/freecell daily', 0));
  await explore('a history of the longest games', () => ask('/freecell history'));
  await explore('a deal that cannot be won', () => ask(`/freecell new deal:${UNWINNABLE_DEAL}`));

  meter.situation = 'the longest game';
  await inGame('/freecell new deal:1', 10)();
  for (const command of ['undo count:1000', 'redo count:1000', 'hint', 'review', 'replay', 'export', 'resume', 'table'])
    await ask(`/freecell ${command}`);
  for (const line of [`/freecell move moves:${'1. '.repeat(2000)}`, '/freecell move moves:1', '/freecell daily date:1'])
    await meter.time(`suggestions for ${line.split(' ', 2).join(' ')}`, () => actor.autocomplete(line));
  await force({ do: 'coach', game: tagOf(storedGame(club, actor.user.id)) });
  for (const command of ['undo count:20', 'redo count:20', 'settings coach:false']) await ask(`/freecell ${command}`);
  const { start, steps } = storedGame(club, actor.user.id);
  const files = [`${formatBoard(start)}\nMoves: ${formatLine(steps)}`, formatBoard(steps[steps.length - 5].after)];
  for (const data of [...files, 'AS '.repeat(MAX_FILE_BYTES / 3)])
    await ask('/freecell import', { file: { name: 'board.txt', data } });
  const board = formatBoard(numberedDeal(3_000_000));
  await force({ do: 'paste' }, board, true);
  await force({ do: 'import', ...STANDARD }, board, true);
  await force({ do: 'copy', of: storedGame(club, actor.user.id).id });
  await force({ do: 'read', as: positionCode(steps[1].after) });
  await force({ do: 'after', number: 1, ...STANDARD });
  await ask('/freecell new deal:1');
  const tag = () => tagOf(storedGame(club, actor.user.id));
  await force({ do: 'count', game: tag(), from: '1', to: 'a' }, '1');
  for (const text of ['1. '.repeat(MAX_BOX_TEXT / 3), 'ab ba '.repeat(MAX_MOVES_A_LINE / 2)])
    await force({ do: 'typed', game: tag() }, text, true);
  await ask('/freecell new');
  await force({ do: 'resumeRun' });
  await force({ do: 'endRun', of: storedGame(club, actor.user.id).deal.number ?? 0 });
  for (const command of ['new cells:0', 'new difficulty:hard variant:baker', 'daily date:2020-01-01'])
    await ask(`/freecell ${command}`);
}

async function puzzles(club: Club, { actor, ask, explore }: Player): Promise<void> {
  const play = async (choose: (game: Game) => Move[]) => {
    await ask('/freecell puzzle');
    await ask('/freecell restart');
    const game = storedGame(club, actor.user.id);
    return ask('/freecell move', { moves: formatLine(unwrap(playLine(game.start, choose(game)))) });
  };
  const answer = ({ start, deal }: Game) => replay(start, deal.solution ?? '').map(({ move }) => move);
  await explore('a hard puzzle', () => ask('/freecell puzzle'));
  await explore('a missed puzzle', () => play(({ start }) => legalMoves(start).slice(-1)));
  await explore('a solved puzzle', () => play(answer));
}

async function lessons({ ask, force, explore }: Player): Promise<void> {
  for (const { number, solution } of LESSONS.map((lesson, index) => ({ ...lesson, number: index + 1 }))) {
    await explore('every lesson', async () => {
      await ask('/freecell learn', { lesson: number });
      return ask('/freecell restart');
    });
    await force({ do: 'nextLesson', lesson: number });
    if (solution) await ask('/freecell move', { moves: solution });
  }
  await force({ do: 'easyGame' });
}

async function race(meter: Meter, [host, ...others]: readonly Player[]): Promise<void> {
  meter.situation = 'a full race';
  await host.ask('/freecell race');
  function press(player: Player, step: string) {
    const on = (message?: Message) => player.pressesOn(message).get(`press race ${step}`);
    return on(host.actor.messages().findLast((message) => !message.ephemeral && on(message)))?.();
  }
  for (const player of others) await press(player, 'join');
  for (const step of ['leave', 'join']) await press(others[0], step);
  await press(host, 'start');
  await sleep(COUNTDOWN_MS);
  for (const player of [host, ...others]) {
    await press(player, 'play');
    await press(player, 'standings');
    await player.playLong(0);
  }
  await host.actor.waitForMessage(({ rows }) => rows.flat().includes('Rematch'), PATIENCE_MS);
  for (const step of ['standings', 'replay', 'rematch', 'leave']) await press(host, step);
}

/** It leaves a rematch open between the first two. An invitation that is not accepted bars another, so others get those. */
async function duel(club: Club, meter: Meter, [host, rival, ...others]: readonly Player[]): Promise<void> {
  meter.situation = 'a duel after thousands';
  const { actor } = host;
  async function press(player: Player, post: Message | undefined, step: Action<'duel'>['step']) {
    const id = Number(club.db.prepare('SELECT max(id) FROM duels').pluck().get());
    const kind = `press duel ${step}`;
    const customId = club.ids.format({ do: 'duel', step, id }, 0);
    const answer = post && (await meter.time(kind, () => finished(player.actor, player.actor.pressId(post, customId))));
    if (!meter.waits.has(kind)) throw new Error(`The bot did not serve ${kind}`);
    return answer;
  }
  const name = ENGLISH.say('command.userDuel');
  const onMenu = () => finished(actor, actor.userCommand(name, others[0].actor));
  await press(others[0], await meter.time(`user command ${name}`, onMenu), 'decline');
  const invite = (guest: Player) => host.ask('/freecell duel', { player: guest.actor.user });
  await press(host, await press(host, await invite(others[1]), 'decline'), 'withdraw');

  const post = await invite(rival);
  for (const player of [host, rival]) await press(player, post, 'play');
  await host.playLong(0);
  await host.ask('/freecell resume game:choose');
  let board = await rival.playLong(10);
  for (const step of ['giveUp', 'playOn', 'giveUp', 'reallyGiveUp'] as const) board = await press(rival, board, step);
  await rival.pressesOn(await press(rival, post, 'result')).get('press duelReplay')?.();
  await press(host, post, 'rematch');
}

async function server({ actor, ask, force, explore }: Player, meter: Meter): Promise<void> {
  const { server } = actor.channel;
  if (!server) throw new Error('The player is in no server');
  server.grant(actor.user, 'Administrator');
  server.moveToTop(server.grant(actor.world.bot, 'ManageRoles'));
  const role = server.addRole('Champion');
  const screens = [
    'stats',
    'history',
    'leaderboard',
    'leaderboard period:puzzles',
    'leaderboard period:streaks',
    'help',
    'settings',
  ];
  for (const command of screens) await explore('the large server', () => ask(`/freecell ${command}`));
  for (const period of ['week', 'month', 'all']) await ask('/freecell-admin results', { period });
  await ask('/freecell-admin daily');
  await force({ do: 'allowPing' });
  await force({ do: 'pingMe' });
  await explore('the daily post', () =>
    actor.waitForMessage(({ origin, rows }) => !origin && rows[0]?.[0].startsWith('Play'), PATIENCE_MS),
  );
  await explore('the large server', () => ask('/freecell-admin fair-play'));
  await ask('/freecell-admin fair-play', { date: 'last month' });
  await explore('the large server', () => ask('/freecell-admin champion', { role }));
  await explore('the large server', () => ask('/freecell-admin champion period:month'));
  const day = addDays(new Date().toISOString().slice(0, 10), -2);
  for (const name of ['past', 'best'] as const) await force({ do: name, day });
  await force({ do: 'runs', page: 1000 });
  await force({ do: 'stopReminders', player: actor.user.id });
  await force({ do: 'launch', slot: null });
  for (const hidden of [true, false]) await ask('/freecell-admin exclude', { player: actor.user, hidden });
  for (const command of ['status', 'exclude', 'language language:auto', 'off']) await ask(`/freecell-admin ${command}`);
  await meter.time('suggestions for /freecell-admin daily', () =>
    actor.autocomplete('/freecell-admin daily timezone:a'),
  );
  for (const language of languages().map(languageName)) {
    meter.situation = `the first use of ${language}`;
    await ask('/freecell settings', { language });
    for (const command of ['resume', 'learn lesson:1', 'stats', 'help', 'leaderboard date:1/2/2026'])
      await ask(`/freecell ${command}`);
  }
  await ask('/freecell settings language:auto');
}

/** The first actor has the large history, and the others fill a race. */
export async function timeDiscord(club: Club, meter: Meter, mostMoves: number): Promise<void> {
  const players = club.actors.map((actor) => timedPlayer(club, meter, actor, mostMoves));
  await games(club, meter, players[0]);
  await puzzles(club, players[0]);
  await lessons(players[0]);
  await race(meter, players);
  await duel(club, meter, players);
  await server(players[0], meter);
}

export function timeForgetting(club: Club, meter: Meter, actor: Actor): Promise<void> {
  const { ask, explore } = timedPlayer(club, meter, actor, 0);
  return explore('all that a player can have', () => ask('/freecell forget-me'));
}
