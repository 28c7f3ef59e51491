import { Common, DiscordSDK } from '@discord/embedded-app-sdk';
import type { ActivitySignIn, SignedIn } from '../../protocol.ts';

// Only the Activity fetches this file. It imports no code of the page's, so the rest stays in one bundle.

export interface Entry {
  readonly session: string;
  readonly locale: string;
  /** In the Activity: opens Discord's own dialog for sending a message. */
  readonly shareInDiscord?: (text: string) => Promise<unknown>;
}

const AUTHENTICATE_TRIES = 3;

export async function signInWithDiscord(
  clientId: string,
  exchange: (authorize: () => Promise<ActivitySignIn>) => Promise<SignedIn | null>,
  pause: (ms: number) => Promise<void>,
): Promise<Entry | null> {
  const sdk = new DiscordSDK(clientId, { disableConsoleLogOverride: true });
  await sdk.ready();
  const signedIn = await exchange(async () => {
    const { code } = await sdk.commands.authorize({
      client_id: clientId,
      response_type: 'code',
      state: '',
      prompt: 'none',
      scope: ['identify'],
    });
    return { code, instanceId: sdk.instanceId };
  });
  if (!signedIn) return null;
  for (
    let tries = 1;
    !(await sdk.commands.authenticate({ access_token: signedIn.accessToken }).catch(() => null));
    tries++
  ) {
    // Only Discord's own commands need it, and the game does not.
    if (tries === AUTHENTICATE_TRIES) return { session: signedIn.session, locale: navigator.language };
    await pause(1000);
  }
  const followLayout = ({ layout_mode }: { layout_mode: number }) =>
    document.documentElement.classList.toggle('minimised', layout_mode > Common.LayoutModeTypeObject.FOCUSED);
  sdk.subscribe('ACTIVITY_LAYOUT_MODE_UPDATE', followLayout).catch(console.warn);
  // Older clients do not know this command.
  const { locale } = await sdk.commands.userSettingsGetLocale().catch(() => ({ locale: navigator.language }));
  return { session: signedIn.session, locale, shareInDiscord: (message) => sdk.commands.shareLink({ message }) };
}
