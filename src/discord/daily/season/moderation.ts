import { PermissionFlagsBits, type PermissionsBitField } from 'discord.js';
import { refusal } from '../../../play/core/index.ts';
import { casesIn, type ResultFilter } from '../../../play/daily/index.ts';
import type { Action } from '../../interactions/actions.ts';
import type { Call } from '../../interactions/call.ts';
import { fairPlayView, rulingView } from './fair-play-view.ts';
import { moveRoleNow } from './roles.ts';

export function mayModerate(permissions: Readonly<PermissionsBitField> | null | undefined): boolean {
  return permissions?.any([PermissionFlagsBits.ManageGuild, PermissionFlagsBits.ModerateMembers]) ?? false;
}

/** Asked at every press, as a message can outlast its reader's powers. */
function moderatedServer({ actor: { guildId }, permissions }: Call): string {
  if (guildId === null || !mayModerate(permissions)) throw refusal('refusal.needsModerator');
  return guildId;
}

export function showCases(call: Call, filter: ResultFilter, page = 0, stood = 0): Promise<unknown> {
  const cases = casesIn(call.play, moderatedServer(call), filter, page, stood);
  return call.respond.show(fairPlayView(cases, filter, call.words));
}

/** It answers in a new message and leaves the list alone, so that a second tap cannot land on another result. */
export async function ruleOn(call: Call, { of, day, as }: Action<'rule'>): Promise<unknown> {
  const guildId = moderatedServer(call);
  call.respond.expectNewMessage();
  const ruled = await call.perform({ do: 'rule', result: { guildId, day, playerId: of }, ruling: as });
  void moveRoleNow(call.poster, guildId);
  return call.respond.reply(rulingView(ruled, call.words));
}
