import type { Attachment } from 'discord.js';
import type { Reading } from '../../notation/board/choose.ts';
import { whyUnclear } from '../../notation/board/readings.ts';
import { MAX_FILE_BYTES, whyTooLarge } from '../../notation/file.ts';
import { positionCode } from '../../notation/format-board.ts';
import { refusal } from '../../play/core/index.ts';
import { exportCurrentGame } from '../../play/game/index.ts';
import { preferencesOf } from '../../play/player/index.ts';
import type { ImportedGame } from '../../play/practice/index.ts';
import { describePosition } from '../../render/alt-text.ts';
import { drawBoard } from '../../render/board.ts';
import { boardScene } from '../../render/board-scene.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import { sentences } from '../../words/words.ts';
import { showStarted } from '../game/board.ts';
import { draftKey } from '../game/typing.ts';
import { DATA_FILE } from '../history/buttons.ts';
import type { Call } from '../interactions/call.ts';
import { type Button, MAX_CONTENT, type View } from '../interactions/view.ts';
import { footnote, lines } from '../interactions/words.ts';

const DOWNLOAD_TIMEOUT_MS = 10_000;

async function download({ url, size, name }: Attachment): Promise<Uint8Array> {
  if (size > MAX_FILE_BYTES) throw refusal('sentence', { reason: whyTooLarge(name.startsWith(DATA_FILE)) });
  const chunks: Uint8Array[] = [];
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    if (!response.ok) throw new Error(`Status ${response.status}`);
    let received = 0;
    for await (const chunk of response.body ?? []) {
      chunks.push(chunk);
      received += chunk.length;
      // Enough for the reader to refuse it, should the stated size be wrong.
      if (received > MAX_FILE_BYTES) break;
    }
  } catch {
    throw refusal('refusal.downloadFailed');
  }
  return Buffer.concat(chunks);
}

const MOST_SHOWN = 4;
const BUTTONS_A_ROW = 2;

/** Asks which position a text meant. It shows only the player's own cards, and nothing that the solver knows. */
function readingsView(call: Call, readings: readonly Reading[], note?: string): View {
  const preferences = preferencesOf(call.play, call.actor.playerId);
  const { words } = call;
  const shown = readings.slice(0, MOST_SHOWN).map((reading, index) => ({ ...reading, number: index + 1 }));
  const [file, ...moreFiles] = shown.map(({ position, number }) => {
    const notice = { text: words.say('picture.notice.reading', { number }), tone: 'info' } as const;
    const scene = { ...boardScene(position), status: { moves: 0, par: null, notice } };
    return {
      name: `reading-${number}.png`,
      data: drawBoard(scene, preferences, words),
      alt: describePosition(position, words),
    };
  });
  const buttons = shown.map(
    ({ position, layout, number }): Button => ({
      label: words.say('button.reading', { number, layout }),
      action: { do: 'read', as: positionCode(position) },
    }),
  );
  const isComplete = readings.length === shown.length;
  return {
    content: lines(
      words.say(isComplete ? 'import.whichReading' : 'import.whichOfMany', { count: shown.length }),
      note,
      footnote(words.say('sentence', { reason: whyUnclear(readings) })),
    ),
    file,
    moreFiles,
    rows: [buttons.slice(0, BUTTONS_A_ROW), buttons.slice(BUTTONS_A_ROW)].filter((row) => row.length > 0),
  };
}

export function showImported(call: Call, started: ImportedGame): Promise<unknown> {
  return showStarted(call, started, sentences(...started.notes.map(call.words.tell)));
}

/** Opens what a text or a file holds, or asks which position it means. False if it asked. */
async function importText(call: Call, input: string | Uint8Array, overrides: Partial<Ruleset>): Promise<boolean> {
  const imported = await call.perform({ do: 'importText', input, overrides });
  if ('readings' in imported) {
    await call.respond.show(readingsView(call, imported.readings, sentences(...imported.notes.map(call.words.tell))));
    return false;
  }
  await showImported(call, imported);
  return true;
}

/** `rules` has only what the player asked for. */
function openImportBox(call: Call, rules: Partial<Ruleset>): Promise<unknown> {
  return call.respond.openBox({
    title: call.words.say('box.import.title'),
    action: { do: 'paste', ...rules },
    label: call.words.say('box.import.label'),
    help: call.words.say('box.import.help'),
    placeholder: 'Freecells: - - - -\nJD KD 2S 4C 3S 6D 6S\n2D KC KS 5C TD 8S 9C\n…',
    draft: call.drafts.get(draftKey(call, 'import')),
  });
}

export async function submitImport(call: Call, rules: Partial<Ruleset>, text: string): Promise<void> {
  call.drafts.set(draftKey(call, 'import'), text);
  if (await importText(call, text, rules)) call.drafts.delete(draftKey(call, 'import'));
}

/** With neither a text nor a file, it opens a box. */
export async function importGiven(
  call: Call,
  text: string | null,
  file: Attachment | null,
  rules: Partial<Ruleset>,
): Promise<unknown> {
  if (text !== null && file) throw refusal('refusal.boardAndFile');
  const input = file ? await download(file) : text;
  return input === null ? openImportBox(call, rules) : importText(call, input, rules);
}

const fenced = (text: string) => `\`\`\`\n${text}\n\`\`\``;

export function showExport({ play, actor, respond, words }: Call): Promise<unknown> {
  const text = exportCurrentGame(play, actor).trimEnd();
  if (fenced(text).length <= MAX_CONTENT) return respond.reply({ content: fenced(text) });
  const position = text.slice(0, text.lastIndexOf('\n'));
  return respond.reply({
    content: `${fenced(position)}\n${words.say('import.movesInFile')}`,
    file: { name: 'freecell.txt', data: Buffer.from(`${text}\n`), alt: words.say('alt.exportFile') },
  });
}
