import {
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type CommandInteraction,
  type Interaction,
  InteractionType,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
  RESTJSONErrorCodes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { type Actor, faultKind, faultPhrase, type Play, Refusal, refusal } from '../../play/core/index.ts';
import { beginRequest, type PlayerRequest } from '../../play/index.ts';
import { noteName, notePresent, playerWords, publicWords } from '../../play/player/index.ts';
import { wordsFor } from '../../words/languages.ts';
import type { Action, ActionIds } from './actions.ts';
import { type AnswerClient, allow, Undelivered } from './answer-client.ts';
import { isBlocked } from './auto-mod.ts';
import type { Call, Command, Services } from './call.ts';
import { displayName } from './names.ts';
import { BOX_FIELD } from './payload.ts';
import { riskOfAction, runAction } from './presses.ts';
import { needsToken, rememberPublicAnswers } from './public-answers.ts';
import { answerRefusal } from './refusal.ts';
import { Responder } from './responder.ts';
import { UpdateOrder } from './update-order.ts';
import { createWhereabouts } from './whereabouts.ts';

type Outcome = 'ok' | 'refused' | 'late' | 'undelivered' | 'fault';

interface RouterOptions extends Omit<Services, 'drafts'> {
  readonly commands: readonly Command[];
  readonly ids: ActionIds;
  readonly answerClient: AnswerClient;
  readonly isStopping: () => boolean;
  readonly log: Logger;
  readonly onHandled: (kind: string, outcome: Outcome, seconds: number) => void;
  readonly onFault: (error: unknown) => void;
}

/** A repeated event comes within a gateway resume, so a few minutes' worth at full load is enough. */
const INTERACTIONS_REMEMBERED = 30_000;
/** Of Discord's three seconds, this leaves too little for the answer's own journey to be sure. */
const LATE_MS = 2000;
/** No event is replayed after this long, so a greater lag shows a wrong clock. */
const LONGEST_REPLAY_MS = 15 * 60_000;
/** After a sleep of the computer, nobody waits for a follow-up any more, and its token may have expired. */
const LONGEST_DELAY_MS = 5 * 60_000;

/** Guesses from an interaction's age whether Discord has given up on it, allowing for a clock that is off. */
function lateness(now: () => number) {
  let usualLag = 0;
  return {
    looksLate(createdAt: number): boolean {
      const lag = now() - createdAt;
      usualLag = Math.min(usualLag, lag);
      return lag - usualLag > LATE_MS && lag < LONGEST_REPLAY_MS;
    },
    /** Discord took an answer although it looked late, so this machine's clock runs ahead of Discord's. */
    wasInTime(createdAt: number): void {
      usualLag = now() - createdAt;
    },
  };
}

function actorOf(interaction: Interaction): Actor {
  const { user, guildId, channelId, guild, locale, guildLocale, authorizingIntegrationOwners: owners } = interaction;
  const installed = guild !== null || owners?.[ApplicationIntegrationType.GuildInstall] === guildId;
  return {
    playerId: user.id,
    guildId: installed ? guildId : null,
    venueId: guildId ?? channelId ?? user.id,
    name: displayName(user, interaction.member),
    locale,
    serverLocale: guildLocale,
  };
}

function inputOf(interaction: MessageComponentInteraction | ModalSubmitInteraction): string {
  if (interaction.isModalSubmit()) return interaction.fields.getTextInputValue(BOX_FIELD);
  if (interaction.isButton()) {
    const button = interaction.message.resolveComponent(interaction.customId);
    return (button && 'label' in button && button.label) || '';
  }
  return interaction.isStringSelectMenu() ? interaction.values[0] : '';
}

function subcommandOf(
  command: Command | undefined,
  { options }: ChatInputCommandInteraction | AutocompleteInteraction,
) {
  const subcommands = command && 'subcommands' in command ? command.subcommands : [];
  return subcommands.find(({ definition }) => definition.name === options.getSubcommand(false));
}

/** Refuses a command that is unknown, or not for this user. */
function runnerOf(command: Command | undefined, interaction: CommandInteraction): (call: Call) => Promise<unknown> {
  if (command && 'run' in command && interaction.isUserContextMenuCommand())
    return (call) => command.run(call, interaction);
  const subcommand = interaction.isChatInputCommand() && subcommandOf(command, interaction);
  if (!subcommand) throw refusal('refusal.unknownCommand');
  if (command && 'guard' in command) command.guard?.(interaction);
  return (call) => subcommand.run(call, interaction);
}

const restarting = () => refusal('refusal.restarting');

/** A database that cannot be read fails the interaction later, and that must still be put into words. */
function wordsOf(play: Play, actor: Actor): Pick<Call, 'words' | 'publicWords'> {
  try {
    return { words: playerWords(play, actor), publicWords: publicWords(play, actor) };
  } catch {
    return { words: wordsFor(actor.locale), publicWords: wordsFor(actor.serverLocale) };
  }
}

/** AutoMod can refuse any answer, this one too. That is a server's choice, and no fault. */
async function answerBlock({ respond, words }: Call, error: unknown): Promise<Outcome> {
  if (!isBlocked(error)) throw error;
  await respond
    .reply({ content: words.say('refusal.autoMod') })
    .catch(allow(RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration));
  return 'refused';
}

/** Returns the one handler of all interactions. It never rejects. */
export function createRouter(options: RouterOptions): (interaction: Interaction) => Promise<void> {
  const { play, poster, features, commands, ids, answerClient, log } = options;
  const services: Services = {
    play,
    poster,
    features,
    drafts: new LRUCache({ max: 500, ttl: 15 * 60_000, ttlAutopurge: true }),
  };
  const seen = new LRUCache<string, true>({ max: INTERACTIONS_REMEMBERED });
  const { looksLate, wasInTime } = lateness(play.now);
  const parts = {
    answerClient,
    ids,
    nameFilter: poster.nameFilter,
    updateOrder: new UpdateOrder(),
    riskOf: (action: Action) => riskOfAction(services, action),
  };
  const whereaboutsOf = createWhereabouts(poster.client);
  const line = play.queue.addLine({ hasDeadline: true });
  const pressesInHand = new Set<string>();
  /** One for each interaction in hand, whose answer forgetting cannot find yet. */
  const askers = new Set<{ readonly playerId: string; wasForgotten: boolean }>();
  play.changes.listen((change) => {
    if (change.kind !== 'forgotten') return;
    for (const asker of askers) asker.wasForgotten ||= asker.playerId === change.playerId;
  });

  function later(playerId: string, ms: number, work: () => Promise<unknown>): void {
    const asker = { playerId, wasForgotten: false };
    const uselessAt = play.now() + ms + LONGEST_DELAY_MS;
    askers.add(asker);
    setTimeout(async () => {
      await line.wait(playerId);
      askers.delete(asker);
      if (asker.wasForgotten || options.isStopping() || play.now() > uselessAt) return;
      await work().catch((err) => log.warn({ err }, 'A follow-up could not be delivered'));
    }, ms).unref();
  }

  async function press(call: Call, action: Action, interaction: MessageComponentInteraction | ModalSubmitInteraction) {
    const key = `${call.actor.playerId} ${interaction.message?.id} ${interaction.customId}`;
    const isRepeat = interaction.isButton() && pressesInHand.has(key) && play.searching.has(call.actor.playerId);
    if (isRepeat) return call.respond.acknowledge();
    const { message } = interaction;
    if (message && !message.flags.has('Ephemeral') && needsToken(call, message.id)) call.respond.keepSource();
    pressesInHand.add(key);
    try {
      return await runAction(call, action, inputOf(interaction));
    } finally {
      pressesInHand.delete(key);
    }
  }

  async function dispatch(call: Call, interaction: Interaction, request: PlayerRequest): Promise<unknown> {
    if (options.isStopping()) throw restarting();
    notePresent(play, call.actor, interaction.createdTimestamp);
    if (request.refusal) throw request.refusal;
    noteName(play, call.actor.venueId, call.actor.playerId, call.actor.name);

    if ('customId' in interaction) {
      const action = ids.parse(interaction.customId);
      if (!action) throw refusal('refusal.unknownButton');
      return press(call, action, interaction);
    }
    if (interaction.isPrimaryEntryPointCommand()) {
      for (const { answerEntryPoint } of features) if (answerEntryPoint) return answerEntryPoint(call);
    }
    const command = commands.find(({ definition }) => definition.name === interaction.commandName);
    if (interaction.isAutocomplete()) {
      const suggest = subcommandOf(command, interaction)?.suggest;
      return call.respond.suggest(suggest?.(call, interaction.options.getFocused()) ?? []);
    }
    const run = runnerOf(command, interaction);
    // A button names the board that it acts on, but a command does not. One that Discord has shown as failed will be
    // typed again, so it must not run: deferring asks Discord whether it still waits.
    if (looksLate(interaction.createdTimestamp)) {
      await call.respond.defer();
      wasInTime(interaction.createdTimestamp);
    }
    return run(call);
  }

  /** Refusals are expected, and answered in their own words. Faults are logged, and answered in general ones. */
  async function answerFailure(call: Call, interaction: Interaction, error: unknown): Promise<Outcome> {
    if (error instanceof Undelivered && (!error.isRejected || isBlocked(error))) throw error;
    if (options.isStopping() && faultKind(error) === 'worker') return answerFailure(call, interaction, restarting());
    const refused = error instanceof Refusal;
    if (!refused) {
      log.error({ err: error }, 'An interaction failed');
      options.onFault(error);
    }
    if (interaction.isAutocomplete()) await call.respond.suggest([]);
    else if (refused) await answerRefusal(call, error);
    else await call.respond.reply({ content: call.words.tell(faultPhrase(error)) });
    return refused ? 'refused' : 'fault';
  }

  return async (interaction) => {
    if (seen.has(interaction.id)) return;
    seen.set(interaction.id, true);
    const startedAt = performance.now();
    const waitedMs = await line.wait(interaction.user.id);
    const actor = actorOf(interaction);
    const languages = wordsOf(play, actor);
    const respond = new Responder(interaction, parts, waitedMs, languages.words);
    const request = beginRequest(play, actor, waitedMs);
    // A command and the picture that follows it are too much for one step.
    const perform: Call['perform'] = (command) => request.perform(command).finally(() => line.pause(actor.playerId));
    const call: Call = {
      ...services,
      ...{ actor, respond, channelId: interaction.channelId ?? '', perform },
      ...languages,
      later: (ms, work) => later(actor.playerId, ms, work),
      applicationId: interaction.applicationId,
      member: interaction.inCachedGuild() ? interaction.member : null,
      permissions: interaction.memberPermissions,
      ...whereaboutsOf(interaction, actor),
    };
    const inHand = { playerId: actor.playerId, wasForgotten: false };
    askers.add(inHand);
    const outcome = await dispatch(call, interaction, request)
      .then(
        (): Outcome => 'ok',
        (error) => answerFailure(call, interaction, error),
      )
      .catch((error) => answerBlock(call, error))
      .catch((error): Outcome => {
        const isLate = error instanceof Undelivered && error.isLate;
        if (isLate) log.warn('An answer came too late');
        else log.warn({ err: error }, 'An answer could not be delivered');
        return isLate ? 'late' : 'undelivered';
      });
    respond.close();
    const isWanted = () => !inHand.wasForgotten && !options.isStopping();
    const logLoss = (err: unknown) => log.warn({ err }, 'A late edit could not be delivered');
    const lateEdits = respond.lateEdits.map((late) => late.finish(isWanted).catch(logLoss));
    void Promise.all(lateEdits).then(() => askers.delete(inHand));
    try {
      rememberPublicAnswers(call, interaction, inHand.wasForgotten);
    } catch (err) {
      log.warn({ err }, 'A public answer could not be recorded');
    }
    options.onHandled(InteractionType[interaction.type], outcome, (performance.now() - startedAt) / 1000);
  };
}
