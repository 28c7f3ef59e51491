import { expect } from 'vitest';
import { parseLine } from '../../src/notation/line.ts';
import { describePosition } from '../../src/render/alt-text.ts';
import { lastStep, positionOf } from '../../src/rules/edit.ts';
import { playLine } from '../../src/rules/line.ts';
import { sameMove } from '../../src/rules/move.ts';
import { unwrap } from '../../src/rules/result.ts';
import { tapMoves } from '../../src/rules/tap.ts';
import { confirmed, gameFrom, withEdit } from '../../src/table/page/game/game.ts';
import { MOST_EDITS } from '../../src/table/protocol.ts';
import { ENGLISH } from '../../src/words/languages.ts';
import { dotted } from '../../src/words/words.ts';
import { altOn, buttonOn, movesOn } from '../support/board.ts';
import { sketchyAnalyse } from '../support/club.ts';
import { pressStep } from '../support/race.ts';
import { startWorldWithTable } from '../support/table.ts';

// Both clients behind one set of verbs. Each gives what the player then sees, or { refused: why }:
// { position, moves, state, says }, with the position as alt text and all in English.

const STATES = {
  'Lesson done': 'done',
  'Wrong turn': 'wrong',
  'You won': 'won',
  Solved: 'solved',
  Missed: 'missed',
  'Dead end': 'dead end',
};
const LABELS = {
  undo: 'Undo',
  redo: 'Redo',
  restart: 'Restart',
  review: 'Review',
  takeBack: 'Take back last game',
  giveUp: 'Give up',
};

