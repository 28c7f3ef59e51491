import { deadEndLine, importText, ROOMY, solutionFor } from './board.ts';
import { invite, resultPosts, startDuel, winDuel } from './duel.ts';
import { LAST_LESSON, WARNING_LESSON, wayThrough, wrongTurnIn } from './lessons.ts';
import { answerFor, missFor, pastWarmUps } from './puzzles.ts';
import { finishRace, openLobby, pressStep, startRace } from './race.ts';

/** Brings a new player to a message. It names no label, so that it works in any language. */
export type Screen = (player, world, newPlayer: () => unknown) => Promise<unknown>;

/** Any move wins, and each of the three rows of places has one. */
export const ONE_MOVE_LEFT = `Foundations: H-K C-K D-K S-T
Freecells: JS - - -
: QS
:
:
:
: KS
:
:
:`;

const LONGEST_WAIT_MS = 30_000;
const DAY_AND_GRACE_MS = 26 * 3_600_000;
const DEAD_END = deadEndLine(1);
const ALMOST_DEAD_END = DEAD_END.slice(0, DEAD_END.lastIndexOf(' '));

/** The message once any progress bar or hourglass in it has given way to the answer. */
export function finished(player, { id }) {
  return player.waitForMessage((message) => message.id === id && !/[▰▱]|⏳ \*\*/.test(message.text), LONGEST_WAIT_MS);
}

/** Runs `/freecell` commands in turn, and gives the last answer. */
export async function commands(player, ...lines: string[]) {
  let message: unknown;
  for (const line of lines) message = await finished(player, await player.run(`/freecell ${line}`).final());
  return message;
}

export async function winDeal(player, { db }, options = '') {
  await commands(player, `new deal:1 ${options}`);
  return commands(player, `move moves:${solutionFor(db, player)}`);
}

const deadEnd = (player, ...then: string[]) => commands(player, 'new deal:1', `move moves:${DEAD_END}`, ...then);

function ratedPuzzle(player, { db }) {
  pastWarmUps(db, player.user.id);
  return commands(player, 'puzzle');
}

async function triedPuzzle(player, { db }, movesFor, ...then: string[]) {
  await ratedPuzzle(player, { db });
  return commands(player, `move moves:${movesFor(db, player.user.id)}`, ...then);
}

async function onARun(player, { db }, ...then: string[]) {
  await commands(player, 'new');
  db.prepare('UPDATE runs SET wins = 12, best = 12 WHERE player_id = ?').run(player.user.id);
  return commands(player, 'resume', ...then);
}

const lessonAfter = (player, lesson: number, moves: string) =>
  commands(player, `learn lesson:${lesson}`, `move moves:${moves}`);

