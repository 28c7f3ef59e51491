import { MessageFlags, RESTJSONErrorCodes } from 'discord-api-types/v10';
import { z } from 'zod';
import { mistake } from '../errors.ts';
import { characters, demand, demandUnique, parse, snowflake, sum, text } from './check.ts';
import { type Component, checkComponents, flatten, mediaUrls, topLevelComponent } from './components.ts';

export const MAX_FILE_BYTES = 10 * 2 ** 20;
export const MAX_REQUEST_BYTES = 25 * 2 ** 20;

const url = z.url({ protocol: /^(https?|attachment)$/ }).max(2048);
const image = z.looseObject({ url });

const embed = z.strictObject({
  type: z.string().optional(),
  title: text(0, 256).optional(),
  description: text(0, 4096).optional(),
  url: url.optional(),
  timestamp: z.iso.datetime({ offset: true }).optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  footer: z.strictObject({ text: text(1, 2048), icon_url: url.optional() }).optional(),
  author: z.strictObject({ name: text(1, 256), url: url.optional(), icon_url: url.optional() }).optional(),
  image: image.optional(),
  thumbnail: image.optional(),
  fields: z
    .array(z.strictObject({ name: text(0, 256), value: text(0, 1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
});

const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).optional(),
    users: z.array(snowflake).max(100).optional(),
    roles: z.array(snowflake).max(100).optional(),
    replied_user: z.boolean().optional(),
  })
  .refine(
    ({ parse, users, roles }) =>
      !(parse?.includes('users') && users?.length) && !(parse?.includes('roles') && roles?.length),
    'parse clashes with a list of the same kind',
  );

/** Loose, because a kept attachment may be sent back whole. */
const attachment = z.looseObject({
  id: z.union([snowflake, z.int().min(0)]).transform(String),
  filename: text(1, 1024).optional(),
  description: text(0, 1024).nullish(),
});

const messageBody = z.strictObject({
  content: text(0, 2000).nullish(),
  embeds: z.array(embed).max(10).nullish(),
  components: z.array(topLevelComponent).nullish(),
  attachments: z.array(attachment).max(10).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z.int().min(0).nullish(),
  nonce: z.union([z.int(), text(0, 25)]).nullish(),
  enforce_nonce: z.boolean().optional(),
  tts: z.boolean().optional(),
  message_reference: z.looseObject({ message_id: snowflake, fail_if_not_exists: z.boolean().optional() }).optional(),
});

export type Embed = z.infer<typeof embed>;
export type AllowedMentions = z.infer<typeof allowedMentions>;
export type MessageBody = z.infer<typeof messageBody>;

export const EDIT_FLAGS = MessageFlags.SuppressEmbeds | MessageFlags.IsComponentsV2;
export const POST_FLAGS = EDIT_FLAGS | MessageFlags.SuppressNotifications;
export const REPLY_FLAGS = POST_FLAGS | MessageFlags.Ephemeral;

export function parseMessage(json: unknown, allowedFlags: number): MessageBody {
  const body = parse(messageBody, json);
  const illegal = (body.flags ?? 0) & ~allowedFlags;
  demand(illegal === 0, `flags ${illegal} cannot be set here`);
  demand(!body.enforce_nonce || body.nonce != null, 'enforce_nonce needs a nonce');
  demandUnique('the attachment id', body.attachments?.map(({ id }) => id) ?? []);
  return body;
}

export function embedTexts({ author, title, description, fields = [], footer }: Embed): string[] {
  const texts = [author?.name, title, description, ...fields.flatMap(({ name, value }) => [name, value]), footer?.text];
  return texts.filter((text) => text !== undefined);
}

interface Contents {
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Component[];
  readonly attachments: readonly { readonly name: string }[];
  readonly flags: number;
}

const UPLOAD_SCHEME = 'attachment://';

/** The names of the uploads that embeds and components point at. */
export function referencedFiles({ embeds, components }: Pick<Contents, 'embeds' | 'components'>): string[] {
  const inEmbeds = embeds.flatMap(({ image, thumbnail, footer, author }) => [
    image?.url,
    thumbnail?.url,
    footer?.icon_url,
    author?.icon_url,
  ]);
  return [...inEmbeds, ...flatten(components).flatMap(mediaUrls)].flatMap((url) =>
    url?.startsWith(UPLOAD_SCHEME) ? [url.slice(UPLOAD_SCHEME.length)] : [],
  );
}

/** The limits on a whole message, which an edit can break by what it keeps as well as by what it sends. */
export function checkContents(message: Contents): void {
  const { content, embeds, components, attachments } = message;
  if (!content.trim() && embeds.length + components.length + attachments.length === 0) {
    throw mistake(400, RESTJSONErrorCodes.CannotSendAnEmptyMessage, 'Cannot send an empty message');
  }
  const isV2 = (message.flags & MessageFlags.IsComponentsV2) !== 0;
  demand(!isV2 || (!content && embeds.length === 0), 'Components V2 rules out content and embeds');
  checkComponents(components, isV2);
  demand(attachments.length <= 10, `a message holds 10 attachments, not ${attachments.length}`);
  const length = sum(embeds.flatMap(embedTexts).map(characters));
  demand(length <= 6000, `embeds hold 6000 characters together, not ${length}`);
  for (const name of referencedFiles(message)) {
    demand(
      attachments.some((file) => file.name === name),
      `${UPLOAD_SCHEME}${name} names no attachment`,
    );
    demand(isV2 || /\.(jpe?g|png|webp|gif)$/i.test(name), `an embed cannot show ${name}`);
  }
}
