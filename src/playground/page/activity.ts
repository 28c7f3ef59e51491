import { ActivityFrame } from './activity-frame.ts';
import { byId } from './dom.ts';
import type { Screen } from './protocol.ts';
import { perform, seat, seatQuery } from './server.ts';

const FOCUSED = 0;
const PICTURE_IN_PICTURE = 1;

const panel = byId('activity', HTMLElement);
const stage = byId('frames', HTMLElement);
const notice = byId('notice', HTMLElement);
const resize = byId('resize', HTMLButtonElement);
const enter = byId('enter', HTMLButtonElement);
/** By player. One who is switched away from keeps theirs running, so that the next player sees them there. */
const frames = new Map<number, ActivityFrame>();
let layout = FOCUSED;

function setLayout(mode: number): void {
  layout = mode;
  panel.className = mode === FOCUSED ? 'focused' : 'small';
  resize.textContent = mode === FOCUSED ? 'Minimise' : 'Expand';
  for (const frame of frames.values()) frame.report('ACTIVITY_LAYOUT_MODE_UPDATE', { layout_mode: mode });
}

function showNotice(text: string): void {
  notice.textContent = text;
}

/** Hides every frame but this one. They keep their size, as an Activity that is never shown would have none. */
export function showFrame(shown?: ActivityFrame): void {
  panel.ariaHidden = shown ? null : 'true';
  for (const frame of frames.values()) frame.element.ariaHidden = frame === shown ? null : 'true';
  if (!shown) showNotice('');
}

function frameFor(url: string | undefined, title: string): ActivityFrame | undefined {
  const { player } = seat();
  const old = frames.get(player);
  if (old?.url === url) return old;
  if (url || old?.seat === seatQuery()) {
    old?.remove();
    frames.delete(player);
  }
  if (!url) return undefined;
  const frame = new ActivityFrame(url, seatQuery(), title, showNotice);
  frames.set(player, frame);
  stage.append(frame.element);
  setLayout(FOCUSED);
  return frame;
}

export function showActivity({ activity, botName, players }: Screen): void {
  const participants = activity?.participants ?? [];
  const names = participants.map(({ global_name, username }) => global_name ?? username).join(', ');
  const frame = frameFor(activity?.url, `${botName} for ${players[seat().player].name}`);
  showFrame(frame);
  frame?.report('ACTIVITY_INSTANCE_PARTICIPANTS_UPDATE', { participants });
  byId('participants', HTMLElement).textContent = names;

  enter.hidden = !activity || frame !== undefined;
  enter.title = names ? `Join ${names} in the Activity` : 'Launch the Activity';
  enter.ariaLabel = enter.title;
  enter.textContent = names ? 'Join' : '▶\ufe0e';
  enter.onclick = async () => {
    const { error = '' } = await perform({ kind: 'activity', action: names ? 'join' : 'launch' });
    byId('problem', HTMLElement).textContent = error;
  };
}

resize.onclick = () => setLayout(layout === FOCUSED ? PICTURE_IN_PICTURE : FOCUSED);
notice.onclick = () => showNotice('');
byId('leave', HTMLButtonElement).onclick = () => perform({ kind: 'activity', action: 'leave' });
