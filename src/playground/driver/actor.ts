import { ComponentType, EntryPointCommandHandlerType, InteractionType } from 'discord-api-types/v10';
import type { Action, Interactions } from '../api/interactions.ts';
import { insist } from '../errors.ts';
import { isEntryPoint } from '../limits/commands.ts';
import { type Instance, mayOpenUnverified, mayUseActivities } from '../model/activity.ts';
import { asRead, labelOf, type Message } from '../model/message.ts';
import { sees } from '../model/permissions.ts';
import type { Channel } from '../model/places.ts';
import type { User } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { waitFor } from '../wait.ts';
import { commandData, type Values } from './command-data.ts';
import { parseLine } from './command-line.ts';
import type { Resolved, Value, Viewer } from './entities.ts';
import { type Entries, modalData, pick } from './form-data.ts';
import { type Modal, type Outcome, outcomeOf, type Pending, pending } from './outcome.ts';
import { userCommandData } from './user-command.ts';

interface PressOptions {
  /** Use the controls of the very version passed in, as a lagging client would, instead of the newest. */
  readonly stale?: boolean;
}

/** One user in one place, doing what Discord's client would let them do. */
export class Actor implements Viewer {
  readonly world: World;
  readonly user: User;
  readonly channel: Channel;
  readonly #interactions: Interactions;

  constructor(world: World, interactions: Interactions, user: User, channel: Channel) {
    this.world = world;
    this.user = user;
    this.channel = channel;
    this.#interactions = interactions;
    if (channel.server && !channel.server.members.has(user)) channel.server.join(user);
  }

  /** What this user sees here, oldest first. */
  messages(): Message[] {
    return this.channel.messages(this.user);
  }

  /** The newest version of a message. */
  current({ id }: Pick<Message, 'id'>): Message {
    const message = this.channel.message(id);
    insist(message, 'That message is gone, or is in another channel.');
    insist(!message.ephemeral || message.origin?.user === this.user, `${this.user.name} cannot see that message.`);
    return message;
  }

  /** The newest finished message that passes the test, as soon as there is one. */
  waitForMessage(test: string | RegExp | ((message: Message) => unknown), timeoutMs?: number): Promise<Message> {
    const passes = (message: Message) => {
      if (typeof test === 'function') return test(message);
      return typeof test === 'string' ? message.text.includes(test) : test.test(message.text);
    };
    const find = () => this.messages().findLast((message) => !message.loading && passes(message));
    return waitFor(`a message in ${this.channel.name} that matches ${test}`, find, timeoutMs);
  }

  /** Options can be typed in the line, given as values, or both. */
  run(line: string, values: Values = {}): Pending {
    return pending(() => {
      const typed = parseLine(this, line);
      const data = commandData(this, typed, values);
      return this.#send(`/${typed.name}`, { type: InteractionType.ApplicationCommand, command: typed.name, data });
    });
  }

  /** Picks a command, by its untranslated name, under Apps on someone's menu. */
  userCommand(name: string, on: User | Actor): Pending {
    const target = on instanceof Actor ? on.user : on;
    return pending(() => {
      const data = userCommandData(this, name, target);
      return this.#send(`"${name}"`, { type: InteractionType.ApplicationCommand, command: name, target, data });
    });
  }

  /** Asks for suggestions for the last option in the line. */
  autocomplete(line: string): Pending {
    return pending(() => {
      const typed = parseLine(this, line);
      const last = [...typed.typed.keys()].at(-1);
      const focused = typed.options.find(({ name }) => name === last);
      insist(focused?.autocomplete, `${line} does not end in an option with autocomplete.`);
      const data = commandData(this, typed, {}, focused);
      return this.#send(line, { type: InteractionType.ApplicationCommandAutocomplete, data, focused });
    });
  }

  /** Presses the button with this label, or else the first whose label starts with it. */
  press(message: Message, given: string, { stale }: PressOptions = {}): Pending {
    const label = asRead(given);
    return pending(() => {
      const { buttons } = stale ? message : this.current(message);
      const button =
        buttons.find((button) => labelOf(button) === label) ??
        buttons.find((button) => labelOf(button).startsWith(`${label} `)) ??
        buttons.find((button) => labelOf(button).startsWith(label));
      insist(button, `There is no button "${label}" among: ${buttons.map(labelOf).join(' | ')}`);
      insist(!button.disabled, `The button "${labelOf(button)}" is disabled.`);
      insist(button.custom_id, `The button "${labelOf(button)}" is a link.`);
      return this.pressId(message, button.custom_id);
    });
  }

