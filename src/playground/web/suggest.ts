import { ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import type { Actor } from '../driver/actor.ts';
import { localized, offeredCommands, type Runnable, splitOptions, startsWithCommand } from '../driver/command-line.ts';
import { OPTION_ENTITIES, pickable } from '../driver/entities.ts';
import type { Choice, CommandDefinition, CommandOption } from '../limits/commands.ts';
import type { Result, Suggestion } from '../page/protocol.ts';

/** What the command box offers for a half-typed line: commands, then values and the options still unused. */
export async function suggest(actor: Actor, line: string): Promise<Result> {
  const commands = offeredCommands(actor);
  const command = commands.find((command) => startsWithCommand(line, command));
  if (!command) return { suggestions: matchingCommands(actor, commands, line), incomplete: true };

  const { unnamed, pairs } = splitOptions(line, command);
  const [name, value = ''] = pairs.at(-1) ?? [];
  const typing = command.options.find((option) => option.name === name);
  const unused = command.options.filter((option) => !pairs.some(([name]) => name === option.name));
  // Straight after the command's name comes a space, not more of that word.
  const spaced = pairs.length === 0 && !unnamed ? `${line} ` : line;
  const options = typing && !value.trim() ? [] : matchingOptions(actor, unused, spaced);
  if (!typing || options.length > 0) return { suggestions: options };

  const head = line.slice(0, line.length - value.length);
  const choices = await choicesFor(actor, typing, line, value.trim());
  return { suggestions: choices.map(({ name, value }) => ({ label: name, line: `${head}${value} ` })) };
}

const descriptionOf = (actor: Actor, { description, description_localizations }: CommandDefinition | CommandOption) =>
  localized(actor, description, description_localizations);

function matchingCommands(actor: Actor, commands: readonly Runnable[], line: string): Suggestion[] {
  const words = line.toLowerCase().split(/[\s/]+/);
  return commands
    .filter(({ name }) => words.every((word) => name.includes(word)))
    .map(({ name, command, path }) => ({
      label: `/${name}`,
      detail: descriptionOf(actor, path.at(-1) ?? command),
      line: `/${name} `,
    }));
}

function matchingOptions(actor: Actor, unused: readonly CommandOption[], line: string): Suggestion[] {
  const head = line.replace(/\S*$/, '');
  const word = line.slice(head.length).toLowerCase();
  return unused
    .filter(({ name }) => name.startsWith(word))
    .map((option) => {
      const { name, type, required } = option;
      const description = descriptionOf(actor, option);
      return {
        label: name,
        detail: required ? `${description} (required)` : description,
        ...(type === Type.Attachment ? { line: head, fileOption: name } : { line: `${head}${name}:` }),
      };
    });
}

async function choicesFor(
  actor: Actor,
  option: CommandOption,
  line: string,
  typed: string,
): Promise<readonly Choice[]> {
  if (option.autocomplete) return (await actor.autocomplete(line)).choices;
  const kind = OPTION_ENTITIES[option.type];
  const sign = kind === 'channel' ? '#' : '@';
  const entities = kind ? pickable(actor, kind, option.channel_types) : [];
  const words =
    option.type === Type.Boolean ? ['True', 'False'] : entities.map(({ name }) => name.replace(/^@?/, sign));
  const choices =
    option.choices?.map(({ name, name_localizations, value }) => ({
      name: localized(actor, name, name_localizations),
      value,
    })) ?? words.map((word) => ({ name: word, value: word }));
  return choices.filter(({ name, value }) => `${name} ${value}`.toLowerCase().includes(typed.toLowerCase()));
}
