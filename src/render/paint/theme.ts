import type { Look } from '../scene.ts';

const FELT = {
  table: 0x176b4d,
  /** The band that holds the cells and home, and panels. */
  panel: 0x10573e,
  /** The footer, empty places and shadows. */
  deep: 0x0b402e,
  /** Just lighter than the table. */
  sheen: 0x1f7a59,
  rule: 0x4c9c7d,
  label: 0xf1f8f3,
  quiet: 0xa9d6c1,

  paper: 0xfffefa,
  neededPaper: 0xffe9a0,
  dimPaper: 0xd8dfda,
  dimNeededPaper: 0xe6d898,
  movedPaper: 0xe0f4ff,
  markedPaper: 0xf6e2ff,
  edge: 0x8d9891,
  ink: 0x171b24,
  clubs: 0x171b24,
  diamonds: 0xcf142b,
  hearts: 0xcf142b,
  spades: 0x171b24,

  moved: 0x58c8ff,
  action: 0xffd21f,
  marked: 0x9a1fe0,
  wrong: 0xff7a6b,
  alarm: 0xa81d27,

  gold: 0xf7c33f,
  bronze: 0xcf8a17,
  silver: 0xb4bccb,
  skin: 0xf8d3ae,
  hair: 0x74401f,
};

/** Pictures name their colours, and the player's look decides what each name is. */
export type Ink = keyof typeof FELT;

/** Colours as 0xRRGGBB. */
export type Theme = Readonly<Record<Ink, number>>;

const HIGH_CONTRAST: Partial<Theme> = {
  table: 0x000000,
  panel: 0x16181c,
  deep: 0x2a2d34,
  sheen: 0x22252b,
  rule: 0xa8aeb8,
  label: 0xffffff,
  quiet: 0xe2e5ea,
  paper: 0xffffff,
  dimPaper: 0xe2e4e8,
  dimNeededPaper: 0xf0e2a4,
  edge: 0x000000,
  ink: 0x000000,
  clubs: 0x000000,
  diamonds: 0xc80018,
  hearts: 0xc80018,
  spades: 0x000000,
  moved: 0x2fb9ff,
};

/**
 * Red and orange against black and blue: the usual green clubs and blue diamonds would hide which suits alternate.
 * An orange with 4.5:1 on the yellow cards too is dark, so the red leans to pink, which colour-blind eyes tell from it.
 */
const FOUR_COLOUR: Partial<Theme> = { clubs: 0x1247c9, diamonds: 0xac4e00, hearts: 0xdc1057, spades: 0x000000 };

export function themeOf({ fourColour, highContrast }: Look): Theme {
  return { ...FELT, ...(highContrast && HIGH_CONTRAST), ...(fourColour && FOUR_COLOUR) };
}

export function isInk(name: string): name is Ink {
  return Object.hasOwn(FELT, name);
}
