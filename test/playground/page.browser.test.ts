import { expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../src/playground/playground.ts';
import { openPage } from '../support/browser.ts';
import { button, connectBot, row } from '../support/stand-in.ts';

/** The page with a toy bot, for the parts of Discord that a game does not touch. */
async function setUp(device) {
  const playground = await startPlayground();
  onTestFinished(() => playground.close());
  return { ...playground, bot: await connectBot(playground.standIn), ...(await openPage(playground.url, device)) };
}

test('markdown is drawn, markup stays text, and a silent bot shows as a failure', async () => {
  const { bot, admin, channelId, page, box, last, run, screenshot, problems } = await setUp('desktop');
  const markup = '<img src=x onerror="document.title=1"><script>document.title=1</script>';
  const content = [
    '# Heading',
    `**Bold** *slanted* \`code\` for <@${admin.user.id}> in <#${channelId}> <t:0:R>, try </toy say:1>`,
    '- one\n- two\n> quoted\n```\nfenced <b>\n```',
    `-# ${markup}`,
  ].join('\n');
  const buttons = [1, 2, 3, 4].map((style) => button(`Style ${style}`, { style, emoji: { name: '💡' } }));
  bot.handle = (interaction) =>
    interaction.isCommand() &&
    interaction.reply({
      content,
      embeds: [{ title: 'An embed', description: markup }],
      components: [row(...buttons, button('Off', { disabled: true })), row(button('b', { label: markup }))],
      files: [{ attachment: Buffer.from(markup), name: 'page.html' }],
    });
  await run('/toy go');
  await last.getByRole('heading', { name: 'Heading' }).waitFor();
  expect(await last.locator('.text .mention').allTextContents()).toEqual(['@Ann', '#general', '/toy say']);
  expect(await last.getByText(markup).count()).toBe(3);
  expect(await last.locator('script, img:not(.avatar)').count()).toBe(0);
  expect(await last.getByRole('button', { name: 'Off' }).isDisabled()).toBe(true);

  await last.getByRole('button', { name: 'Style 1' }).click();
  await last.getByText('This interaction failed').waitFor();
  await screenshot('markdown');
  await last.getByRole('button', { name: '/toy say' }).click();
  expect(await box.inputValue()).toBe('/toy say ');
  await box.press('Enter');
  await page.getByText('/toy say needs words.').waitFor();
  expect(problems).toEqual([]);
});

test('a command is built from suggestions with a file, and a select opens a full form', async () => {
  const { bot, standIn, page, box, last, messages, dialog, pick, screenshot, problems } = await setUp('phone');
  const options = ['One', 'Two'].map((label) => ({ label, value: label.toLowerCase() }));
  const field = (label, component) => ({ type: 18, label, component: { custom_id: label, ...component } });
  const components = [
    field('Words', { type: 4, style: 2 }),
    field('Menu', { type: 3, options }),
    field('Radio', { type: 21, options }),
    field('Tick', { type: 23 }),
    field('Upload', { type: 19 }),
  ];
  const download = async ({ url }) => (await fetch(url)).text();
  bot.handle = async (interaction) => {
    const { options: given, fields } = interaction;
    if (interaction.isAutocomplete()) return interaction.respond([{ name: 'Oslo, Norway', value: 'Oslo' }]);
    if (interaction.isStringSelectMenu()) return interaction.showModal({ custom_id: 'm', title: 'A form', components });
    if (interaction.isCommand()) {
      const content = `${given.getString('size')} ${given.getString('city')} ${await download(given.getAttachment('file'))}`;
      return interaction.reply({ content, components: [row({ type: 3, custom_id: 's', options })], flags: 64 });
    }
    const values = ['Words', 'Menu', 'Radio', 'Tick'].map(
      (id) => fields.getField(id).value ?? fields.getField(id).values,
    );
    return interaction.update([...values, await download(fields.getUploadedFiles('Upload').first())].join(' '));
  };
  const file = { name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('filed') };

  await box.fill('/go');
  await page.getByRole('option', { name: '/toy go', selected: true }).waitFor();
  await box.press('Enter');
  for (const label of ['size', 'Very big', 'city', 'Oslo, Norway']) await pick(label);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), pick('file')]);
  await chooser.setFiles(file);
  await page.getByText('file: a.txt').waitFor();
  await screenshot('suggestions');
  await box.press('Enter');
  await last.getByText('big Oslo filed').waitFor();

  await last.getByRole('combobox').selectOption('two');
  await dialog.getByLabel('Words').fill('typed');
  await dialog.getByLabel('Menu').selectOption('one');
  await dialog.getByRole('radio', { name: 'Two' }).check();
  await dialog.getByLabel('Tick').check();
  await dialog.getByLabel('Upload').setInputFiles(file);
  await screenshot('form');
  await dialog.getByRole('button', { name: 'Submit' }).click();
  await last.getByText('typed one two true filed').waitFor();
  await last.getByRole('button', { name: 'Dismiss message' }).click();
  await expect.poll(() => messages.count()).toBe(0);
  expect([...problems, ...standIn.violations]).toEqual([]);
});

