import { Locale } from 'discord-api-types/v10';
import { z } from 'zod';
import type { Actor } from '../driver/actor.ts';
import type { Modal, Outcome } from '../driver/outcome.ts';
import { ClientRefusal, InteractionFailed, insist } from '../errors.ts';
import type { PageAction, Result } from '../page/protocol.ts';
import { membersOf } from './members.ts';
import { answerRpc } from './rpc.ts';
import { formView } from './screen.ts';
import { suggest } from './suggest.ts';

const file = z
  .object({ name: z.string(), base64: z.base64() })
  .transform(({ name, base64 }) => ({ name, data: Buffer.from(base64, 'base64') }));

const line = z.string();
const control = { messageId: z.string(), customId: z.string() };

const actionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('suggest'), line }),
  z.object({ kind: z.literal('run'), line, files: z.record(z.string(), file) }),
  z.object({ kind: z.literal('members') }),
  z.object({ kind: z.literal('user-command'), name: z.string(), userId: z.string() }),
  z.object({ kind: z.literal('press'), ...control }),
  z.object({ kind: z.literal('choose'), ...control, values: z.array(z.string()) }),
  z.object({
    kind: z.literal('submit'),
    formId: z.string(),
    entries: z.record(z.string(), z.array(z.union([z.string(), z.boolean(), file]))),
  }),
  z.object({ kind: z.literal('language'), locale: z.string().pipe(z.enum(Locale)) }),
  z.object({ kind: z.literal('dismiss'), messageId: z.string() }),
  z.object({ kind: z.literal('activity'), action: z.enum(['launch', 'join', 'leave']) }),
  z.object({ kind: z.literal('rpc'), cmd: z.string(), args: z.unknown() }),
]) satisfies z.ZodType<unknown, PageAction>;

/** The form that each player was last shown in each place. */
const openForms = new WeakMap<Actor, { id: string; modal: Modal }>();

/** Does what a player did on the page. Whatever Discord would show as an error comes back as one. */
export async function perform(actor: Actor, json: unknown): Promise<Result> {
  try {
    return await carryOut(actor, actionSchema.parse(json));
  } catch (error) {
    if (error instanceof InteractionFailed) return { error: `This interaction failed. ${error.message}` };
    if (error instanceof ClientRefusal) return { error: error.message };
    throw error;
  }
}

async function carryOut(actor: Actor, action: z.infer<typeof actionSchema>): Promise<Result> {
  switch (action.kind) {
    case 'suggest':
      return suggest(actor, action.line);
    case 'run':
      return resultOf(actor, await actor.run(action.line, action.files));
    case 'members':
      return { members: membersOf(actor) };
    case 'user-command': {
      const target = actor.world.users.get(action.userId);
      insist(target, 'There is no such user.');
      return resultOf(actor, await actor.userCommand(action.name, target));
    }
    case 'press':
      return resultOf(actor, await actor.pressId({ id: action.messageId }, action.customId));
    case 'choose': {
      const message = actor.current({ id: action.messageId });
      return resultOf(actor, await actor.choose(message, action.values, { customId: action.customId }));
    }
    case 'submit': {
      const form = openForms.get(actor);
      insist(form?.id === action.formId, 'This form has expired. Open it again.');
      return resultOf(actor, await actor.submit(form.modal, action.entries));
    }
    case 'language':
      actor.user.locale = action.locale;
      return {};
    case 'activity':
      if (action.action === 'launch') await actor.launch();
      else if (action.action === 'join') actor.joinActivity();
      else actor.leaveActivity();
      return {};
    case 'rpc':
      return { rpc: answerRpc(actor, action.cmd, action.args) };
    case 'dismiss':
      actor.dismiss({ id: action.messageId });
      return {};
  }
}

function resultOf(actor: Actor, { modal, interactionId: id }: Outcome): Result {
  if (!modal) return {};
  openForms.set(actor, { id, modal });
  return { form: formView(actor, id, modal) };
}
