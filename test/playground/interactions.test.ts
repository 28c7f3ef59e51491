import { expect, onTestFinished, test, vi } from 'vitest';
import { InteractionFailed } from '../../src/playground/stand-in.ts';
import { button, form, row, setUpWithBot, times } from '../support/stand-in.ts';

const hello = { content: 'hello', components: [row(button('b'))] };
const modal = {
  custom_id: 'm',
  title: 'T',
  components: [{ type: 18, label: 'L', component: { type: 23, custom_id: 'c' } }],
};

/** Lets a test answer an interaction by hand, in ways that discord.js would not. */
async function setUpRaw(options) {
  const stage = await setUpWithBot(options);
  const { discord, bot, call } = stage;
  const begin = async (act) => {
    const arrived = new Promise((resolve) => {
      bot.handle = resolve;
    });
    const outcome = act();
    outcome.catch(() => {});
    const { id, token } = await arrived;
    const callback = (body) => call('POST', `/interactions/${id}/${token}/callback`, body);
    const webhook = `/webhooks/${discord.bot.id}/${token}`;
    return {
      outcome,
      callback,
      answer: (type, data) => callback({ type, data }),
      followUp: (body) => call('POST', webhook, body),
      original: (method, body) => call(method, `${webhook}/messages/@original`, body),
    };
  };
  return { ...stage, begin, command: (actor = stage.ann) => begin(() => actor.run('/toy go')) };
}

test('an answer after three seconds is refused, and the user sees the interaction fail', async () => {
  const { discord, command } = await setUpRaw();
  vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });
  onTestFinished(() => vi.useRealTimers());
  const [early, late] = [await command(), await command()];
  vi.advanceTimersByTime(2999);
  expect((await early.answer(4, hello)).status).toBe(204);
  vi.advanceTimersByTime(2);
  expect(await late.answer(4, hello)).toMatchObject({ status: 404, code: 10062 });
  await expect(late.outcome).rejects.toThrow(InteractionFailed);
  expect(discord.violations).toEqual([expect.stringContaining('10062')]);
});

test('there is one first answer, and the webhook works only from then for 15 minutes', async () => {
  let now = Date.now();
  const { discord, ann, command } = await setUpRaw({ now: () => now });
  const { answer, followUp, original } = await command();
  expect((await followUp(hello)).code).toBe(10015);
  await answer(4, hello);
  expect((await answer(4, hello)).code).toBe(40060);
  now += 15 * 60_000;
  expect((await original('DELETE')).status).toBe(204);
  expect([ann.messages(), (await original('GET')).code]).toEqual([[], 10008]);
  now += 1;
  expect(await followUp(hello)).toMatchObject({ status: 401, code: 50027 });
  expect(discord.violations).toHaveLength(3);
});

test('each kind of interaction takes only its own callback types', async () => {
  const { ann, begin, command } = await setUpRaw();
  const DATA = { 4: hello, 7: hello, 8: { choices: [] }, 9: modal };
  const refuses = async ({ answer, outcome }, wrong, right) => {
    for (const type of wrong) expect((await answer(type, DATA[type])).json.message).toContain(`callback type ${type}`);
    await answer(right, DATA[right]);
    return outcome;
  };
  const { message } = await refuses(await command(), [1, 6, 7, 8, 10], 4);
  await refuses(await begin(() => ann.autocomplete('/toy go city:')), [4, 5, 6, 7, 9], 8);
  const fromButton = await refuses(await begin(() => ann.press(message, 'b')), [1, 8], 9);
  await refuses(await begin(() => ann.submit(fromButton.modal)), [8, 9], 7);
  const fromCommand = await refuses(await command(), [], 9);
  await refuses(await begin(() => ann.submit(fromCommand.modal)), [6, 7, 9], 5);
});

test('suggestions are limited to 25, of the type of their option', async () => {
  const { ann, begin } = await setUpRaw();
  const { answer } = await begin(() => ann.autocomplete('/toy go city:'));
  const suggest = (count, value) => answer(8, { choices: times(count, () => ({ name: 'n', value })) });
  expect([(await suggest(26, 'v')).code, (await suggest(1, 5)).code]).toEqual([50035, 50035]);
  expect((await suggest(25, 'v')).status).toBe(204);
});

test('privacy is fixed when a message is made', async () => {
  const { server, call, command } = await setUpRaw();
  const open = await command();
  expect((await open.answer(5, { flags: 32768 })).code).toBe(50035);
  await open.answer(5);
  expect((await open.original('PATCH', { ...hello, flags: 64 })).code).toBe(50035);
  await open.followUp({ content: 'meant to be private', flags: 64 });
  expect(server.general.messages()).toMatchObject([{ text: 'meant to be private', loading: false }]);

  const secret = await command();
  await secret.answer(4, { ...hello, flags: 64 });
  const { id } = await secret.outcome.final();
  const path = `/channels/${server.general.id}/messages`;
  expect((await call('PATCH', `${path}/${id}`, hello)).code).toBe(10008);
  expect((await call('GET', path)).json).toHaveLength(1);
  expect((await secret.original('PATCH', { content: 'new' })).json).toMatchObject({ id, flags: 64 });
});

test('an update that does not list the files drops them', async () => {
  const { ann, begin, command } = await setUpRaw();
  const { callback, outcome } = await command();
  await callback(form({ type: 4, data: hello }, ['a.png', 'A']));
  const message = await outcome.final();
  await (await begin(() => ann.press(message, 'b'))).answer(7, { content: 'new' });
  expect([message.attachments.length, ann.current(message).attachments.length]).toEqual([1, 0]);
});

test('a reply pings users by default, and an edit does not inherit its muting', async () => {
  const { server, ann, command } = await setUpRaw();
  const content = `<@${ann.user.id}> <@&${server.addRole('Open').id}>`;
  const { answer, original } = await command();
  await answer(4, { content, allowed_mentions: { parse: [] } });
  expect(ann.messages()[0].pinged).toEqual([]);
  await original('PATCH', { content });
  expect(ann.messages()[0].pinged).toEqual([ann.user.id]);
});

test('where only the user installed the app, it can only answer', async () => {
  const { discord, post, command } = await setUpRaw();
  const { general, everyone } = discord.addServer('Elsewhere', { withBot: false });
  const fan = discord.as(discord.addUser('Fan', { installedApp: true }), general);
  const first = await command(fan);
  await first.answer(4, hello);
  const codes = [];
  for (const _ of times(6, String)) codes.push((await first.followUp(hello)).code);
  expect(codes).toEqual([...times(5, () => undefined), 40094]);
  expect((await post(hello, general)).code).toBe(50001);

  general.overwrite(everyone, { deny: ['UseExternalApps'] });
  const second = await command(fan);
  await second.answer(4, hello);
  expect([(await first.outcome.final()).ephemeral, (await second.outcome.final()).ephemeral]).toEqual([false, true]);
});

test('a failed action says what was refused', async () => {
  const { command } = await setUpRaw();
  const { answer, original, outcome } = await command();
  await answer(5);
  await original('PATCH', { content: 'x'.repeat(2001) });
  await expect(outcome.final(10)).rejects.toThrow(/did not finish \/toy go within 10 ms. Refused: .*2000 characters/);
});
