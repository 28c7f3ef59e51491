// A name in a view is marked with its player, so that it can be left out after the view is drawn. The marks are
// Unicode's for annotated text, which no name can hold, and they come off as the view is sent.
import { MAX_CONTENT, type View } from './view.ts';
import { mention } from './words.ts';

const MARKED = /\ufff9([^\ufff9-\ufffb]*)\ufffa(\d+)\ufffb/g;

export function markName(playerId: string, text: string): string {
  return `\ufff9${text}\ufffa${playerId}\ufffb`;
}

export function unmarked(text: string): string {
  return text.replace(MARKED, '$1');
}

/** Those on buttons and in the pictures' alt texts too. */
export function namesIn({ content, file, moreFiles = [], rows = [] }: View): string[] {
  const labels = rows.flatMap((row) => ('options' in row ? [] : row.map(({ label }) => label)));
  const texts = [content, file?.alt ?? '', ...moreFiles.map(({ alt }) => alt), labels.join()];
  return texts.flatMap((text) => [...text.matchAll(MARKED)].map(([, name]) => bare(name)));
}

/** A name is escaped in a message's text, and not in an alt text. */
function bare(name: string): string {
  return name.replace(/[\\\p{Cf}]/gu, '');
}

/** Any other name becomes a mention, which pings nobody. Where those are too long, the last lines go. */
export function withNamesShown(view: View, isShown: (name: string) => boolean): View {
  const shown = (text: string, standIn: (playerId: string) => string) =>
    text.replace(MARKED, (_, name, playerId) => (isShown(bare(name)) ? name : standIn(playerId)));
  const described = (file: NonNullable<View['file']>) => ({ ...file, alt: shown(file.alt, () => '…') });
  const content = shown(view.content, mention);
  return {
    ...view,
    content: content.length > MAX_CONTENT ? content.slice(0, MAX_CONTENT).replace(/\n.*$/, '') : content,
    file: view.file && described(view.file),
    moreFiles: view.moreFiles?.map(described),
    rows: view.rows?.map((row) =>
      'options' in row ? row : row.map((button) => ({ ...button, label: shown(button.label, () => '…') })),
    ),
  };
}
