import { OAuth2Routes, PermissionFlagsBits } from 'discord.js';

/** What the daily post cannot do without, by the names that Discord's settings use. */
export const POSTING_PERMISSIONS = {
  'View Channel': PermissionFlagsBits.ViewChannel,
  'Send Messages': PermissionFlagsBits.SendMessages,
  'Attach Files': PermissionFlagsBits.AttachFiles,
} as const;

/** With the channel's history the bot can tell, after a crash, whether a post went out. */
export function inviteUrl(applicationId: string): string {
  const permissions = Object.values(POSTING_PERMISSIONS).reduce(
    (all, one) => all | one,
    PermissionFlagsBits.ReadMessageHistory,
  );
  return `${OAuth2Routes.authorizationURL.replace(/\/api\/v\d+/, '')}?client_id=${applicationId}&scope=bot%20applications.commands&permissions=${permissions}`;
}
