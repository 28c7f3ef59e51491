import { expect } from 'vitest';
import { findGame, replay } from '../../src/play/game/game.ts';
import { COUNTDOWN_MS } from '../../src/play/race/terms.ts';
import { MOST_EDITS } from '../../src/table/protocol.ts';
import { ENGLISH } from '../../src/words/languages.ts';
import { altOn } from '../support/board.ts';
import { sketchyAnalyse } from '../support/club.ts';
import { openLobby, pressStep } from '../support/race.ts';
import { startWorldWithActivity } from '../support/table.ts';

// A racer in either client, in a race of the channel. `post` is any message of that race.

const idOf = (post): number => Number(/"id":(\d+)/.exec(post.buttons[0].custom_id)[1]);

/** The solver's line from where the racer's board is, but for its last `short` moves. */
function restOfLine({ db }, { user }, short: number) {
  const id = db.prepare('SELECT game_id FROM racers WHERE player_id = ? ORDER BY seat DESC').pluck().get(user.id);
  const { deal, cursor } = findGame(db, id);
  const line = deal.solution.split(' ');
  const end = line.length - short;
  return { text: line.slice(cursor, end).join(' '), steps: replay(deal.start, deal.solution).slice(cursor, end) };
}

export function buttonRacer(world, player) {
  const step = async (post, name: string) => (await pressStep(player, post, name)).text;
  const resultOn = (board) => ({ hasWon: /won/.test(board.text + altOn(board)), says: board.text });
  return {
    step,
    async run(_post, short = 0) {
      await player.run('/freecell resume game:race').final();
      return resultOn(await player.run('/freecell move', { moves: restOfLine(world, player, short).text }).final());
    },
    result: async () => resultOn(await player.run('/freecell resume game:race').final()),
    async giveUp(post, { agree = true } = {}) {
      const board = await pressStep(player, post, 'play');
      const question = await player.press(await player.press(board, 'More').final(), 'Give up').final();
      await player.press(question, agree ? 'Give up' : 'Cancel').final();
      return question.text;
    },
    async medals(post) {
      const standings = await pressStep(player, post, 'standings');
      const names = [...standings.text.matchAll(/[🥇🥈🥉] (\w+)/gu)].map(([, name]) => name);
      expect(altOn(standings).match(/Ann|Bob|Cat/g) ?? []).toEqual(names);
      return names;
    },
  };
}

export async function tableRacer(world, player) {
  let table = await world.sit(player);
  async function ask(request) {
    const { socket } = table.client;
    if (socket.readyState !== socket.OPEN) table = await world.seat(table.session, table.game.id);
    return table.ask(request);
  }
  async function step(post, name: string) {
    const { why } = await ask({ do: 'race', id: idOf(post), step: name });
    return why ? ENGLISH.tell(why) : '';
  }
  const resultOf = ({ outcome, race }) => ({
    hasWon: Boolean(outcome && !outcome.isOnlyFinished),
    says: race.result ? ENGLISH.tell(race.result) : '',
  });
  const lastSent = () => table.client.heard.findLast(({ type }) => type === 'game')?.game;
  return {
    step,
    lastSent,
    async run(post, short = 0) {
      await step(post, 'play');
      const edits = restOfLine(world, player, short).steps.map(({ move }) => ({ do: 'move', move }));
      while (edits.length > 0) await ask({ do: 'edit', game: table.ref(), edits: edits.splice(0, MOST_EDITS) });
      return resultOf(table.game);
    },
    result: async () => resultOf((await ask({ do: 'resume', id: table.game.id })).value.game),
    async giveUp(post, { agree = true } = {}) {
      const request = { do: 'giveUp', id: idOf(post) };
      const { warning } = (await ask(request)).value;
      if (agree) await ask({ ...request, consented: true });
      return ENGLISH.tell(warning);
    },
    async medals(post) {
      const { racers } = (await ask({ do: 'races' })).value.races.find(({ id }) => id === idOf(post));
      return racers.filter(({ hasMedal }) => hasMedal).map(({ name }) => name);
    },
  };
}

export const RACERS = [
  ['with buttons', buttonRacer],
  ['at the table', tableRacer],
];

/** Ann's lobby with Bob and Cat in it, each in the client that is given for them. The last serves for the rest. */
export async function startLobby(...clients) {
  const world = await startWorldWithActivity({ workers: { analyse: sketchyAnalyse } });
  const players = [world.ann, world.bob, world.cat];
  const post = await openLobby(...players);
  const [ann, bob, cat] = await Promise.all(
    players.map((player, index) => (clients[index] ?? clients.at(-1))(world, player)),
  );
  return {
    ...{ world, post, ann, bob, cat },
    async begin(lobby = post) {
      await ann.step(lobby, 'start');
      await world.pass(COUNTDOWN_MS);
    },
    /** The race's message, once it has caught up. */
    async shown(message = post) {
      await world.pass(2000);
      await world.pass(0);
      return world.ann.current(message);
    },
    /** The bot is stopped for this long. */
    async outage(ms: number) {
      await world.stop();
      await world.pass(ms);
      await world.start();
    },
    pings: () => world.server.general.messages().filter(({ pinged }) => pinged.length > 0),
    lobbies: () => world.server.general.messages().filter(({ rows }) => rows.flat().includes('Join')),
  };
}
