import { ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import type { Actor } from '../driver/actor.ts';
import { offeredCommands, type Runnable, splitOptions, startsWithCommand } from '../driver/command-line.ts';
import { OPTION_ENTITIES, pickable } from '../driver/entities.ts';
import type { Choice, CommandOption } from '../limits/commands.ts';
import type { Result, Suggestion } from '../page/protocol.ts';

/** What the command box offers for a half-typed line: commands, then values and the options still unused. */
export async function suggest(actor: Actor, line: string): Promise<Result> {
  const commands = offeredCommands(actor);
  const command = commands.find((command) => startsWithCommand(line, command));
  if (!command) return { suggestions: matchingCommands(commands, line), incomplete: true };

  const { unnamed, pairs } = splitOptions(line, command);
  const [name, value = ''] = pairs.at(-1) ?? [];
  const typing = command.options.find((option) => option.name === name);
  const unused = command.options.filter((option) => !pairs.some(([name]) => name === option.name));
  // Straight after the command's name comes a space, not more of that word.
  const spaced = pairs.length === 0 && !unnamed ? `${line} ` : line;
  const options = typing && !value.trim() ? [] : matchingOptions(unused, spaced);
  if (!typing || options.length > 0) return { suggestions: options };

  const head = line.slice(0, line.length - value.length);
  const choices = await choicesFor(actor, typing, line, value.trim());
  return { suggestions: choices.map(({ name, value }) => ({ label: name, line: `${head}${value} ` })) };
}

function matchingCommands(commands: readonly Runnable[], line: string): Suggestion[] {
  const words = line.toLowerCase().split(/[\s/]+/);
  return commands
    .filter(({ name }) => words.every((word) => name.includes(word)))
    .map(({ name, description }) => ({ label: `/${name}`, detail: description, line: `/${name} ` }));
}

function matchingOptions(unused: readonly CommandOption[], line: string): Suggestion[] {
  const head = line.replace(/\S*$/, '');
  const word = line.slice(head.length).toLowerCase();
  return unused
    .filter(({ name }) => name.startsWith(word))
    .map(({ name, type, description, required }) => ({
      label: name,
      detail: required ? `${description} (required)` : description,
      ...(type === Type.Attachment ? { line: head, fileOption: name } : { line: `${head}${name}:` }),
    }));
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
  const choices = option.choices ?? words.map((word) => ({ name: word, value: word }));
  return choices.filter(({ name, value }) => `${name} ${value}`.toLowerCase().includes(typed.toLowerCase()));
}
