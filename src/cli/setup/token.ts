import { confirm, password } from '@clack/prompts';
import type { APIApplication } from 'discord.js';
import { Advice, NO_TOKEN, TokenRefused, whyRefused } from '../../bot/advice.ts';
import { impatientRest } from '../../bot/rest.ts';
import { parseSettings, readSettingsFile, settingProblem } from '../../bot/settings.ts';
import { fetchApplication, PERMISSIONS_TO_TICK, portalFindings } from '../application.ts';
import { givenSettings, saveSettings } from './saved-settings.ts';
import { answerTo, say } from './terminal.ts';

const PORTAL_STEPS = `First, make the bot's account with Discord.
1. Open https://discord.com/developers/applications
   Press New Application, and name it. Or choose the one that you have.
2. On General Information, leave Interactions Endpoint URL empty.
   Privacy Policy URL and Terms of Service URL can wait until strangers
   add the bot. Then publish docs/privacy.md and docs/terms.md for them.
3. On Installation, tick User Install and Guild Install. At the bottom,
   give Guild Install the scope bot, and these permissions. Then save.
   ${PERMISSIONS_TO_TICK}
4. On Bot, press Reset Token, and then Copy. Leave the intents off.`;

/** Discord's application for the token, or else why it was not given. */
export type TokenCheck = APIApplication | Advice;

const settingsWith = (token: string) =>
  parseSettings({ DISCORD_TOKEN: token, DISCORD_API_URL: givenSettings().DISCORD_API_URL });

async function askDiscord(token: string): Promise<TokenCheck> {
  const problem = settingProblem({ DISCORD_TOKEN: token });
  if (problem) return new TokenRefused(problem);
  const settings = settingsWith(token);
  try {
    return await fetchApplication(impatientRest(settings, { retries: 1 }), settings);
  } catch (error) {
    if (error instanceof Advice) return error;
    throw error;
  }
}

async function check(token: string): Promise<TokenCheck> {
  const result = await askDiscord(token);
  if (result instanceof Advice) return result;
  say('success', `Discord accepts the token, for the application ${JSON.stringify(result.name)}.`);
  for (const [, finding] of portalFindings(result)) say('warn', `In the developer portal, ${finding}`);
  return result;
}

/** Also one that was pasted into `.env` without its name. */
const givenToken = () =>
  givenSettings().DISCORD_TOKEN ?? readSettingsFile().looseLines.find(({ token }) => token)?.token;

/** Checks the token that is there, and saves it unless Discord refuses it or `.env` has one that still works. */
export async function checkGivenToken(): Promise<TokenCheck> {
  const token = givenToken();
  if (!token) return new Advice(NO_TOKEN);
  const result = await check(token);
  if (result instanceof TokenRefused) return result;
  const saved = readSettingsFile().values.DISCORD_TOKEN;
  const isNeeded = !saved || (saved !== token && (await askDiscord(saved)) instanceof TokenRefused);
  saveSettings(isNeeded ? { DISCORD_TOKEN: token } : {});
  return result;
}

async function askForNewToken(): Promise<TokenCheck> {
  say('step', PORTAL_STEPS);
  for (;;) {
    const typed = await answerTo(
      password({
        message: 'Paste the token, and press Enter. It stays hidden.',
        clearOnError: true,
        validate: (text = '') =>
          /\w/.test(text) ? settingProblem({ DISCORD_TOKEN: text }) : 'Nothing was pasted. Try a right click.',
      }),
    );
    const { token = '' } = settingsWith(typed);
    const result = await check(token);
    if (!(result instanceof TokenRefused)) {
      // Even if Discord was not reached, as the portal shows a token only once.
      saveSettings({ DISCORD_TOKEN: token });
      return result;
    }
    say('error', `Discord refused it. ${whyRefused(token)}\nOn Bot, press Reset Token, and then Copy.`);
  }
}

export async function askForToken(offersChange: boolean): Promise<TokenCheck> {
  const token = givenToken();
  if (!token) return askForNewToken();
  const result = await checkGivenToken();
  if (result instanceof TokenRefused) say('error', `Discord does not take the token that is set. ${whyRefused(token)}`);
  else if (!offersChange || (await answerTo(confirm({ message: 'Keep this token?' })))) return result;
  return askForNewToken();
}
