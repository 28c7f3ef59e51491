import { describe, expect, test } from 'vitest';
import { actionIds } from '../../../src/discord/interactions/actions.ts';
import type { Message } from '../../../src/playground/stand-in.ts';
import { deal, everythingIn, watchedWorld } from '../../support/faults.ts';

describe('button ids', () => {
  test('that are made up, altered or from another installation change nothing', async () => {
    const { ann, board, db, errors } = await watchedWorld();
    const { custom_id: real } = board.buttons.find(({ disabled }) => !disabled);
    const action = JSON.parse(real.slice(1, real.lastIndexOf('}') + 1));
    const altered = [...real].map(
      (letter, at) => real.slice(0, at) + (letter === '2' ? '3' : '2') + real.slice(at + 1),
    );
    const foreign = actionIds('the key of another database').format(action, 4);
    const madeUp = ['x', 'null', '__proto__', '0{}', '♠'.repeat(10), 'é'.repeat(5), '9'.repeat(100), `${real} `];
    const before = everythingIn(db);
    for (const id of [...altered, foreign, ...madeUp, real.slice(0, -1), real.slice(0, -10)]) {
      const { kind, message } = await ann.pressId(board, id);
      expect([kind, message.ephemeral, message.text], id).toEqual([
        'reply',
        true,
        expect.stringContaining('do not know'),
      ]);
    }
    expect(everythingIn(db)).toEqual(before);
    expect(errors()).toEqual([]);
  });

  test("of someone else's board, box, settings and forget-me change nothing", async () => {
    const { ann, bob, db, errors } = await watchedWorld();
    await deal(bob);
    const board = await ann.run('/freecell new deal:617 public:true').final();
    const forAnyone = ['Help', 'Learn'];
    const idsOn = ({ buttons }: Message) =>
      buttons.filter(({ label }) => !forAnyone.includes(label)).map((one) => one.custom_id);
    const ids: string[] = [];
    for (const label of ['1', 'More', 'Cancel', 'Hint', 'Pick', '2'])
      ids.push(...idsOn(await ann.press(board, label).final()));
    for (const command of ['settings', 'forget-me']) ids.push(...idsOn(await ann.run(`/freecell ${command}`).final()));
    const { modal } = await ann.press(await ann.press(board, 'Cancel').final(), 'Type');
    const [before, shown] = [everythingIn(db), ann.current(board)];

    const answers = [await bob.submit(modal, { 'Up to': '2b' })];
    for (const id of new Set(ids)) answers.push(await bob.pressId(board, id));
    for (const { kind, message } of answers) {
      expect([kind, message.ephemeral, message.text]).toEqual([
        'reply',
        true,
        expect.stringContaining("someone else's"),
      ]);
    }
    expect(everythingIn(db)).toEqual(before);
    expect(ann.current(board)).toBe(shown);
    expect(errors()).toEqual([]);
  });
});

describe("people's text", () => {
  const MARKUP = [
    '**zz**',
    '__zz__',
    '||zz||',
    '~~zz~~',
    '`zz`',
    '```zz',
    '[zz](http://a.test)',
    'http://zz.test',
    '<t:1:R>',
    ':smile:',
    'x\n# zz',
    'x\n> zz',
    '\\*zz*',
  ];

  /** What is left for Discord to act on, once each backslash has taken its character out of play. */
  const live = (text: string) => text.replace(/\\[^\w\s]|\\_/g, ' ');

  test('that is quoted in a refusal never pings or formats', async () => {
    const { ann, bob, server, board, errors } = await watchedWorld();
    const role = server.addRole('Crowd', { mentionable: true });
    const mentions = ['@everyone', '@here', `<@${bob.user.id}>`, `<@&${role.id}>`, `<#${server.general.id}>`];
    const { modal: movesBox } = await ann.press(board, 'Type');
    const { modal: boardBox } = await ann.run('/freecell import');
    let quoted = 0;
    for (const text of [...mentions, ...MARKUP]) {
      const line = text.replace('\n', ' ');
      const answers = await Promise.all([
        ann.run('/freecell move', { moves: line }).final(),
        ann.run('/freecell import', { board: line }).final(),
        ann.run('/freecell daily', { date: line }).final(),
        ann.run('/freecell-admin daily', { channel: server.general, time: line }).final(),
        ann.run('/freecell-admin daily', { channel: server.general, timezone: line }).final(),
        ann.submit(movesBox, { 'Up to': text }).final(),
        ann.submit(boardBox, { Paste: text }).final(),
      ]);
      for (const answer of answers) {
        expect(answer).toMatchObject({ ephemeral: true, pinged: [] });
        expect(live(answer.text), text).not.toMatch(/[*_|~`[]|<[@#t]|@(everyone|here)|:\/\/|:smile:|^[#>] /m);
        if (/zz/i.test(answer.text)) quoted++;
      }
    }
    expect(quoted).toBeGreaterThan(MARKUP.length);
    expect(errors()).toEqual([]);
  });

  test('in a name stays text, and a win in public pings nobody', async () => {
    const { discord, db } = await watchedWorld();
    const name = '@everyone **zz** <b>zz</b>';
    const server = discord.addServer(name);
    const player = discord.as(discord.addUser(name), server.addChannel(name));
    const win = async (command: string) => {
      await player.run(command).final();
      const moves = db
        .prepare('SELECT solution FROM games JOIN deals ON deals.id = deal_id ORDER BY games.id DESC')
        .pluck()
        .get();
      const won = await player.run('/freecell move', { moves }).final();
      await player.press(won, 'Share').final();
    };
    await win('/freecell new deal:617 public:true');
    await win('/freecell daily');
    for (const command of ['leaderboard', 'stats']) await player.run(`/freecell ${command}`).final();

    const messages = player.messages();
    const naming = messages.filter(({ text }) => text.includes('zz'));
    expect(naming.length).toBeGreaterThanOrEqual(4);
    for (const { text } of naming) expect(text).not.toMatch(/@everyone|\*\*zz|(?<!\\)<b>/);
    expect(messages.flatMap(({ pinged }) => pinged)).toEqual([]);
  });
});