  /** Sends any custom id, whether or not the message has it. With `values` it comes as from a select. */
  pressId(message: Pick<Message, 'id'>, customId: string, values?: readonly string[]): Pending {
    const type = values ? ComponentType.StringSelect : ComponentType.Button;
    return pending(() => this.#use(message, { component_type: type, custom_id: customId, values }));
  }

  /** Chooses by value or by the start of a label, in the message's first select unless `customId` names another. */
  choose(
    message: Message,
    wanted: Value | readonly Value[],
    options: PressOptions & { customId?: string } = {},
  ): Pending {
    return pending(() => {
      const { selects } = options.stale ? message : this.current(message);
      const select = selects.find(({ custom_id }) => custom_id === (options.customId ?? custom_id));
      insist(select, 'That message has no such select.');
      insist(!select.disabled, 'That select is disabled.');
      const resolved: Resolved = {};
      const values = pick(this, select, [wanted].flat(), resolved);
      return this.#use(message, { component_type: select.type, custom_id: select.custom_id, values, resolved });
    });
  }

  submit(modal: Modal | undefined, entries: Entries = {}): Pending {
    return pending(() => {
      insist(modal, 'No modal was opened.');
      const source = modal.sourceId ? this.current({ id: modal.sourceId }) : undefined;
      const data = modalData(this, modal, entries);
      return this.#send(`the form "${modal.title}"`, { type: InteractionType.ModalSubmit, data, source });
    });
  }

  /** Runs the Entry Point command. There is no outcome where Discord answers it, as the bot hears nothing. */
  async launch(): Promise<Outcome | undefined> {
    const command = this.world.commands.find(isEntryPoint);
    insist(command, 'This app has no Activity.');
    const { id, name, type, handler } = command;
    if (handler === EntryPointCommandHandlerType.AppHandler) {
      return this.#send(`/${name}`, {
        type: InteractionType.ApplicationCommand,
        command: name,
        data: { id, name, type },
      });
    }
    this.#enterActivity();
    return undefined;
  }

  /** Joins the Activity that someone has started here. */
  joinActivity(): Instance {
    insist(this.world.instances.in(this.channel), 'No Activity is running here.');
    return this.#enterActivity();
  }

  leaveActivity(): void {
    this.world.instances.leave(this.user);
  }

  /** What the SDK gives the Activity's page: a fresh OAuth2 code, and the id of the instance. */
  authorize(scopes: readonly string[] = ['identify']): { code: string; instanceId: string } {
    const instance = this.world.instances.in(this.channel);
    insist(instance, 'No Activity is running here.');
    insist(instance.users.has(this.user), `${this.user.name} has not joined the Activity.`);
    return { code: this.world.grants.issueCode(this.user, scopes), instanceId: instance.id };
  }

  /** Clears an ephemeral message from this user's screen. */
  dismiss(message: Pick<Message, 'id'>): void {
    insist(this.current(message).ephemeral, 'Only an ephemeral message can be dismissed.');
    this.channel.deleteMessage(message.id);
  }

  #enterActivity(): Instance {
    const { world, user, channel } = this;
    insist(mayUseActivities(user, channel), `${user.name} may not use Activities here.`);
    insist(!world.unverified || mayOpenUnverified(user, channel), 'This Activity is not verified.');
    return world.instances.join(user, channel);
  }

  #use(message: Pick<Message, 'id'>, data: { custom_id: string; [field: string]: unknown }): Promise<Outcome> {
    const source = this.current(message);
    return this.#send(`the press of ${data.custom_id}`, { type: InteractionType.MessageComponent, data, source });
  }

  #send(what: string, action: Omit<Action, 'user' | 'channel'>): Promise<Outcome> {
    const { world, user, channel } = this;
    insist(world.channels.has(channel.id) && channel.server?.available !== false, 'This channel is not available.');
    insist(sees(user, channel), `${user.name} cannot see this channel.`);
    insist(channel.threadState === 'open', 'This thread is archived.');
    return outcomeOf(world, this.#interactions.send({ ...action, user, channel }), what);
  }
}
