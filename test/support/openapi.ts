import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { expect } from 'vitest';
import type { ApiRequest, StandIn } from '../../src/playground/stand-in.ts';
import { referencePath } from './reference.ts';

type Logged = Pick<ApiRequest, 'route' | 'method' | 'path' | 'body'>;

const BY_ROUTE = {
  'put-commands': 'CommandList',
  'start-thread': 'CreateTextThreadWithMessageRequest',
  'forum-post': 'CreateForumThreadRequest',
  'edit-channel': 'UpdateThreadRequestPartial',
  'open-dm': 'CreatePrivateChannelRequest',
  'make-role': 'CreateRoleRequest',
  post: 'MessageCreateRequest',
  'edit-message': 'MessageEditRequestPartial',
  'edit-reply': 'IncomingWebhookUpdateRequestPartial',
  'follow-up': 'IncomingWebhookRequestPartial',
};

const BY_CALLBACK_TYPE = {
  4: 'CreateMessageInteractionCallbackRequest',
  5: 'CreateMessageInteractionCallbackRequest',
  6: 'UpdateMessageInteractionCallbackRequest',
  7: 'UpdateMessageInteractionCallbackRequest',
  8: 'ApplicationCommandAutocompleteCallbackRequest',
  9: 'ModalInteractionCallbackRequest',
  12: 'LaunchActivityInteractionCallbackRequest',
};

let ajv: Ajv2020 | undefined;

function loadSpec(): Ajv2020 {
  const spec = JSON.parse(readFileSync(referencePath('discord-openapi.json'), 'utf8'));
  const { schemas } = spec.components;
  // The file says integer, but Discord documents a decimal string and discord.js sends one.
  const bits = { type: ['string', 'null'], pattern: '^\\d+$' };
  schemas.ApplicationCommandUpdateRequest.properties.default_member_permissions = bits;
  schemas.CreateRoleRequest.properties.permissions = bits;
  schemas.CommandList = { type: 'array', items: { $ref: '#/components/schemas/ApplicationCommandUpdateRequest' } };
  return addFormats(new Ajv2020({ strict: false, formats: { snowflake: true, nonce: true } })).addSchema(
    spec,
    'discord',
  );
}

function problemWith({ route, body }: Logged): string | undefined {
  if (route === 'unknown') return 'no such route';
  // The file leaves out OAuth2's token route.
  if (body === undefined || route === 'token') return undefined;
  const name = route === 'callback' ? BY_CALLBACK_TYPE[body?.type] : BY_ROUTE[route];
  if (!name) return 'no schema is known for this body';
  ajv ??= loadSpec();
  const validate = ajv.getSchema(`discord#/components/schemas/${name}`);
  return validate(body) ? undefined : `not a valid ${name}: ${ajv.errorsText(validate.errors)}`;
}

/** One line for each request in the stand-in's log that Discord's OpenAPI file does not allow. */
export function validateRequests(requests: readonly Logged[]): string[] {
  return requests.flatMap((request) => {
    const problem = problemWith(request);
    return problem ? [`${request.method} ${request.path}: ${problem}`] : [];
  });
}

/** The stand-in refused nothing and, with `CHECK_OPENAPI` set, every request fits Discord's OpenAPI file. */
export function expectAllAccepted(discord: StandIn): void {
  expect(discord.violations).toEqual([]);
  if (process.env.CHECK_OPENAPI) expect(validateRequests(discord.requests)).toEqual([]);
}
