import { Client, GatewayIntentBits, Routes, SlashCommandBuilder } from 'discord.js';
import { onTestFinished } from 'vitest';
import { startStandIn } from '../../src/playground/stand-in.ts';

const described = (name) => (option) => option.setName(name).setDescription(`The ${name}`);

export const COMMANDS = [
  new SlashCommandBuilder()
    .setName('toy')
    .setDescription('A toy')
    .addSubcommand((command) =>
      described('go')(command)
        .addStringOption(described('text'))
        .addIntegerOption((option) => described('count')(option).setMinValue(1).setMaxValue(9))
        .addBooleanOption(described('loud'))
        .addStringOption((option) => described('size')(option).addChoices({ name: 'Very big', value: 'big' }))
        .addStringOption((option) => described('city')(option).setAutocomplete(true))
        .addChannelOption((option) => described('channel')(option).addChannelTypes(0))
        .addRoleOption(described('role'))
        .addUserOption(described('user'))
        .addAttachmentOption(described('file')),
    )
    .addSubcommand((command) =>
      described('say')(command).addStringOption((option) => described('words')(option).setRequired(true)),
    )
    .toJSON(),
  {
    name: 'boss',
    description: 'For managers',
    default_member_permissions: '32',
    contexts: [0],
    integration_types: [0],
  },
  { type: 2, name: 'Wave at', name_localizations: { de: 'Zuwinken' }, contexts: [0, 2] },
];

export const button = (id, more = {}) => ({ type: 2, style: 2, custom_id: id, label: id, ...more });
export const row = (...components) => ({ type: 1, components });
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** An unchanged discord.js client, logged in, that answers with `bot.handle`. */
export async function connectBot(discord, options = {}) {
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: discord.apiUrl }, ...options });
  const bot = { client, errors: [], handle: (interaction) => interaction.reply('ok') };
  client.on('interactionCreate', async (interaction) => {
    try {
      await bot.handle(interaction);
    } catch (error) {
      bot.errors.push(error);
    }
  });
  onTestFinished(() => client.destroy());
  await client.login(discord.token);
  await client.rest.put(Routes.applicationCommands(discord.bot.id), { body: COMMANDS });
  await discord.ready();
  await discord.waitFor('discord.js', () => client.isReady());
  return bot;
}

/** A stand-in with one server and one user in it, and a way to make raw requests. */
export async function setUp(options = {}) {
  const discord = await startStandIn(options);
  onTestFinished(() => discord.close());
  const server = discord.addServer('Club');
  const ann = discord.as(discord.addUser('Ann'), server.general);
  const call = async (method, path, body, token = discord.token) => {
    const isForm = body instanceof FormData;
    const response = await fetch(`${discord.apiUrl}/v10${path}`, {
      method,
      headers: { authorization: `Bot ${token}`, ...(!isForm && { 'content-type': 'application/json' }) },
      body: isForm ? body : JSON.stringify(body),
    });
    const json = response.status === 204 ? undefined : await response.json();
    return { status: response.status, code: json?.code, json, headers: response.headers };
  };
  const post = (body, channel = server.general) => call('POST', `/channels/${channel.id}/messages`, body);
  return { discord, server, ann, call, post };
}

export async function setUpWithBot(options = {}) {
  const stage = await setUp(options);
  return { ...stage, bot: await connectBot(stage.discord) };
}

export function form(json, ...files) {
  const data = new FormData();
  data.set('payload_json', JSON.stringify(json));
  for (const [index, [name, bytes]] of files.entries()) data.set(`files[${index}]`, new Blob([bytes]), name);
  return data;
}
