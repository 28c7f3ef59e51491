import type { ChatInputCommandInteraction, SlashCommandBuilder, SlashCommandSubcommandBuilder } from 'discord.js';
import type { LRUCache } from 'lru-cache';
import type { Actor, Play } from '../play/context.ts';
import type { Poster } from './posting/poster.ts';
import type { Responder } from './responder.ts';
import type { Choice } from './view.ts';

/** What handling an interaction needs, for as long as the bot runs. */
export interface Services {
  readonly play: Play;
  readonly poster: Poster;
  /** What a player last typed into a box that refused it, to fill that box next time. */
  readonly drafts: LRUCache<string, string>;
  /** Results shared a moment ago, so that a double press posts once. */
  readonly recentShares: LRUCache<string, true>;
}

/** One interaction being handled. */
export interface Call extends Services {
  readonly actor: Actor;
  readonly channelId: string;
  readonly respond: Responder;
}

export interface Subcommand {
  readonly definition: SlashCommandSubcommandBuilder;
  run(call: Call, interaction: ChatInputCommandInteraction): Promise<unknown>;
  /** For the one option that autocompletes. */
  suggest?(call: Call, typed: string): readonly Choice[];
}

export interface Command {
  readonly definition: SlashCommandBuilder;
  readonly subcommands: readonly Subcommand[];
  /** Throws a `Refusal` at someone who may not use the command. */
  guard?(interaction: ChatInputCommandInteraction): void;
}
