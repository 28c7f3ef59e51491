import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  type RESTPostAPIChannelMessageJSONBody,
  TextInputStyle,
} from 'discord.js';
import type { ActionIds } from './action-ids.ts';
import type { Upload } from './multipart.ts';
import { type Box, MAX_BOX_TEXT, type Row, type View } from './view.ts';

export const BOX_FIELD = 'text';

const ROW_WIDTH = 5;
const STYLES = { primary: ButtonStyle.Primary, success: ButtonStyle.Success, danger: ButtonStyle.Danger } as const;

function rowJson(ids: ActionIds, row: Row, firstSlot: number): APIActionRowComponent<APIComponentInMessageActionRow> {
  if ('options' in row) {
    const { placeholder, options, action } = row;
    const menu = { custom_id: ids.format(action, firstSlot), placeholder, options: [...options] };
    return { type: ComponentType.ActionRow, components: [{ type: ComponentType.StringSelect, ...menu }] };
  }
  return {
    type: ComponentType.ActionRow,
    components: row.map(({ label, action, style, disabled }, index) => ({
      type: ComponentType.Button,
      style: style ? STYLES[style] : ButtonStyle.Secondary,
      custom_id: ids.format(action, firstSlot + index),
      label,
      disabled,
    })),
  };
}

/** Every message goes through here. It always names its whole set of files, as an edit drops or keeps others at will. */
export function messagePayload(
  ids: ActionIds,
  view: View,
): { body: RESTPostAPIChannelMessageJSONBody; files: Upload[] } {
  const { content, file, rows = [], pingRole } = view;
  return {
    body: {
      content,
      components: rows.map((row, index) => rowJson(ids, row, index * ROW_WIDTH)),
      attachments: file ? [{ id: '0', filename: file.name, description: file.alt }] : [],
      allowed_mentions: pingRole ? { parse: [], roles: [pingRole] } : { parse: [] },
    },
    files: file ? [{ name: file.name, data: file.data }] : [],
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
