import type {
  ChatInputCommandInteraction,
  ContextMenuCommandBuilder,
  GuildMember,
  PermissionsBitField,
  SlashCommandBuilder,
  SlashCommandSubcommandBuilder,
  UserContextMenuCommandInteraction,
} from 'discord.js';
import type { LRUCache } from 'lru-cache';
import type { Actor, Play, Refusal } from '../../play/core/index.ts';
import type { CommandName, Perform } from '../../play/index.ts';
import type { Words } from '../../words/words.ts';
import type { FeaturePosts, Poster } from '../posts/poster.ts';
import type { ActionFields } from './actions.ts';
import type { Responder } from './responder.ts';
import type { Choice } from './view.ts';
import type { Whereabouts } from './whereabouts.ts';

/** What handling an interaction needs, for as long as the bot runs. */
export interface Services {
  readonly play: Play;
  readonly poster: Poster;
  readonly features: readonly DiscordFeature[];
  /** What a player last typed into a box that refused it, to fill that box next time. */
  readonly drafts: LRUCache<string, string>;
}

/** One interaction being handled. */
export interface Call extends Services, Whereabouts {
  readonly actor: Actor;
  readonly channelId: string;
  /** Null outside the bot's servers. */
  readonly member: GuildMember | null;
  /** The player's, in this channel. */
  readonly permissions: Readonly<PermissionsBitField> | null;
  readonly applicationId: string;
  readonly respond: Responder;
  readonly perform: Perform;
  /** Does more after the interaction is over, unless the bot has stopped or slept, or the player been forgotten by then. */
  later(ms: number, work: () => Promise<unknown>): void;
  /** The player's language. */
  readonly words: Words;
  /** The language of what is posted here for all to read. */
  readonly publicWords: Words;
}

/** How one action is handled. */
export interface Press<Pressed> {
  /** The riskiest command of play that it may perform, which is what the press risks. Null if it only looks. */
  readonly leadsTo: CommandName | null | ((action: Pressed) => CommandName | null);
  /** `input` is a box's text, a menu's choice or a button's label. */
  run(call: Call, action: Pressed, input: string): Promise<unknown>;
}

/** A press for each of a feature's actions. */
export type Presses<Fields> = { readonly [Name in keyof Fields]: Press<{ do: Name } & Fields[Name]> };

/** The manifest of a feature's folder: all that it adds to this client. */
export interface DiscordFeature {
  readonly presses: Partial<Presses<ActionFields>>;
  readonly posts?: FeaturePosts;
  /** Answers a refusal from which this feature knows a way on. Null for any other. */
  answerRefusal?(call: Call, refusal: Refusal): Promise<unknown> | null;
  /** Answers the command that Discord itself adds for an Activity. */
  answerEntryPoint?(call: Call): Promise<unknown>;
  /** Runs once the player is forgotten, and before they are told so. */
  onForget?(call: Call): Promise<unknown>;
}

export interface Subcommand {
  readonly definition: SlashCommandSubcommandBuilder;
  run(call: Call, interaction: ChatInputCommandInteraction): Promise<unknown>;
  /** For the one option that autocompletes. */
  suggest?(call: Call, typed: string): readonly Choice[];
}

export interface SlashCommand {
  readonly definition: SlashCommandBuilder;
  readonly subcommands: readonly Subcommand[];
  /** Throws a `Refusal` at someone who may not use the command. */
  guard?(interaction: ChatInputCommandInteraction): void;
}

/** One on a member's menu. */
export interface UserCommand {
  readonly definition: ContextMenuCommandBuilder;
  run(call: Call, interaction: UserContextMenuCommandInteraction): Promise<unknown>;
}

export type Command = SlashCommand | UserCommand;
