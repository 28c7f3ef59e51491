import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
  type RESTPostAPIChannelMessageJSONBody,
  TextInputStyle,
} from 'discord.js';
import type { Upload } from '../connection/rest.ts';
import type { ActionIds } from './actions.ts';
import { unmarked } from './marked-names.ts';
import { type Box, type Button, type LinkButton, MAX_BOX_TEXT, type Menu, type Row, type View } from './view.ts';

export const BOX_FIELD = 'text';

const ROW_WIDTH = 5;
const STYLES = { primary: ButtonStyle.Primary, success: ButtonStyle.Success, danger: ButtonStyle.Danger } as const;

/** A phone may draw a bare ♠ or ♣ as a black emoji, which a dark theme hides. U+FE0E asks for the letter-like form. */
function suitsAsText(text: string): string {
  return text.replace(/([♠♣])[\ufe0e\ufe0f]?/g, '$1\ufe0e');
}

function buttonJson(ids: ActionIds, button: Button | LinkButton, slot: number): APIButtonComponent {
  const type = ComponentType.Button;
  const label = suitsAsText(unmarked(button.label));
  const emoji = button.emoji ? { name: button.emoji } : undefined;
  if ('url' in button) return { type, label, emoji, style: ButtonStyle.Link, url: button.url };
  const { action, style, disabled } = button;
  return {
    type,
    label,
    emoji,
    style: style ? STYLES[style] : ButtonStyle.Secondary,
    custom_id: ids.format(action, slot),
    disabled,
  };
}

function menuJson(ids: ActionIds, { placeholder, options, action }: Menu, slot: number): APIStringSelectComponent {
  return {
    type: ComponentType.StringSelect,
    custom_id: ids.format(action, slot),
    placeholder: suitsAsText(placeholder),
    options: options.map(({ label, value, description }) => ({
      label: suitsAsText(label),
      value,
      description: description && suitsAsText(description),
    })),
  };
}

function rowJson(ids: ActionIds, row: Row, firstSlot: number): APIActionRowComponent<APIComponentInMessageActionRow> {
  return {
    type: ComponentType.ActionRow,
    components:
      'options' in row
        ? [menuJson(ids, row, firstSlot)]
        : row.map((button, index) => buttonJson(ids, button, firstSlot + index)),
  };
}

/** Where the button that was given this id is, from 0. An id starts with its slot. */
export function placeOfId(customId: string): { row: number; index: number } {
  const slot = Number.parseInt(customId[0], 36);
  return { row: Math.floor(slot / ROW_WIDTH), index: slot % ROW_WIDTH };
}

/** Every message goes through here. It always names its whole set of files, as an edit drops or keeps others at will. */
export function messagePayload(
  ids: ActionIds,
  view: View,
): { body: RESTPostAPIChannelMessageJSONBody; files: Upload[] } {
  const { content, file, moreFiles = [], rows = [], pingRole, pingUsers } = view;
  const files = file ? [file, ...moreFiles] : [];
  return {
    body: {
      content: suitsAsText(unmarked(content)),
      components: rows.map((row, index) => rowJson(ids, row, index * ROW_WIDTH)),
      attachments: files.map(({ name, alt }, index) => ({
        id: String(index),
        filename: name,
        description: unmarked(alt),
      })),
      allowed_mentions: {
        parse: [],
        ...(pingRole && { roles: [pingRole] }),
        ...(pingUsers && { users: [...pingUsers] }),
      },
    },
    files: files.map(({ name, data }) => ({ name, data })),
  };
}

export function boxPayload(ids: ActionIds, box: Box): APIModalInteractionResponseCallbackData {
  return {
    title: box.title,
    custom_id: ids.format(box.action, 0),
    components: [
      {
        type: ComponentType.Label,
        label: box.label,
        description: box.help,
        component: {
          type: ComponentType.TextInput,
          custom_id: BOX_FIELD,
          style: TextInputStyle.Paragraph,
          placeholder: box.placeholder,
          value: box.draft,
          max_length: MAX_BOX_TEXT,
          required: true,
        },
      },
    ],
  };
}
