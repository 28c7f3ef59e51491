import { expect, test } from 'vitest';
import { commands, finished } from '../support/screens.ts';
import { SITUATIONS } from '../support/situations.ts';
import { startWorldWithTable } from '../support/table.ts';
import { startWorldToWalk } from '../support/walker.ts';

/** Whether a hint, and a review, asks first. Null where it is barred. */
const ASKS: [kind: string, state: string, hint: boolean | null, review: boolean | null][] = [
  ['practice', 'mid-game', false, false],
  ['import', 'mid-game', false, false],
  ['past daily', 'mid-game', false, false],
  ['challenge', 'mid-game', true, false],
  ['practice', 'won', null, false],
  ['open daily', 'mid-game', true, null],
  ['open daily', 'won and restarted', true, null],
  ['warm-up', 'at the start', false, null],
  ['Win in N', 'at the start', true, null],
  ['puzzle of the day', 'at the start', false, null],
  ['running race', 'mid-game', null, null],
  ['ended race', 'mid-game', false, false],
  ['daily in its late hour', 'mid-game', false, null],
];

test('help asks first only where rank is at stake, alike in both clients', { tags: ['slow'] }, async () => {
  const world = await startWorldToWalk(startWorldWithTable);
  const isMarked = ({ user }) => Boolean(world.db.prepare('SELECT 1 FROM help_seen WHERE player_id = ?').get(user.id));
  const clients = {
    async buttons(player, help: string) {
      const { buttons } = await finished(player, await commands(player, help));
      return buttons.some(({ custom_id }) => custom_id?.includes('"do":"consent"'));
    },
    async table(player, help: string) {
      const table = await world.sit(player);
      return Boolean((await table.ask({ do: help, game: table.ref() })).value?.warning);
    },
  };
  let players = 0;
  const newPlayer = () => world.discord.as(world.discord.addUser(`P${++players}`), world.server.general);
  for (const [kind, state, hint, review] of ASKS)
    for (const [help, expected] of Object.entries({ hint, review }))
      for (const [client, asks] of Object.entries(clients)) {
        const player = newPlayer();
        await SITUATIONS[kind][state](player, world, newPlayer);
        const seen = [await asks(player, help), isMarked(player)];
        expect(seen, `${help}, ${kind}, ${state}, ${client}`).toEqual([expected === true, expected === false]);
      }
});
