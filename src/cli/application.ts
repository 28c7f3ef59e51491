import {
  type APIApplication,
  ApplicationIntegrationType,
  OAuth2Scopes,
  RateLimitError,
  type REST,
  Routes,
} from 'discord.js';
import { Advice, loginAdvice, NO_TOKEN } from '../bot/advice.ts';
import { whyFailed } from '../bot/rest.ts';
import type { Settings } from '../bot/settings.ts';
import { POSTING_PERMISSIONS } from '../discord/connection/client.ts';
import type { Finding } from './doctor-table.ts';

export const PERMISSIONS_TO_TICK = `${Object.keys(POSTING_PERMISSIONS).join(', ')} and Read Message History`;

/** For `catch`: turns a failed request into advice. */
export function unanswered(settings: Settings): (error: unknown) => never {
  return (error) => {
    const reason = whyFailed(error, settings);
    if (error instanceof RateLimitError) throw new Advice(`${reason}. Run this again then.`);
    throw loginAdvice(error, settings) ?? new Advice(`Discord could not be reached (${reason}). Check the network.`);
  };
}

/** The check of the token. It costs none of the day's logins. */
export async function fetchApplication(rest: REST, settings: Settings): Promise<APIApplication> {
  if (!settings.token) throw new Advice(NO_TOKEN);
  return (await rest.get(Routes.currentApplication()).catch(unanswered(settings))) as APIApplication;
}

/** What is left to do in the developer portal. */
export function* portalFindings(application: APIApplication): Generator<Finding> {
  const { integration_types_config: types, install_params, custom_install_url } = application;
  if (application.interactions_endpoint_url) {
    yield ['PROBLEM', 'clear Interactions Endpoint URL under General Information, or no press arrives.'];
  }
  if (application.bot_require_code_grant) {
    yield ['PROBLEM', 'turn off Requires OAuth2 Code Grant under Bot, or the invite link fails.'];
  }
  if (!types?.[ApplicationIntegrationType.UserInstall]) {
    yield ['note', 'tick User Install under Installation to let players take /freecell anywhere.'];
  }
  // The Add App button on the bot's profile uses these, not the invite link.
  const forServers = types?.[ApplicationIntegrationType.GuildInstall];
  const scopes = (forServers?.oauth2_install_params ?? install_params)?.scopes;
  if (types && !forServers) {
    yield ['PROBLEM', 'tick Guild Install under Installation, or no server can add the bot.'];
  } else if (scopes && !scopes.includes(OAuth2Scopes.Bot) && !custom_install_url) {
    const cause =
      'the default install settings lack the bot scope, so a server that presses Add App gets no daily post.';
    const advice = `Under Installation, give Guild Install the scope bot, and the permissions ${PERMISSIONS_TO_TICK}.`;
    yield ['PROBLEM', `${cause}\n${advice}`];
  }
}
