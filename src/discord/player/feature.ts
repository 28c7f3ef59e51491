import type { Preferences } from '../../play/player/index.ts';
import type { DiscordFeature, Presses } from '../interactions/call.ts';
import { forgetActor, PLAYER_POSTS } from './forget.ts';
import { SERVER_WATCH } from './servers.ts';
import { changeSettings } from './settings.ts';
import { launchActivity, showTableLink } from './table.ts';

interface PlayerActions {
  table: { slot: string | null };
  launch: { slot: string | null };
  set: { player: string; name: keyof Preferences; on: boolean };
  reminder: { player: string; on: boolean };
  forget: { player: string; sure: boolean };
}

declare module '../interactions/actions.ts' {
  interface ActionFields extends PlayerActions {}
}

const presses: Presses<PlayerActions> = {
  table: { leadsTo: 'tableLink', run: (call, { slot }) => showTableLink(call, slot) },
  launch: { leadsTo: 'launch', run: (call, { slot }) => launchActivity(call, slot) },
  set: { leadsTo: 'settings', run: (call, { name, on }) => changeSettings(call, { change: { [name]: on } }) },
  reminder: { leadsTo: 'reminder', run: (call, { on }) => changeSettings(call, { change: {}, reminder: on }) },
  forget: {
    leadsTo: ({ sure }) => (sure ? 'forget' : null),
    run: (call, { sure }) => (sure ? forgetActor(call) : call.respond.show({ content: call.words.say('forget.kept') })),
  },
};

export const DISCORD_PLAYER: DiscordFeature = {
  presses,
  posts: { ...PLAYER_POSTS, ...SERVER_WATCH },
  answerEntryPoint: (call) => launchActivity(call, null),
};
