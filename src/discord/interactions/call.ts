import type {
  ChatInputCommandInteraction,
  GuildMember,
  PermissionsBitField,
  SlashCommandBuilder,
  SlashCommandSubcommandBuilder,
} from 'discord.js';
import type { LRUCache } from 'lru-cache';
import type { Actor, Play } from '../../play/core/index.ts';
import type { Perform } from '../../play/index.ts';
import type { Words } from '../../words/words.ts';
import type { BoardContext } from '../game/board-mode.ts';
import type { Poster } from '../posts/poster.ts';
import type { Responder } from './responder.ts';
import type { Choice } from './view.ts';

/** What handling an interaction needs, for as long as the bot runs. */
export interface Services {
  readonly play: Play;
  readonly poster: Poster;
  readonly boards: BoardContext['boards'];
  /** What a player last typed into a box that refused it, to fill that box next time. */
  readonly drafts: LRUCache<string, string>;
}

/** One interaction being handled. */
export interface Call extends Services {
  readonly actor: Actor;
  readonly channelId: string;
  /** Whether the player may write in this channel. */
  readonly mayPost: boolean;
  /** Null outside the bot's servers. */
  readonly member: GuildMember | null;
  /** The player's, in this channel. */
  readonly permissions: Readonly<PermissionsBitField> | null;
  readonly applicationId: string;
  readonly respond: Responder;
  readonly perform: Perform;
  /** The player's language. */
  readonly words: Words;
  /** The language of what is posted here for all to read. */
  readonly publicWords: Words;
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
