import { ApplicationCommandType, ContextMenuCommandBuilder } from 'discord.js';
import { challenge } from '../src/discord/duel/inviting.ts';
import type { UserCommand } from '../src/discord/interactions/call.ts';
import { ENGLISH } from '../src/words/languages.ts';
import { freecell } from './freecell.ts';

const { integration_types: installs = [], contexts = [] } = freecell.definition;

export const duelAtFreecell: UserCommand = {
  definition: new ContextMenuCommandBuilder()
    .setType(ApplicationCommandType.User)
    .setName(ENGLISH.say('command.userDuel'))
    .setIntegrationTypes(installs)
    .setContexts(contexts),

  run: (call, { targetUser: user, targetMember: member, context }) =>
    challenge(call, { user, member, context, difficulty: null }),
};
