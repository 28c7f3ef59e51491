/** What people type around a date or a time, and `Intl` does not know. Each is a list with commas. */
export interface Idioms {
  /** Single words that add nothing. */
  readonly filler?: string;
  /** Single words, as in `last Monday`. */
  readonly last?: string;
  readonly noon?: string;
  readonly midnight?: string;
}

/** A language that is not here is still read, in its plain forms. */
export const IDIOMS: Readonly<Record<string, Idioms>> = {
  en: { filler: 'of, st, nd, rd, th, on, the, at', last: 'last', noon: 'noon, midday', midnight: 'midnight' },
  es: {
    filler: 'el, de, del, a, la, las, por, hora, horas, hs',
    last: 'pasado',
    noon: 'mediodía, al mediodía',
    midnight: 'medianoche',
  },
  pt: {
    filler: 'de, do, da, na, no, dia, feira, o, a, às, ao, hora, horas',
    last: 'passada, passado, última, último',
    noon: 'meio-dia',
    midnight: 'meia-noite',
  },
  fr: { filler: 'le, er, à, du, de, l, heure, heures', last: 'dernier, passé', noon: 'midi', midnight: 'minuit' },
  de: {
    filler: 'am, den, der, um, uhr',
    last: 'letzten, letzter, vergangenen, vorigen',
    noon: 'Mittag, mittags',
    midnight: 'Mitternacht',
  },
  pl: {
    filler: 'w, we, o, r, roku, godz, godzinie',
    last: 'zeszły, zeszłą, zeszła, ostatni, ostatnią, ubiegły, ubiegłą',
    noon: 'południe',
    midnight: 'północ, północy',
  },
  tr: { filler: 'günü, saat, da, de, ta, te', last: 'geçen', noon: 'öğle, öğlen', midnight: 'gece yarısı' },
  ru: {
    filler: 'в, во, г, года, го, ч, час, часа, часов',
    last: 'прошлый, прошлую, прошлое',
    noon: 'полдень',
    midnight: 'полночь',
  },
  ja: { filler: '時, 分', noon: '正午', midnight: '真夜中' },
};