test('a silent mention has no name, a press holds the buttons, and the language can be chosen', async () => {
  const { bot, admin, standIn, page, last, run, screenshot, problems } = await setUp('phone');
  const [, , ben, cleo] = standIn.world.users.values();
  const presses = [];
  bot.handle = (interaction) => {
    if (interaction.isButton()) return presses.push(interaction);
    return interaction.reply({
      content: `${interaction.locale} <@${admin.user.id}> <@${ben.id}> <@${cleo.id}>`,
      allowedMentions: { users: [cleo.id] },
      components: [row(button('One'), button('Two'))],
    });
  };
  await page.getByRole('option', { name: 'Deutsch' }).waitFor({ state: 'attached' });
  const redrawn = page.waitForResponse(/screen/);
  await page.getByLabel('Language').selectOption('de');
  await redrawn;
  await run('/toy go');
  await last.getByText('de @Ann @unknown-user @Cleo').waitFor();

  const two = last.getByRole('button', { name: 'Two' });
  await last.getByRole('button', { name: 'One' }).click();
  expect(await two.isDisabled()).toBe(true);
  await two.click({ force: true });
  await screenshot('waiting');
  await standIn.waitFor('the press', () => presses.length > 0);
  await presses[0].deferUpdate();
  await expect.poll(() => two.isDisabled()).toBe(false);
  expect([presses.length, problems]).toEqual([1, []]);
});

test('a member is picked from the list or named in an option, and can answer', async () => {
  const { bot, page, box, last, dialog, pick, playAs, screenshot, problems } = await setUp('phone');
  bot.handle = (interaction) => {
    if (interaction.isButton()) return interaction.update(`${interaction.user.displayName} plays`);
    const target = interaction.targetUser ?? interaction.options.getUser('user');
    return interaction.reply({ content: `Your turn, ${target}`, components: [row(button('Play'))] });
  };
  await box.fill('/toy go user:');
  await pick('@Cleo');
  await box.press('Enter');
  await last.getByText('Your turn, @Cleo').waitFor();

  const redrawn = page.waitForResponse(/screen/);
  await page.getByLabel('Language').selectOption('de');
  await redrawn;
  await page.getByRole('button', { name: 'Members' }).click();
  const wave = dialog.getByRole('group', { name: 'Ben' }).getByRole('button', { name: 'Zuwinken' });
  await wave.waitFor();
  await screenshot('members');
  await wave.click();
  await last.getByText('Ann used Wave at').waitFor();
  await last.getByText('Your turn, @Ben').waitFor();
  await playAs(1);
  await last.getByRole('button', { name: 'Play' }).click();
  await last.getByText('Ben plays').waitFor();
  await screenshot('user-command');
  expect(problems).toEqual([]);
});
