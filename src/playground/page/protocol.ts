// What passes between the page and its server. The server reads Discord's formats, so the page only draws.

export interface Choice {
  readonly value: string;
  readonly label: string;
  readonly description?: string;
  readonly selected: boolean;
}

export interface ButtonView {
  readonly kind: 'button';
  readonly style: string;
  readonly label?: string;
  readonly emoji?: string;
  readonly customId?: string;
  readonly url?: string;
  readonly disabled: boolean;
}

export interface SelectView {
  readonly kind: 'select';
  readonly customId: string;
  readonly placeholder?: string;
  readonly choices: readonly Choice[];
  readonly multiple: boolean;
  readonly disabled: boolean;
}

export type Block =
  | ButtonView
  | SelectView
  | { readonly kind: 'text'; readonly markdown: string }
  | { readonly kind: 'image'; readonly url: string; readonly alt: string }
  | { readonly kind: 'file'; readonly url: string; readonly name: string; readonly size: number }
  | { readonly kind: 'row' | 'box'; readonly blocks: readonly Block[] }
  | { readonly kind: 'rule' };

export interface MessageView {
  readonly id: string;
  readonly time: number;
  readonly edited: boolean;
  readonly ephemeral: boolean;
  readonly loading: boolean;
  readonly mentionsMe: boolean;
  readonly usedBy?: { readonly name: string; readonly command: string };
  readonly blocks: readonly Block[];
}

/** The app's Activity in one place. */
export interface ActivityView {
  /** As the SDK gets them. There are none while it does not run here. */
  readonly participants: readonly { readonly username: string; readonly global_name: string | null }[];
  /** The frame's address, while this player is in it. */
  readonly url?: string;
}

/** The answer to a command of the SDK's. */
export interface RpcAnswer {
  readonly evt: 'READY' | 'ERROR' | null;
  readonly data: object;
  /** Shown in the place of a dialog of Discord's. */
  readonly notice?: string;
}

/** One player's screen in one place. Players and places are chosen by their index. */
export interface Screen {
  readonly botName: string;
  readonly players: readonly { readonly name: string; readonly manager: boolean }[];
  readonly places: readonly { readonly name: string; readonly inServer: boolean }[];
  /** The language of this player's client, and those that Discord offers. */
  readonly locale: string;
  readonly locales: readonly string[];
  /** Of roles, channels and the users whom this client has met, by id. */
  readonly names: Readonly<Record<string, string>>;
  readonly messages: readonly MessageView[];
  /** Left out if the app has none. */
  readonly activity?: ActivityView;
}

interface TextInputView {
  readonly kind: 'input';
  readonly multiline: boolean;
  readonly value: string;
  readonly placeholder: string;
  readonly minLength: number;
  readonly maxLength: number;
}

export type InputView =
  | TextInputView
  | SelectView
  | { readonly kind: 'group'; readonly choices: readonly Choice[]; readonly multiple: boolean }
  | { readonly kind: 'checkbox'; readonly checked: boolean }
  | { readonly kind: 'upload'; readonly multiple: boolean };

export interface FieldView {
  readonly customId: string;
  readonly label: string;
  readonly description?: string;
  readonly required: boolean;
  readonly input: InputView;
}

export interface FormView {
  readonly id: string;
  readonly title: string;
  /** A string is markdown. */
  readonly parts: readonly (FieldView | string)[];
}

export interface Suggestion {
  readonly label: string;
  readonly detail?: string;
  /** What the command box holds once this is picked. */
  readonly line: string;
  /** Picking it asks for a file for this option. */
  readonly fileOption?: string;
}

/** Someone in this place, and the user commands on their menu. */
export interface MemberView {
  readonly id: string;
  readonly name: string;
  readonly commands: readonly { readonly name: string; readonly label: string }[];
}

export interface SentFile {
  readonly name: string;
  readonly base64: string;
}

export type Entry = string | boolean | SentFile;

export type PageAction =
  | { readonly kind: 'suggest'; readonly line: string }
  | { readonly kind: 'run'; readonly line: string; readonly files: Readonly<Record<string, SentFile>> }
  | { readonly kind: 'members' }
  | { readonly kind: 'user-command'; readonly name: string; readonly userId: string }
  | { readonly kind: 'press'; readonly messageId: string; readonly customId: string }
  | { readonly kind: 'choose'; readonly messageId: string; readonly customId: string; readonly values: string[] }
  | { readonly kind: 'submit'; readonly formId: string; readonly entries: Readonly<Record<string, Entry[]>> }
  | { readonly kind: 'language'; readonly locale: string }
  | { readonly kind: 'activity'; readonly action: 'launch' | 'join' | 'leave' }
  | { readonly kind: 'rpc'; readonly cmd: string; readonly args: unknown }
  | { readonly kind: 'dismiss'; readonly messageId: string };

export interface Result {
  readonly error?: string;
  readonly form?: FormView;
  readonly members?: readonly MemberView[];
  readonly rpc?: RpcAnswer;
  readonly suggestions?: readonly Suggestion[];
  /** The line names no command yet, so Enter picks a suggestion instead of sending it. */
  readonly incomplete?: boolean;
}
