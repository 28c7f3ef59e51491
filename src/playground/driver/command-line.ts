import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  Locale,
  ApplicationCommandOptionType as Type,
} from 'discord-api-types/v10';
import { contextOf, isInstalledIn } from '../api/interactions.ts';
import { insist } from '../errors.ts';
import { type CommandOption, isSubcommand } from '../limits/commands.ts';
import { may, permissionsIn } from '../model/permissions.ts';
import type { Command } from '../model/world.ts';
import type { Viewer } from './entities.ts';

/** A command that can be run: a bare one, or one subcommand. */
export interface Runnable {
  readonly command: Command;
  /** The group and subcommand under it, if any. */
  readonly path: readonly CommandOption[];
  /** Such as `shop order`. */
  readonly name: string;
  readonly description: string;
  readonly options: readonly CommandOption[];
}

export interface TypedCommand extends Runnable {
  /** The text of each option, in the order typed. */
  readonly typed: ReadonlyMap<string, string>;
}

/** What this user's client shows for a text that may have translations. */
export function localized(
  { user }: Viewer,
  text: string,
  translations?: Partial<Record<string, string>> | null,
): string {
  return translations?.[user.locale ?? Locale.EnglishUS] ?? text;
}

function runnablesOf(command: Command, path: readonly CommandOption[] = []): Runnable[] {
  const { description, options = [] } = path.at(-1) ?? command;
  if (options.some(isSubcommand)) return options.flatMap((option) => runnablesOf(command, [...path, option]));
  return [{ command, path, name: [command, ...path].map(({ name }) => name).join(' '), description, options }];
}

function allRunnables({ world }: Viewer): Runnable[] {
  return world.commands.filter(({ type }) => type === ApplicationCommandType.ChatInput).flatMap((c) => runnablesOf(c));
}

/** Why Discord would leave this command out of the user's list, if it would. */
export function whyHidden({ world, user, channel }: Viewer, command: Command): string | undefined {
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const installs = (type: 0 | 1) => command.integration_types?.includes(type) ?? true;
  const throughUser = world.userInstall && user.installedApp && installs(UserInstall);
  if (!throughUser && !(isInstalledIn(channel) && installs(GuildInstall)))
    return 'it is not installed here or for this user';
  if (command.contexts && !command.contexts.includes(contextOf(channel))) return 'it is not for this kind of place';
  if (!channel.server) return command.dm_permission === false ? 'it is not for direct messages' : undefined;
  if (!may(user, channel, 'UseApplicationCommands')) return 'this user may not use commands';

  const needed = command.default_member_permissions;
  if (needed == null || channel.server.openCommands.has(command.name)) return undefined;
  const allowed =
    needed === '0' ? may(user, channel, 'Administrator') : (BigInt(needed) & ~permissionsIn(channel, user)) === 0n;
  return allowed ? undefined : 'this user lacks its default permissions';
}

export function offeredCommands(viewer: Viewer): Runnable[] {
  return allRunnables(viewer).filter(({ command }) => !whyHidden(viewer, command));
}

export function startsWithCommand(line: string, { name }: Runnable): RegExpExecArray | null {
  return new RegExp(`^\\s*/?${name.replaceAll(' ', '\\s+')}(?=\\s|$)`, 'i').exec(line);
}

/** A value runs up to the name of the next option. */
export function splitOptions(line: string, runnable: Runnable): { unnamed: string; pairs: [string, string][] } {
  const rest = line.slice(startsWithCommand(line, runnable)?.[0].length);
  const names = runnable.options.map(({ name }) => name).join('|');
  const [unnamed, ...parts] = names ? rest.split(new RegExp(`\\s(${names}):`, 'i')) : [rest];
  const pairs: [string, string][] = [];
  for (let index = 0; index < parts.length; index += 2) pairs.push([parts[index].toLowerCase(), parts[index + 1]]);
  return { unnamed, pairs };
}

/** Reads a line such as `/shop order item:green tea count:2`. */
export function parseLine(viewer: Viewer, line: string): TypedCommand {
  const runnable = allRunnables(viewer).find((runnable) => startsWithCommand(line, runnable));
  insist(runnable, `There is no command ${line.trim()}. Type / to see the list.`);
  const hidden = whyHidden(viewer, runnable.command);
  insist(!hidden, `/${runnable.name} is not offered: ${hidden}.`);

  const { options } = runnable;
  const { unnamed, pairs } = splitOptions(line, runnable);
  const typed = new Map<string, string>();
  if (unnamed.trim()) {
    // Discord's client puts stray text into a required option, or into the only one.
    const takesIt = options.length === 1 || options[0]?.required;
    const list = options.map(({ name }) => `${name}:`).join(' ') || 'nothing more';
    insist(takesIt && options[0].type !== Type.Attachment, `/${runnable.name} takes ${list}, not "${unnamed.trim()}".`);
    typed.set(options[0].name, unnamed.trim());
  }
  for (const [name, value] of pairs) {
    insist(!typed.has(name), `${name} is given twice.`);
    typed.set(name, value.trim());
  }
  return { ...runnable, typed };
}
