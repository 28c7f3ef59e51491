import { signal } from '@preact/signals';
import { recall } from './storage.ts';

const SCALE = [0, 2, 4, 7, 9];
const MIDDLE_C = 261.63;

export const hasSound = signal(recall('sound') ?? false);

let audio: AudioContext | undefined;

function note(hertz: number, wait: number, seconds: number, volume: number, type: OscillatorType = 'sine'): void {
  if (!hasSound.value) return;
  audio ??= new AudioContext();
  void audio.resume();
  const start = audio.currentTime + wait;
  const tone = new OscillatorNode(audio, { type, frequency: hertz });
  const fade = new GainNode(audio, { gain: 0 });
  fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.004);
  fade.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  tone.connect(fade).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/** Up a pentatonic scale, in which any notes go together. */
function pitch(degree: number): number {
  return MIDDLE_C * 2 ** (Math.floor(degree / SCALE.length) + SCALE[degree % SCALE.length] / 12);
}

export const sounds = {
  move: () => note(190, 0, 0.07, 0.3, 'triangle'),
  refuse: () => note(110, 0, 0.16, 0.25, 'triangle'),
  /** Each rank has a note of its own. */
  home: (rank: number, waitMs: number) => note(pitch(rank + 1), waitMs / 1000, 0.3, 0.1),
  win(waitMs: number) {
    for (const [index, degree] of [5, 7, 8, 10, 13].entries())
      note(pitch(degree), waitMs / 1000 + index * 0.11, 1, 0.12);
  },
};
