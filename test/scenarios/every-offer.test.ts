import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DISCORD_GAME } from '../../src/discord/game/feature.ts';
import { findView } from '../../src/play/game/queries.ts';
import { seededPick } from '../support/games.ts';
import { playWith, requestsOf } from '../support/play.ts';
import { commands, finished } from '../support/screens.ts';
import { SITUATIONS } from '../support/situations.ts';
import { startWorldWithTable } from '../support/table.ts';
import { actionOf, startWorldToWalk, WALKING_WORKERS } from '../support/walker.ts';

const SLOW = { tags: ['slow'], timeout: 400_000 };

/** The command behind each offer, and the table's request where that differs. Null where the page has no such button. */
const USES = {
  open: (game) => ({ play: { do: 'open', game }, table: null }),
  undo: (game) => ({ play: { do: 'undo', game }, table: { do: 'edit', game, edits: [{ do: 'undo', count: 1 }] } }),
  redo: (game) => ({ play: { do: 'redo', game }, table: { do: 'edit', game, edits: [{ do: 'redo', count: 1 }] } }),
  restart: (game) => ({ play: { do: 'restart', game }, table: { do: 'edit', game, edits: [{ do: 'restart' }] } }),
  hint: (game) => ({ play: { do: 'hint', game, consented: true } }),
  review: (game) => ({ play: { do: 'review', game } }),
  replay: (game) => ({ play: { do: 'replay', game, whose: 'mine' }, table: null }),
  share: (game) => ({ play: { do: 'share', game, channelId: null }, table: { do: 'share', game } }),
  retry: (game) => ({ play: { do: 'retry', game, played: 0 } }),
  next: (game) => ({ play: { do: 'next', game } }),
  takeBack: (game) => ({ play: { do: 'takeBack', game }, table: null }),
  turnTo: () => ({ play: null, table: { do: 'games' } }),
  giveUp: ({ id }, { race, duel }) => ({
    play: race
      ? { do: 'giveUp', race: race.id, consented: true }
      : { do: 'giveUpDuel', duel: duel.id, consented: true },
    table: race ? { do: 'giveUp', id: race.id, consented: true } : { do: 'giveUpDuel', shown: id, consented: true },
  }),
  learn: () => ({ play: { do: 'learn' } }),
  coach: (game) => ({ play: { do: 'acceptCoach', game } }),
  nextPuzzle: () => ({ play: { do: 'nextPuzzle' } }),
  answer: (game) => ({ play: { do: 'answer', game } }),
};

const refOf = ({ id, revision }) => ({ id, revision });
const offersIn = ({ actions }) => Object.entries<{ isReady; whyNot? }>(actions).filter(([, offer]) => offer);

/** Nothing can be taken back, so each use has a new player. */
async function startVisits() {
  const world = await startWorldToWalk(startWorldWithTable);
  let players = 0;
  const newPlayer = () => world.discord.as(world.discord.addUser(`P${++players}`), world.server.general);
  async function visit(situation) {
    const player = newPlayer();
    return { player, id: await situation(player, world, newPlayer) };
  }
  return { world, visit };
}

describe.each(Object.entries(SITUATIONS))('%s', (_, states) => {
  test('every ready offer is done, and every barred one is refused with its reason', SLOW, async () => {
    const { world, visit } = await startVisits();
    const { db, now, server } = world;
    const play = playWith({ db, now, random: seededPick(1), workers: WALKING_WORKERS, dailySeed: 'a seed for tests' });
    async function look(situation) {
      const { player, id } = await visit(situation);
      const actor = { playerId: player.user.id, guildId: server.id, venueId: server.id };
      return { view: findView(play, actor, id), ...requestsOf(play, actor) };
    }
    for (const [state, situation] of Object.entries(states)) {
      for (const [name] of offersIn((await look(situation)).view).filter(([, each]) => each.isReady || each.whyNot)) {
        const { view, ask } = await look(situation);
        const command = USES[name](refOf(view), view).play;
        const { isReady, whyNot } = view.actions[name];
        if (!command || !(isReady || whyNot)) continue;
        expect.soft((await ask(command)).refusal?.code, `${state}: ${name}`).toBe(whyNot?.code);
      }
    }
  });

  test('every button of the board, its More and its review is answered without a refusal', SLOW, async () => {
    const { world, visit } = await startVisits();
    // Every refusal passes here.
    const refusals = vi.spyOn(DISCORD_GAME, 'answerRefusal');
    onTestFinished(() => refusals.mockRestore());
    const seen = new Set<string>();
    const nameOf = (button) => ['do', 'mode', 'step', 'whose'].map((field) => actionOf(button)[field] ?? '').join(' ');
    const live = ({ buttons }) => buttons.filter(({ disabled, custom_id }) => custom_id && !disabled);
    for (const [state, situation] of Object.entries(states)) {
      const paths: string[][] = [[]];
      for (const path of paths) {
        const { player } = await visit(situation);
        let message = await commands(player, 'resume');
        refusals.mockClear();
        for (const name of path) {
          // A deal that is drawn at random may lack a button that another had.
          const button = live(message).find((each) => nameOf(each) === name);
          const outcome = button && (await player.pressId(message, button.custom_id));
          if (outcome && !outcome.modal) message = await finished(player, await outcome.final());
        }
        const codes = refusals.mock.calls.map(([, { code }]) => code);
        expect.soft(codes, `${state}: ${path.join('> ')}`).toEqual([]);
        if (path.length > 0 && !/^(show more|review|replay|hint|answer)/.test(path.at(-1))) continue;
        for (const name of live(message).map(nameOf)) {
          if (!seen.has(`${state} ${name}`)) paths.push([...path, name]);
          seen.add(`${state} ${name}`);
        }
      }
      expect(paths.length).toBeGreaterThan(2);
    }
    expect(world.logged.filter(({ level }) => level === 'error')).toEqual([]);
  });

  test("every request that the table's page would offer is answered", SLOW, async () => {
    const { world, visit } = await startVisits();
    const sit = async (situation) => {
      const { player, id } = await visit(situation);
      return world.seat(await world.redeem(await world.linkFor(player)), id);
    };
    for (const [state, situation] of Object.entries(states)) {
      const first = await sit(situation);
      first.client.socket.terminate();
      for (const [name] of offersIn(first.game).filter(([, { isReady }]) => isReady)) {
        if (USES[name](first.ref(), first.game).table === null) continue;
        const table = await sit(situation);
        const { play, table: request = play } = USES[name](table.ref(), table.game);
        const { why, value } = table.game.actions[name].isReady ? await table.ask(request) : {};
        expect.soft(why, `${state}: ${name}`).toBeUndefined();
        if (value?.review?.offersPuzzle) {
          const game = { ...table.ref(), line: value.review.line };
          expect.soft((await table.ask({ do: 'reviewPuzzle', game })).why, `${state}: as a puzzle`).toBeUndefined();
        }
        table.client.socket.terminate();
      }
    }
  });
});
