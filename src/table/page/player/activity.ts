import { Common, DiscordSDK } from '@discord/embedded-app-sdk';
import type { ActivitySignIn, SignedIn } from '../../protocol.ts';

// Only the Activity fetches this file. It imports no code of the page's, so the rest stays in one bundle.

export interface Entry {
  readonly session: string;
  readonly locale: string;
  /** In the Activity: opens Discord's own dialog for sending a message. */
  readonly shareInDiscord?: (text: string) => Promise<unknown>;
}

export async function signInWithDiscord(
  clientId: string,
  exchange: (body: ActivitySignIn) => Promise<SignedIn | null>,
): Promise<Entry | null> {
  const sdk = new DiscordSDK(clientId, { disableConsoleLogOverride: true });
  await sdk.ready();
  const { code } = await sdk.commands.authorize({
    client_id: clientId,
    response_type: 'code',
    state: '',
    prompt: 'none',
    scope: ['identify'],
  });
  const signedIn = await exchange({ code, instanceId: sdk.instanceId });
  if (!signedIn) return null;
  await sdk.commands.authenticate({ access_token: signedIn.accessToken });
  const followLayout = ({ layout_mode }: { layout_mode: number }) =>
    document.documentElement.classList.toggle('minimised', layout_mode > Common.LayoutModeTypeObject.FOCUSED);
  sdk.subscribe('ACTIVITY_LAYOUT_MODE_UPDATE', followLayout).catch(console.warn);
  // Older clients do not know this command.
  const { locale } = await sdk.commands.userSettingsGetLocale().catch(() => ({ locale: navigator.language }));
  return { session: signedIn.session, locale, shareInDiscord: (message) => sdk.commands.shareLink({ message }) };
}
