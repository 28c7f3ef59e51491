import { InteractionResponseType as Callback } from 'discord-api-types/v10';
import { DEADLINE_MS, type Interaction } from '../api/interactions.ts';
import { InteractionFailed } from '../errors.ts';
import type { Choice } from '../limits/commands.ts';
import { type Field, fieldsOf, type ModalBody } from '../limits/modal.ts';
import type { Message } from '../model/message.ts';
import type { World } from '../model/world.ts';
import { DEFAULT_WAIT_MS, within } from '../wait.ts';

export interface Modal extends ModalBody {
  readonly fields: readonly Field[];
  /** The message whose button opened it. */
  readonly sourceId: string | undefined;
}

type OutcomeKind = 'reply' | 'deferred-reply' | 'update' | 'deferred-update' | 'modal' | 'choices' | 'launch';

const KINDS: Partial<Record<Callback, OutcomeKind>> = {
  [Callback.ChannelMessageWithSource]: 'reply',
  [Callback.DeferredChannelMessageWithSource]: 'deferred-reply',
  [Callback.UpdateMessage]: 'update',
  [Callback.DeferredMessageUpdate]: 'deferred-update',
  [Callback.Modal]: 'modal',
  [Callback.LaunchActivity]: 'launch',
};

/** The bot's first answer to an interaction. */
export interface Outcome {
  readonly kind: OutcomeKind;
  /** Discord's number for the same thing. */
  readonly type: Callback;
  /** The reply or the updated message, as the first answer left it. */
  readonly message: Message | undefined;
  readonly modal: Modal | undefined;
  readonly choices: readonly Choice[];
  /** Grows as they arrive. */
  readonly followUps: readonly Message[];
  /** From the action to the first answer. */
  readonly ms: number;
  readonly interactionId: string;
  readonly token: string;
  /** The message that the user ends up with: the first answer, or the edit or follow-up that ends a deferral. */
  final(timeoutMs?: number): Promise<Message>;
}

export async function outcomeOf(world: World, interaction: Interaction, what: string): Promise<Outcome> {
  const { token, followUps, sourceId, origin } = interaction;
  const refusals = () => world.violations.filter((line) => line.includes(token)).map((line) => ` Refused: ${line}`);
  const silence = (how: string) => new InteractionFailed(`The bot did not ${how}.${refusals().join('')}`);
  const answer = await within(DEADLINE_MS, interaction.answered.promise, () => silence(`answer ${what} within 3 s`));
  const { type, message, modal, choices = [] } = answer;
  const kind = KINDS[type] ?? 'choices';
  return {
    kind,
    type,
    message,
    modal: modal && { ...modal, fields: fieldsOf(modal), sourceId },
    choices,
    followUps,
    ms: performance.now() - interaction.sentAt,
    interactionId: origin.id,
    token,
    async final(timeoutMs = DEFAULT_WAIT_MS) {
      if (!message) throw new Error(`The bot answered ${what} with ${kind}, not a message.`);
      if (!kind.startsWith('deferred')) return message;
      return within(timeoutMs, interaction.continued.promise, () => silence(`finish ${what} within ${timeoutMs} ms`));
    },
  };
}

/** An outcome on its way. `await player.run(…).final()` goes straight to the finished message. */
export type Pending = Promise<Outcome> & Pick<Outcome, 'final'>;

/** A refusal thrown by `act` rejects the promise, like any other failure. */
export function pending(act: () => Promise<Outcome>): Pending {
  const outcome = (async () => act())();
  return Object.assign(outcome, { final: async (timeoutMs?: number) => (await outcome).final(timeoutMs) });
}