/** Add each new kind of message here, and every test that walks the screens covers it. */
export const SCREENS: Record<string, Screen> = {
  'open game': async (player) => {
    await commands(player, 'new deal:1', 'move moves:3a');
    await importText(player, ROOMY);
    return commands(player, 'move moves:ab');
  },
  'one move left': (player) => importText(player, ONE_MOVE_LEFT),
  'pick by default': async (player) => {
    await commands(player, 'settings pick:true');
    return importText(player, ROOMY);
  },
  win: (player, world) => winDeal(player, world),
  'win undone': async (player, world) => {
    await winDeal(player, world);
    return commands(player, 'undo');
  },
  'board from before a win': async (player) => {
    const board = await importText(player, ONE_MOVE_LEFT);
    await commands(player, 'move moves:ah');
    return board;
  },
  'dead end': (player) => deadEnd(player),
  'board from before a dead end': async (player) => {
    const board = await commands(player, 'new deal:1');
    await commands(player, `move moves:${DEAD_END}`);
    return board;
  },
  "another's public board": (_, __, newPlayer) => commands(newPlayer(), 'new deal:1 public:true'),
  'daily win': (player, world) => world.win(player),
  'daily, one move left': async (player, world) => {
    await world.win(player);
    return commands(player, 'undo');
  },
  'coached and lost': (player) =>
    commands(player, 'settings coach:true', 'new deal:1', `move moves:${ALMOST_DEAD_END}`),
  'coached dead end': (player) => deadEnd(player, 'settings coach:true', 'resume'),
  'review of a loss': (player) => deadEnd(player, 'review'),
  'better line': async (player) => pressStep(player, await deadEnd(player, 'review'), 'line'),
  'warm-up': (player) => commands(player, 'puzzle'),
  async 'warm-up missed'(player, { db }) {
    await commands(player, 'puzzle');
    return commands(player, `move moves:${missFor(db, player.user.id)}`);
  },
  puzzle: ratedPuzzle,
  'puzzle missed': (player, world) => triedPuzzle(player, world, missFor),
  'puzzle solved': (player, world) => triedPuzzle(player, world, answerFor),
  'puzzle ratings': (player, world) => triedPuzzle(player, world, answerFor, 'leaderboard period:puzzles'),
  'posted puzzle ratings': (player) => commands(player, 'leaderboard period:puzzles public:true'),
  'statistics with puzzles': (player, world) => triedPuzzle(player, world, answerFor, 'stats'),
  lesson: (player) => commands(player, 'learn'),
  'lesson done': (player) => lessonAfter(player, 1, wayThrough(1)),
  'wrong turn in a lesson': (player) => lessonAfter(player, WARNING_LESSON, wrongTurnIn(WARNING_LESSON)),
  'last lesson done': (player) => lessonAfter(player, LAST_LESSON, wayThrough(LAST_LESSON)),
  'race lobby': (player, _, newPlayer) => openLobby(player, newPlayer()),
  "another's race lobby": (_, __, newPlayer) => openLobby(newPlayer()),
  'race under way': (player, world, newPlayer) => startRace(world, player, newPlayer()),
  'race board': async (player, world, newPlayer) =>
    pressStep(player, await startRace(world, player, newPlayer()), 'play'),
  'in another race': async (player, world, newPlayer) => {
    await startRace(world, player, newPlayer());
    return player.run('/freecell race').final();
  },
  'race finished': async (player, world, newPlayer) =>
    finishRace(world, player, await startRace(world, player, newPlayer())),
  'race over': async (player, world, newPlayer) => {
    const rival = newPlayer();
    const post = await startRace(world, player, rival);
    for (const racer of [rival, player]) await finishRace(world, racer, post);
    await world.pass(0);
    return player.current(post);
  },
  'invitation to a duel': (player, _, newPlayer) => invite(newPlayer(), player),
  'own invitation to a duel': (player, _, newPlayer) => invite(player, newPlayer()),
  async 'duel open already'(player, _, newPlayer) {
    const rival = newPlayer();
    await invite(rival, player);
    return invite(player, rival);
  },
  'duel board': async (player, _, newPlayer) => pressStep(player, await startDuel(newPlayer(), player), 'play'),
  async 'duel finished'(player, world, newPlayer) {
    await startDuel(newPlayer(), player);
    return winDuel(world, player);
  },
  async 'duel over'(player, world, newPlayer) {
    const rival = newPlayer();
    await startDuel(rival, player);
    for (const duellist of [rival, player]) await winDuel(world, duellist);
    await world.pass(0);
    return resultPosts(player).at(-1);
  },
  'empty history': (player) => commands(player, 'history'),
  history: (player) => deadEnd(player, 'new deal:2', 'history'),
  async 'game from history'(player) {
    const list = await deadEnd(player, 'new deal:2', 'history');
    return player.choose(list, list.selects[0].options[0].label).final();
  },
  'run at stake': (player, world) => onARun(player, world, 'new'),
  'board of a run': (player, world) => onARun(player, world),
  'wins in a row': (player) => commands(player, 'leaderboard period:streaks'),
  'no game': (player) => commands(player, 'resume'),
  'impossible deal': (player) => commands(player, 'new deal:11982'),
  help: (player) => commands(player, 'help'),
  settings: (player) => commands(player, 'settings'),
  'forget me': (player) => commands(player, 'forget-me'),
  leaderboard: (player) => commands(player, 'leaderboard'),
  statistics: (player) => commands(player, 'stats'),
  'daily post': async (_, world) => {
    if (world.posts().length === 0) await world.setUp();
    await world.pass(0);
    return world.posts().at(-1);
  },
  'closed daily': async (player, world) => {
    const won = await world.win(player);
    await world.pass(DAY_AND_GRACE_MS);
    return won;
  },
};
