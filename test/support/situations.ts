import { formatBoard } from '../../src/notation/format-board.ts';
import { formatLine } from '../../src/notation/line.ts';
import { isDeadEnd } from '../../src/rules/dead-end.ts';
import { shuffledDeal } from '../../src/rules/deal.ts';
import { endOf } from '../../src/rules/line.ts';
import { importText, solutionFor } from './board.ts';
import { HOUR } from './club.ts';
import { startDuel } from './duel.ts';
import { randomLine, seededPick } from './games.ts';
import { LAST_LESSON, WARNING_LESSON, wayThrough, wrongTurnIn } from './lessons.ts';
import { gameNow, missFor, pastWarmUps } from './puzzles.ts';
import { pressStep, startRace } from './race.ts';
import { commands, type Screen, winDeal } from './screens.ts';

// Every kind of game in every state. None of these names a label, so they work in any language.

const OWN_BOARD = formatBoard(shuffledDeal(seededPick(1)));

const race: Screen = async (player, world, newPlayer) =>
  pressStep(player, await startRace(world, player, newPlayer()), 'play');
const duel: Screen = async (player, _, newPlayer) => pressStep(player, await startDuel(newPlayer(), player), 'play');
const daily: Screen = (player) => commands(player, 'daily');
const untilTheClose = (world) => world.daily().closesAt - world.now();

function puzzleOfKind(kind: string): Screen {
  return async (player, { db }) => {
    pastWarmUps(db, player.user.id);
    const board = await commands(player, 'puzzle');
    const id = db.prepare('SELECT deal_id FROM puzzles WHERE kind = ? AND NOT is_warm_up').pluck().get(kind);
    db.prepare('UPDATE puzzle_tries SET deal_id = ? WHERE game_id = ?').run(id, gameNow(db, player.user.id).id);
    db.prepare('UPDATE games SET deal_id = ? WHERE id = ?').run(id, gameNow(db, player.user.id).id);
    return board;
  };
}

/** `begin` opens the game, and `end` is what befalls it once it is in its state. */
const KINDS: Record<string, { begin: Screen; end?: Screen }> = {
  practice: { begin: (player) => commands(player, 'new deal:1') },
  'public practice': { begin: (player) => commands(player, 'new deal:1 public:true') },
  challenge: {
    async begin(player, world, newPlayer) {
      const sharer = newPlayer();
      return pressStep(player, await pressStep(sharer, await winDeal(sharer, world), 'share'), 'challenge');
    },
  },
  import: { begin: (player) => importText(player, OWN_BOARD) },
  'imported replay': {
    async begin(player, world) {
      await commands(player, 'new deal:1');
      await importText(player, `Deal 1\nMoves: ${solutionFor(world.db, player)}`);
      return commands(player, 'restart');
    },
  },
  'past daily': { begin: (player) => commands(player, 'daily date:2026-03-01') },
  'open daily': { begin: daily },
  'daily in its late hour': { begin: daily, end: (_, world) => world.pass(untilTheClose(world) + HOUR / 2) },
  'closed daily': { begin: daily, end: (_, world) => world.pass(untilTheClose(world) + 2 * HOUR) },
  "hidden player's game": {
    begin: (player) => commands(player, 'new deal:1'),
    end: (player, { ann }) => ann.run('/freecell-admin exclude', { player: player.user }).final(),
  },
  'running race': { begin: race },
  'ended race': { begin: race, end: (_, world) => world.pass(HOUR) },
  'open duel': { begin: duel },
  'ended duel': { begin: duel, end: (_, world) => world.pass(24 * HOUR) },
  'warm-up': { begin: (player) => commands(player, 'puzzle') },
  'Win in N': { begin: puzzleOfKind('win') },
  'Only move': { begin: puzzleOfKind('only') },
  lesson: { begin: (player) => commands(player, `learn lesson:${WARNING_LESSON}`) },
  'whole deal of the lessons': { begin: (player) => commands(player, `learn lesson:${LAST_LESSON}`) },
  'puzzle of the day': {
    async begin(player, world) {
      const post = () => world.posts().findLast(({ buttons }) => buttons[0].custom_id.includes('"daily"'));
      if (!post()) await world.setUp();
      await world.pass(0);
      return pressStep(player, post(), 'puzzle');
    },
  },
};

const deadEnds = new Map<string, string>();

/** A miss in a puzzle, and a wrong turn in a lesson. */
function lineToNowhere(db, player): string {
  const { kind, start } = gameNow(db, player.user.id);
  if (kind === 'puzzle') return missFor(db, player.user.id);
  if (kind === 'lesson') return wrongTurnIn(WARNING_LESSON);
  const key = JSON.stringify(start);
  for (let seed = 1; !deadEnds.has(key); seed++) {
    const steps = randomLine(start, 30, seededPick(seed));
    if (isDeadEnd(endOf(start, steps))) deadEnds.set(key, formatLine(steps));
    if (seed > 5000) throw new Error('No dead end was found');
  }
  return deadEnds.get(key);
}

const wayToWin = (db, player): string =>
  gameNow(db, player.user.id).kind === 'lesson' ? wayThrough(WARNING_LESSON) : solutionFor(db, player);

const firstMove = (player, { db }) => commands(player, `move moves:${wayToWin(db, player).split(' ')[0]}`);
const win = (player, { db }) => commands(player, `move moves:${wayToWin(db, player)}`);

const STATES: Record<string, (player, world) => Promise<unknown>> = {
  'at the start': async () => {},
  'mid-game': firstMove,
  async hinted(player) {
    const board = await commands(player, 'hint');
    if (board.buttons.some(({ custom_id }) => custom_id?.includes('"do":"consent"')))
      await pressStep(player, board, 'consent');
  },
  'at a dead end': (player, { db }) => commands(player, `move moves:${lineToNowhere(db, player)}`),
  won: win,
  async 'won and restarted'(player, world) {
    await win(player, world);
    await commands(player, 'restart');
  },
  async 'set aside'(player, world) {
    await firstMove(player, world);
    await commands(player, 'new deal:2');
  },
};

/** Brings a new player there, and gives the id of the game. */
type Situation = (player, world, newPlayer: () => unknown) => Promise<number>;

export const SITUATIONS: Record<string, Record<string, Situation>> = Object.fromEntries(
  Object.entries(KINDS).map(([kind, { begin, end }]) => [
    kind,
    Object.fromEntries(
      Object.entries(STATES).map(([state, reach]) => [
        state,
        async (player, world, newPlayer) => {
          await begin(player, world, newPlayer);
          const { id } = gameNow(world.db, player.user.id);
          await reach(player, world);
          await end?.(player, world, newPlayer);
          return id;
        },
      ]),
    ),
  ]),
);
