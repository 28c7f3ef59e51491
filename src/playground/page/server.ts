import type { PageAction, Result, Screen, SentFile } from './protocol.ts';

/** Who is playing and where. It lives in the address, so a reload keeps it and two tabs can be two players. */
export function viewer(): { player: number; place: number } {
  const query = new URLSearchParams(location.hash.slice(1));
  return { player: Number(query.get('player')) || 0, place: Number(query.get('place')) || 0 };
}

export function viewerQuery(change: Partial<ReturnType<typeof viewer>> = {}): string {
  const { player, place } = { ...viewer(), ...change };
  return `player=${player}&place=${place}`;
}

export async function perform(action: PageAction, from = viewerQuery()): Promise<Result> {
  try {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`/actions?${from}`, { method: 'POST', headers, body: JSON.stringify(action) });
    return await response.json();
  } catch {
    return { error: 'The playground is not running.' };
  }
}

/** Reports the screen now and after every change, and nothing while the server is away. Returns a way to stop. */
export function watch(report: (screen: Screen | undefined) => void): () => void {
  const events = new EventSource(`/screen?${viewerQuery()}`);
  events.onmessage = ({ data }) => report(JSON.parse(data));
  events.onerror = () => report(undefined);
  return () => events.close();
}

export function encodeFile(file: File): Promise<SentFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(',')[1] ?? '' });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