export function withButtons(_world, player) {
  let board = null;
  let review = null;
  let refusal = null;
  async function see(pending) {
    const first = await pending.final();
    await expect.poll(() => player.current(first).text).not.toContain('Reviewing');
    const message = player.current(first);
    const { text, attachments } = message;
    if (attachments.length === 0) {
      refusal = message;
      return { refused: text };
    }
    if (attachments[0].name === 'review.png') {
      review = message;
      return { says: text };
    }
    board = message;
    const state = STATES[Object.keys(STATES).find((words) => text.includes(words))] ?? 'playing';
    return { position: altOn(message).replace(/^Marked: .*?\. /, ''), moves: movesOn(message), state, says: text };
  }
  const run = (command: string, values = {}) => see(player.run(`/freecell ${command}`, values));
  const myGames = () => player.run('/freecell resume game:choose').final();
  async function press(label: string) {
    if (!buttonOn(board, label)) await see(player.press(board, 'More'));
    return see(player.press(board, label));
  }
  async function history({ family, result } = {}) {
    let list = await player.run('/freecell history').final();
    for (const value of [family, result].filter(Boolean)) list = await pick(list, value);
    return list;
  }
  const pick = (list, wanted: string) => {
    const menu = list.selects.find(({ options }) => options.some(({ value }) => value === wanted));
    return player.choose(list, wanted, { customId: menu.custom_id }).final();
  };
  async function pastGame(title: string) {
    const list = await history();
    return player.choose(list, list.selects[0].options.find(({ label }) => label.startsWith(title)).label).final();
  }
  return {
    deal: (number: number) => run(`new deal:${number}`),
    anyDeal: () => run('new'),
    giveUpRun: () => see(player.press(refusal, refusal.buttons.find(({ label }) => label.endsWith('anyway')).label)),
    keepRun: () => see(player.press(refusal, 'Back to that deal')),
    async history(filter) {
      const { text } = await history(filter);
      return [...text.matchAll(/\*\*(.*)\*\* · (.*) · (\d+) moves?/g)].map((line) => line.slice(1).join(': '));
    },
    pastReview: async (title: string) => see(player.press(await pastGame(title), 'Review')),
    async pastMoves(title: string) {
      return /```\n(.*)/.exec((await player.press(await pastGame(title), 'Replay').final()).text)[1];
    },
    playAgain: async (title: string) => see(player.press(await pastGame(title), 'Play again')),
    daily: () => run('daily'),
    puzzle: () => run('puzzle'),
    dayPuzzle: (post) => see(player.press(post, 'Puzzle of the day')),
    learn: (lesson?: number) => run('learn', lesson === undefined ? {} : { lesson }),
    nextLesson: () => press('Next lesson'),
    async lessonsDone() {
      const list = await pressStep(player, await pressStep(player, board, 'more'), 'lessons');
      const { options } = list.selects[0];
      return options.filter(({ label }) => label.startsWith('✅')).map(({ value }) => Number(value));
    },
    offersLessons: () => board.text.includes('New to FreeCell?') && Boolean(buttonOn(board, 'Learn')),
    showAnswer: () => press('Show'),
    shared: async () => (await player.press(board, 'Share').final()).text,
    race: (post) => see({ final: () => pressStep(player, post, 'play') }),
    async duel(opponent: string) {
      const menu = await myGames();
      return see(player.choose(menu, menu.selects[0].options.find(({ label }) => label.includes(opponent)).label));
    },
    async giveUpDuel({ agree = false } = {}) {
      await see(player.press(board, 'More'));
      const question = await player.press(board, 'Give up').final();
      if (agree) await player.press(question, 'Give up').final();
      return run('resume');
    },
    async movesInOpponentsReplay() {
      const result = await player.press(await player.press(board, 'More').final(), 'Result').final();
      await see(player.press(board, 'Cancel'));
      const replay = result.buttons.find(({ label }) => /^Replay/.test(label) && !label.includes(player.user.name));
      return replay && Number(/(\d+) moves/.exec((await player.press(result, replay.label).final()).text)[1]);
    },
    look: () => run('resume'),
    everythingSent: () => JSON.stringify(player.messages()),
    practice: () => run('resume game:practice'),
    play: (moves: string) => run('move', { moves }),
    paste: (moves: string) => run('move', { moves }),
    tap: (from: string) => press(`${from} ·`),
    otherPlace: () => press('→'),
    undo: () => press('Undo'),
    redo: () => press('Redo'),
    restart: () => run('restart'),
    next: () => press('Next deal'),
    async hint({ agree = false } = {}) {
      if (buttonOn(board, 'Hint')?.disabled) return run('hint');
      const seen = await press('Hint');
      if (seen.refused || !buttonOn(board, 'Use a hint')) return seen;
      return agree ? press('Use a hint') : { asked: true };
    },
    playHint: () => press('Play hint'),
    setCoach: (isOn: boolean) => player.run(`/freecell settings coach:${isOn}`).final(),
    acceptCoach: () => press('Start coach'),
    goBack: () => press('Back to winnable'),
    coach() {
      const now = player.current(board);
      return {
        says: /Still winnable|Cannot be won|Not sure|Checking|The coach works only[^·\n]*/.exec(now.text)?.[0],
        canGoBack: buttonOn(now, 'Back to winnable') !== undefined,
        isOffered: buttonOn(now, 'Start coach') !== undefined,
      };
    },
    playToday: async () => see(player.press(await player.run('/freecell help').final(), "Play today's daily")),
    async unfinished() {
      const { options } = (await myGames()).components[0].components[0];
      const open = options.filter(({ description }) => !description.startsWith('Won'));
      return open.map(
        ({ label, description }) =>
          `${label.replace(/ · (Easy|Medium|Hard)$/, '')}: ${Number.parseInt(description, 10)}`,
      );
    },
    async turnTo(title: string) {
      const menu = await myGames();
      const { label } = menu.components[0].components[0].options.find((option) => option.label.startsWith(title));
      return see(player.choose(menu, label));
    },
    review: () => run('review'),
    async retry() {
      const seen = await see(player.press(review, 'Retry from here'));
      return seen.says.includes('out of date') ? { refused: seen.says } : seen;
    },
    asPuzzle: () => see(player.press(review, 'Solve as a puzzle')),
    async offers() {
      await press('More');
      const live = board.buttons.filter(({ disabled }) => !disabled).map(({ label }) => label);
      await press('Cancel');
      return Object.keys(LABELS).filter((name) => live.includes(LABELS[name]));
    },
  };
}

export async function atTheTable(world, player) {
  const table = await world.sit(player);
  const sent = [JSON.stringify(table.game)];
  table.client.socket.on('message', (data) => sent.push(String(data)));
  let hinted = null;
  let review = null;
  let refused = null;
  async function see(request) {
    const { why, value } = await table.ask(request);
    if (why) refused = { request, why };
    if (why) return { refused: ENGLISH.tell(why) };
    if (value.warning) return { asked: true };
    hinted = value.hint?.move;
    review = value.review ?? review;
    const { cursor, state, puzzle, lesson, duel, title, notices, outcome, bestOnDeal } = table.game;
    const phrases = [
      title,
      ...notices.map(({ says }) => says),
      ...(puzzle ? [puzzle.verdict, puzzle.note, puzzle.rating] : []),
      lesson && (lesson.note ?? lesson.goal),
      duel?.standing,
      duel?.opponentsProgress && { code: 'duel.opponent', values: { progress: duel.opponentsProgress } },
    ].filter(Boolean);
    return {
      position: describePosition(positionOf(gameFrom(table.game)), ENGLISH),
      moves: cursor,
      state: [puzzle, lesson].find((task) => task && task.state !== 'open')?.state ?? state,
      says: dotted(
        ...phrases.map(ENGLISH.tell),
        outcome?.streak && `Streak ${outcome.streak}`,
        outcome?.inARow && `Wins in a row ${outcome.inARow}`,
        outcome?.beaten && `New best! Your last was ${outcome.beaten}`,
        outcome?.challenge &&
          ENGLISH.say('challenge.compared', { ...outcome.challenge, name: outcome.challenge.sharer.name }),
        !outcome && bestOnDeal && `Best ${bestOnDeal}`,
        value.review?.kind === 'won' && `You won in ${value.review.moves.split(' ').length} moves`,
      ),
    };
  }
  /** As the page does: it shows the edits at once, and must then find the server's word the same. */
  async function edit(...edits) {
    let seen = null;
    for (let sent = 0; sent < edits.length && !seen?.refused; sent += MOST_EDITS) {
      const shown = edits.slice(sent, sent + MOST_EDITS).reduce(withEdit, gameFrom(table.game));
      seen = await see({ do: 'edit', game: table.ref(), edits: shown.unsent });
      if (!seen.refused) expect(confirmed(shown, table.game)?.unsent).toEqual([]);
    }
    return seen;
  }
  const onGame = (name: string, fields = {}) => see({ do: name, game: table.ref(), ...fields });
  const line = () => gameFrom(table.game);
  const myGames = async () => (await table.ask({ do: 'games' })).value.games;
  const history = async (filter = {}) => (await table.ask({ do: 'history', ...filter })).value.entries;
  const pastId = async (title: string) =>
    (await history()).find((game) => ENGLISH.tell(game.title).startsWith(title)).id;
  return {
    deal: (number: number) => see({ do: 'new', number }),
    anyDeal: () => see({ do: 'new' }),
    giveUpRun: () => see({ ...refused.request, givesUp: refused.why.values.number }),
    keepRun: () => see({ do: 'resumeRun' }),
    history: async (filter) =>
      (await history(filter)).map(({ title, verdict, moves }) => [title, verdict, moves].map(ENGLISH.tell).join(': ')),
    pastReview: async (title: string) => see({ do: 'pastReview', id: await pastId(title) }),
    pastMoves: async (title: string) => (await table.ask({ do: 'pastGame', id: await pastId(title) })).value.past.moves,
    playAgain: async (title: string) => see({ do: 'playAgain', id: await pastId(title) }),
    daily: () => see({ do: 'daily' }),
    puzzle: () => see({ do: 'puzzle' }),
    dayPuzzle: () => see({ do: 'dayPuzzle' }),
    learn: (lesson?: number) => see({ do: 'learn', lesson }),
    nextLesson: () => see({ do: 'learn', lesson: table.game.lesson.next }),
    async lessonsDone() {
      const { lessons } = (await table.ask({ do: 'lessons' })).value;
      return lessons.filter(({ isDone }) => isDone).map(({ number }) => number);
    },
    offersLessons: () => Boolean(table.game.actions.learn),
    showAnswer: () => onGame('answer'),
    shared: async () => (await table.ask({ do: 'share', game: table.ref() })).value.text,
    race: () => see({ do: 'race', id: world.db.prepare('SELECT max(id) FROM races').pluck().get(), step: 'play' }),
    async duel(opponent: string) {
      const { unopened } = (await table.ask({ do: 'games' })).value;
      const { slot, key } = unopened.find((game) => game.opponent.name === opponent);
      return see({ do: 'begin', slot, key });
    },
    async giveUpDuel({ agree = false } = {}) {
      await table.ask({ do: 'giveUpDuel', shown: table.game.id, consented: agree });
      return see({ do: 'look' });
    },
    movesInOpponentsReplay: async () =>
      (await table.ask({ do: 'duelReplay', shown: table.game.id })).value?.moves.split(' ').length,
    look: () => see({ do: 'look' }),
    everythingSent: () => sent.join(),
    practice: () => see({ do: 'practice' }),
    play: (moves: string) =>
      edit(...unwrap(playLine(positionOf(line()), parseLine(moves))).map(({ move }) => ({ do: 'move', move }))),
    paste: (moves: string) =>
      edit(
        ...unwrap(playLine(positionOf(line()), parseLine(moves))).map(({ move }) => ({
          do: 'move',
          move,
          isPasted: true,
        })),
      ),
    tap: (from: string) => edit({ do: 'move', move: tapMoves(positionOf(line()), from)[0] }),
    otherPlace() {
      const { before, move } = lastStep(line());
      return edit({ do: 'swap', move: tapMoves(before, move.from).find((other) => !sameMove(other, move)) });
    },
    undo: () => edit({ do: 'undo', count: 1 }),
    redo: () => edit({ do: 'redo', count: 1 }),
    restart: () => edit({ do: 'restart' }),
    next: () => onGame('next'),
    hint: ({ agree = false } = {}) => onGame('hint', { consented: agree }),
    playHint: () => edit({ do: 'move', move: hinted }),
    setCoach: (coach: boolean) => table.ask({ do: 'settings', coach }),
    acceptCoach: () => onGame('acceptCoach'),
    goBack: () => onGame('backToWinnable'),
    coach() {
      for (const { game } of table.client.heard.splice(0))
        if (game?.id === table.game.id && game.revision >= table.game.revision) table.game = game;
      const { coach, actions } = table.game;
      return {
        says: coach && (coach.whyNot ? ENGLISH.tell(coach.whyNot) : ENGLISH.say(`coach.${coach.verdict ?? 'due'}`)),
        canGoBack: coach?.canGoBack ?? false,
        isOffered: actions.coach !== undefined,
      };
    },
    playToday: () => see({ do: 'daily' }),
    unfinished: async () => (await myGames()).map(({ title, cursor }) => `${ENGLISH.tell(title)}: ${cursor}`),
    turnTo: async (title: string) =>
      see({ do: 'resume', id: (await myGames()).find((game) => ENGLISH.tell(game.title).startsWith(title)).id }),
    review: () => onGame('review'),
    retry() {
      const [{ index, line }] = review.mistakes;
      return see({ do: 'retry', game: { ...table.ref(), line }, played: index });
    },
    asPuzzle: () => see({ do: 'reviewPuzzle', game: { ...table.ref(), line: review.line } }),
    async offers() {
      const { actions } = table.game;
      return Object.keys(LABELS).filter((name) => actions[name]?.isReady && !actions[name].whyNot);
    },
  };
}

const startWith =
  (client) =>
  async (workers = {}) => {
    const world = await startWorldWithTable({ workers: { analyse: sketchyAnalyse, ...workers } });
    return { world, ann: await client(world, world.ann) };
  };

export const CLIENTS = [
  ['with buttons', startWith(withButtons)],
  ['at the table', startWith(atTheTable)],
];
