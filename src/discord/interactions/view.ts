import type { Subject } from '../../play/posts/index.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Part, Words } from '../../words/words.ts';
import type { Upload } from '../connection/rest.ts';
import type { Action } from './actions.ts';

interface ButtonFace {
  readonly label: string;
  readonly emoji?: string;
}

export interface Button extends ButtonFace {
  readonly action: Action;
  readonly style?: 'primary' | 'success' | 'danger';
  readonly disabled?: boolean;
  /** Why it is disabled, for a board to say. */
  readonly whyNot?: Phrase;
  /** It asks before it costs rank, so it may stay under the finger. */
  readonly asksFirst?: boolean;
}

/** Opens a page, and tells the bot nothing. */
export interface LinkButton extends ButtonFace {
  readonly url: string;
}

export interface Menu {
  readonly placeholder: string;
  readonly action: Action;
  readonly options: readonly { readonly label: string; readonly value: string; readonly description?: string }[];
}

export type Row = readonly (Button | LinkButton)[] | Menu;

/** A whole message. It is private, and pings nobody, unless it says otherwise. */
export interface View {
  readonly content: string;
  readonly file?: Upload & { readonly alt: string };
  /** Further pictures, after `file`. */
  readonly moreFiles?: readonly NonNullable<View['file']>[];
  readonly rows?: readonly Row[];
  readonly isPublic?: boolean;
  /** Its deal is marked already, so no help on it costs any more. */
  readonly isHelpFree?: boolean;
  readonly pingRole?: string;
  readonly pingUsers?: readonly string[];
  /** A public message with a subject is remembered, so that a name can be taken off it. */
  readonly about?: Subject;
  /** Draws it again with something that is still being worked out. Null if nothing comes of that. It never rejects. */
  readonly fuller?: Promise<(() => View) | null>;
}

/** Null if it has no link button. The angle brackets keep Markdown out of an address, and Discord from previewing it. */
export function withLinksAsText(view: View): View | null {
  const { content, rows = [] } = view;
  const links = rows.flatMap((row) => ('options' in row ? [] : row.filter((button) => 'url' in button)));
  if (links.length === 0) return null;
  const unwritten = links.filter(({ url }) => !content.includes(`<${url}>`));
  return {
    ...view,
    content: [content, ...unwritten.map(({ label, url }) => `${label}: <${url}>`)].join('\n'),
    rows: rows
      .map((row) => ('options' in row ? row : row.filter((button) => 'action' in button)))
      .filter((row) => 'options' in row || row.length > 0),
  };
}

/** A box with one text field. */
export interface Box {
  readonly title: string;
  readonly action: Action;
  readonly label: string;
  readonly help: string;
  readonly placeholder: string;
  readonly draft?: string;
}

export interface Choice {
  readonly name: string;
  readonly value: string;
}

/** Discord's limits. */
export const MAX_CONTENT = 2000;
export const MAX_ROWS = 5;
export const MAX_CHOICES = 25;
export const MAX_CHOICE_LENGTH = 100;
export const MAX_BOX_TEXT = 4000;

/** Its pages count from 0. */
interface Paged {
  readonly page: number;
  readonly pages: number;
}

export function pageLabel({ page, pages }: Paged, words: Words): Part {
  return pages > 1 && words.say('standings.page', { page: page + 1, pages });
}

/** One row, or none for a single page. */
export function pagerButtons({ page, pages }: Paged, turnTo: (page: number) => Action, words: Words): Button[][] {
  if (pages === 1) return [];
  return [
    [
      { label: words.say('button.previousPage'), action: turnTo(page - 1), disabled: page === 0 },
      { label: words.say('button.nextPage'), action: turnTo(page + 1), disabled: page === pages - 1 },
    ],
  ];
}
