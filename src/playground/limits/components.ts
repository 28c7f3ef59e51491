import { ButtonStyle, RESTJSONErrorCodes as Code, ComponentType as Type } from 'discord-api-types/v10';
import { z } from 'zod';
import { mishap } from '../errors.ts';
import { characters, demand, demandUnique, snowflake, sum, text } from './check.ts';

/** Discord ignores a field that it does not know. Here it is refused, because it is nearly always a misspelling. */
export const component = <T extends Type, Shape extends z.ZodRawShape>(type: T, shape: Shape) =>
  z.strictObject({ type: z.literal(type), id: z.int().min(0).optional(), ...shape });

export const customId = text(1, 100);

// biome-ignore lint/complexity/useRegexLiterals: the compiler's target has no v flag, though Node 20 does.
const WHOLE_EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');

/** The selector that asks for the coloured form may be left off. */
const isEmoji = (name: string) => WHOLE_EMOJI.test(name) || WHOLE_EMOJI.test(`${name}\ufe0f`);

const emoji = z
  .strictObject({ id: snowflake.nullish(), name: z.string().nullish(), animated: z.boolean().optional() })
  .refine(({ id, name }) => id || isEmoji(name ?? ''), 'is not an emoji');

const button = component(Type.Button, {
  style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
  label: text(1, 80).optional(),
  emoji: emoji.optional(),
  custom_id: customId.optional(),
  url: z
    .url({ protocol: /^(https?|discord)$/ })
    .max(512)
    .optional(),
  disabled: z.boolean().optional(),
})
  .refine(({ label, emoji }) => label?.trim() || emoji, 'a button needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    'a link button takes only a url, and any other only a custom_id',
  );

export const option = z.strictObject({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

const selectFields = {
  custom_id: customId,
  placeholder: text(0, 150).optional(),
  min_values: z.int().min(0).max(25).optional(),
  max_values: z.int().min(1).max(25).optional(),
  disabled: z.boolean().optional(),
  required: z.boolean().optional(),
};

const entityFields = {
  ...selectFields,
  default_values: z.array(z.strictObject({ id: snowflake, type: z.enum(['user', 'role', 'channel']) })).optional(),
};

export const selects = [
  component(Type.StringSelect, { ...selectFields, options: z.array(option).min(1).max(25) }),
  component(Type.UserSelect, entityFields),
  component(Type.RoleSelect, entityFields),
  component(Type.MentionableSelect, entityFields),
  component(Type.ChannelSelect, { ...entityFields, channel_types: z.array(z.int()).optional() }),
] as const;

const row = component(Type.ActionRow, {
  components: z
    .array(z.discriminatedUnion('type', [button, ...selects]))
    .min(1)
    .max(5)
    .refine(
      (parts) => parts.length === 1 || parts.every(({ type }) => type === Type.Button),
      'a select takes a whole row',
    ),
});

const media = z.looseObject({ url: z.string().max(2048) });
const picture = { media, description: text(0, 1024).nullish(), spoiler: z.boolean().optional() };

export const textDisplay = component(Type.TextDisplay, { content: text(1, 4000) });
const thumbnail = component(Type.Thumbnail, picture);

const blocks = [
  row,
  textDisplay,
  component(Type.Section, {
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion('type', [button, thumbnail]),
  }),
  component(Type.MediaGallery, { items: z.array(z.strictObject(picture)).min(1).max(10) }),
  component(Type.Separator, { divider: z.boolean().optional(), spacing: z.literal([1, 2]).optional() }),
  component(Type.File, { file: media, spoiler: z.boolean().optional() }),
] as const;

export const topLevelComponent = z.discriminatedUnion('type', [
  ...blocks,
  component(Type.Container, {
    components: z.array(z.discriminatedUnion('type', blocks)).min(1),
    accent_color: z.int().min(0).max(0xffffff).nullish(),
    spoiler: z.boolean().optional(),
  }),
]);

export type Button = z.infer<typeof button>;
export type Select = z.infer<(typeof selects)[number]>;
type Option = z.infer<typeof option>;
export type Component = z.infer<typeof topLevelComponent> | z.infer<typeof thumbnail> | Button | Select;

export const isButton = (part: Component): part is Button => part.type === Type.Button;
export const isSelect = (part: Component): part is Select => 'custom_id' in part && !isButton(part);

/** Every component, nested ones too, in reading order. */
export function flatten(components: readonly Component[], into: Component[] = []): Component[] {
  for (const part of components) {
    into.push(part);
    if ('components' in part) flatten(part.components, into);
    if ('accessory' in part) into.push(part.accessory);
  }
  return into;
}

export function mediaUrls(part: Component): string[] {
  if (part.type === Type.MediaGallery) return part.items.map((item) => item.media.url);
  if (part.type === Type.Thumbnail) return [part.media.url];
  return part.type === Type.File ? [part.file.url] : [];
}

export function checkChoices(part: { options?: readonly Option[]; min_values?: number; max_values?: number }): void {
  const { options, min_values: min = 1, max_values: max = options?.length ?? 25 } = part;
  demand(min <= max, 'min_values is above max_values');
  if (!options) return;
  demand(max <= options.length, 'max_values is above the number of options');
  demandUnique(
    'the option value',
    options.map(({ value }) => value),
  );
}

/** Discord refuses such an address in an embed, and documents no rule for a button, so assume the worst. */
function checkHost({ url }: Button): void {
  if (url?.startsWith('http') && !new URL(url).hostname.includes('.')) {
    throw mishap(400, Code.InvalidFormBodyOrContentType, 'Invalid Form Body: url: Not a well formed URL.');
  }
}

/** The limits that span the components of one message. */
export function checkComponents(components: readonly Component[], isV2: boolean): void {
  const parts = flatten(components);
  demandUnique(
    'the custom_id',
    parts.flatMap((part) => ('custom_id' in part && part.custom_id ? [part.custom_id] : [])),
  );
  for (const select of parts.filter(isSelect)) checkChoices(select);
  for (const link of parts.filter(isButton)) checkHost(link);
  if (isV2) {
    demand(parts.length <= 40, `a message holds 40 components, not ${parts.length}`);
    const length = sum(parts.map((part) => (part.type === Type.TextDisplay ? characters(part.content) : 0)));
    demand(length <= 4000, `text displays hold 4000 characters together, not ${length}`);
  } else {
    demand(components.length <= 5, `a message holds 5 rows, not ${components.length}`);
    demand(
      components.every(({ type }) => type === Type.ActionRow),
      'only rows are allowed without the Components V2 flag',
    );
  }
}
