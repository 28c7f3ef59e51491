import { expect, onTestFinished, test } from 'vitest';
import { DISCORD_FEATURES as features } from '../../../src/discord/index.ts';
import { riskOfAction } from '../../../src/discord/interactions/presses.ts';
import { LAUNCH } from '../../../src/discord/player/table.ts';
import { findGame } from '../../../src/play/game/game.ts';
import { rankAtStake } from '../../../src/play/game/offers.ts';
import { layOut, rowsOf, wrappedRows } from '../../support/phone.ts';
import { playOf } from '../../support/play.ts';
import { pressStep } from '../../support/race.ts';
import { commands, finished, type Screen, winDeal } from '../../support/screens.ts';
import { SITUATIONS } from '../../support/situations.ts';
import { startWorldWithActivity } from '../../support/table.ts';
import { actionOf, type Sight, startWorldToWalk, walk } from '../../support/walker.ts';
import { ALL_SCREENS, asAdmin } from '../../words/texts.ts';

/** How much wider or narrower than on the playground's phone a client may draw buttons. */
const WIDTHS = [0.9, 1, 1.2];

const LAID_OUT_AS_ANOTHER = ['challenge', 'import', 'past daily', 'Only move', 'warm-up'];

const resumed =
  (kind: string, state: string): Screen =>
  async (player, world, newPlayer) => {
    await SITUATIONS[kind][state](player, world, newPlayer);
    return commands(player, 'resume');
  };

const GROUPS: Record<string, Record<string, Screen>> = {
  'every kind of message': {
    'public win': (player, world) => winDeal(player, world, 'public:true'),
    'shared win': async (player, world) => pressStep(player, await winDeal(player, world), 'share'),
    'replay of a win': async (player, world) => pressStep(player, await winDeal(player, world), 'replay'),
    'board of a game that was set aside': async (player) => {
      const board = await commands(player, 'new deal:1', 'move moves:3a');
      await commands(player, 'new deal:2');
      return board;
    },
    async 'fair play'(player, world, newPlayer) {
      for (let count = 0; count < 5; count++) await world.win(newPlayer());
      return asAdmin('fair-play')(player, world, newPlayer);
    },
    ...ALL_SCREENS,
  },
  'every kind of game': Object.fromEntries(
    Object.keys(SITUATIONS)
      .filter((kind) => !LAID_OUT_AS_ANOTHER.includes(kind))
      .flatMap((kind) =>
        ['mid-game', 'at a dead end', 'won'].map((state) => [`${kind}, ${state}`, resumed(kind, state)]),
      ),
  ),
};

/** All of a player's that a slip must leave as it is. A race's, duel's or lesson's game is made when first asked for. */
const AT_STAKE = [
  "SELECT id FROM games WHERE player_id = @id AND kind NOT IN ('race', 'duel', 'lesson', 'lessonDeal')",
  'SELECT deal_id FROM help_seen WHERE player_id = @id AND deal_id NOT IN (SELECT deal_id FROM lesson_deals)',
  "SELECT game_id FROM puzzle_tries WHERE player_id = @id AND outcome = 'helped'",
  'SELECT race_id FROM racers WHERE player_id = @id AND gave_up',
  "SELECT duel_id FROM duellists WHERE player_id = @id AND finish = 'gaveUp'",
];

/** What a second tap could land on. A chat holds a message's foot still, or else its top. */
function underFinger({ message, pressed }: Sight): { control; isHit: boolean }[] {
  const { row, index } = pressed;
  const isReplaced = message.id === pressed.message.id;
  const finger = layOut(pressed.message).find((box) => box.row === row && box.index === index);
  if (finger.control.options) return [];
  if (isReplaced && String(message.rows) === String(pressed.message.rows)) {
    const control = rowsOf(message)[row][index];
    return control.custom_id === finger.control.custom_id ? [] : [{ control, isHit: true }];
  }
  const height = (finger.bottom + finger.top) / 2;
  const overlaps = ({ left, right }) =>
    WIDTHS.some((scale) => left < finger.right * scale && finger.left * scale < right);
  const isSameRow = String(message.rows[row]) === String(pressed.message.rows[row]);
  return layOut(message)
    .filter((box) => (box.bottom <= height && height <= box.top) || (isReplaced && box.row === row))
    .filter((box) => !(isReplaced && isSameRow && box.row === row && box.index !== index))
    .filter(({ control }) => control.custom_id !== finger.control.custom_id)
    .map((box) => ({ control: box.control, isHit: overlaps(box) }));
}

test.for(Object.entries(GROUPS))(
  'from %s, a second tap is harmless, each press risks no more than it says, and every row fits a phone',
  { tags: ['slow'], timeout: 900_000 },
  async ([, screens]) => {
    // A link that follows in real time could meet a jump of the walk's clock.
    const { waitMs } = LAUNCH;
    onTestFinished(() => void Object.assign(LAUNCH, { waitMs }));
    LAUNCH.waitMs = 900_000;
    const world = await startWorldToWalk(startWorldWithActivity);
    const play = playOf(world);
    const riskOf = (control) => riskOfAction({ play, features }, actionOf(control));
    const stakes = ({ user: { id } }) => String(AT_STAKE.map((sql) => world.db.prepare(sql).pluck().all({ id })));
    const isRanked = ({ user, channel }, id) =>
      rankAtStake(play, { playerId: user.id, venueId: channel.server?.id ?? channel.id }, findGame(world.db, id));
    const faults = new Set<string>();
    const paths: string[] = [];
    let before = '';
    const beforePress = (player) => {
      before = stakes(player);
    };
    for await (const sight of walk(world, { screens, presses: 4, beforePress })) {
      const { path, player, message, pressed } = sight;
      paths.push(path);
      if (!path.startsWith('text board'))
        for (const labels of wrappedRows(message)) faults.add(`${labels.join(' | ')} is too wide`);
      if (!pressed) continue;
      const used = rowsOf(pressed.message)[pressed.row][pressed.index];
      if (riskOf(used) === 'safe' && stakes(player) !== before) faults.add(`${path} is not as safe as it says`);
      for (const { control, isHit } of underFinger(sight)) {
        if (control.disabled || control.url || control.options || riskOf(control) === 'safe') continue;
        // A public message is edited later, so only the very place is kept clear.
        if (riskOf(control) === 'destroys' && (isHit || message.ephemeral))
          faults.add(`${path}: a second tap presses ${control.label}`);
        if (riskOf(control) !== 'costs' || !isHit) continue;
        // Hint never moves, and asks only where rank is at stake.
        if (actionOf(control).do === 'hint' && !isRanked(player, actionOf(control).game[0])) continue;
        const kept = stakes(player);
        await finished(player, await player.pressId(message, control.custom_id).final());
        if (stakes(player) !== kept) faults.add(`${path}: a second tap on ${control.label} costs`);
      }
    }
    expect([...faults]).toEqual([]);
    expect(paths.length).toBeGreaterThan(10 * Object.keys(screens).length);
    for (const end of ['> Give up', '> Use a hint', '> New game'])
      expect(
        paths.some((path) => path.endsWith(end)),
        end,
      ).toBe(true);
  },
);
