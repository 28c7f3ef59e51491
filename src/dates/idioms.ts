/** What people type around a date or a time, and `Intl` does not know. Each is a list with commas. */
export interface Idioms {
  /** Single words that add nothing. */
  readonly filler?: string;
  /** Single words that add nothing to a week or month, but would to a day or time: `in March`, `in 3 hours`. */
  readonly during?: string;
  /** As in `last Monday`. This and the next four are how single words begin, whatever their endings. */
  readonly last?: string;
  readonly current?: string;
  readonly week?: string;
  readonly month?: string;
  readonly year?: string;
  readonly noon?: string;
  readonly midnight?: string;
}

/** A language that is not here is still read, in its plain forms. */
export const IDIOMS: Readonly<Record<string, Idioms>> = {
  en: {
    filler: 'of, st, nd, rd, th, on, the, at',
    during: 'in, for, during, from',
    last: 'last, prev, past',
    current: 'this, current',
    week: 'week',
    month: 'month',
    year: 'year',
    noon: 'noon, midday',
    midnight: 'midnight',
  },
  es: {
    filler: 'el, de, del, a, la, las, por, hora, horas, hs',
    during: 'en',
    last: 'pasad, últim, anterior',
    current: 'est, actual',
    week: 'semana',
    month: 'mes',
    year: 'año',
    noon: 'mediodía, al mediodía',
    midnight: 'medianoche',
  },
  pt: {
    filler: 'de, do, da, na, no, dia, feira, o, a, às, ao, hora, horas',
    during: 'em',
    last: 'passad, últim, anterior',
    current: 'est, ess, nest, ness, dest, dess, atual',
    week: 'semana',
    month: 'mês',
    year: 'ano',
    noon: 'meio-dia',
    midnight: 'meia-noite',
  },
  fr: {
    filler: 'le, er, à, du, de, l, heure, heures',
    during: 'en, la, au, d, ci',
    last: 'derni, passé, précédent',
    current: 'ce',
    week: 'semaine',
    month: 'mois',
    year: 'an',
    noon: 'midi',
    midnight: 'minuit',
  },
  de: {
    filler: 'am, den, der, um, uhr',
    during: 'ab, im, in, die, des, vom',
    last: 'letzt, vergangen, vorig',
    current: 'dies, aktuell',
    week: 'Woche',
    month: 'Monat',
    year: 'Jahr',
    noon: 'Mittag, mittags',
    midnight: 'Mitternacht',
  },
  pl: {
    filler: 'w, we, o, r, roku, godz, godzinie',
    during: 'z, za, od',
    last: 'zeszł, ostatni, ubiegł, poprzedni',
    current: 'ten, tym, tego, bieżąc, obecn',
    week: 'tydz, tygod',
    month: 'miesi',
    year: 'rok',
    noon: 'południe',
    midnight: 'północ, północy',
  },
  tr: {
    filler: 'günü, saat, da, de, ta, te',
    during: 'için',
    last: 'geçen, geçtiğimiz, önceki',
    current: 'bu',
    week: 'hafta',
    month: 'ay',
    year: 'yıl, sene',
    noon: 'öğle, öğlen',
    midnight: 'gece yarısı',
  },
  ru: {
    filler: 'в, во, г, года, го, ч, час, часа, часов',
    during: 'на, за, с',
    last: 'прошл, прошедш, предыдущ, последн',
    current: 'эт, текущ',
    week: 'недел',
    month: 'месяц',
    year: 'год',
    noon: 'полдень',
    midnight: 'полночь',
  },
  ja: {
    filler: '時, 分',
    during: 'の, からの',
    last: '先, 前, 昨, 去',
    current: '今',
    week: '週',
    month: '月',
    year: '年',
    noon: '正午',
    midnight: '真夜中',
  },
};

/** Spellings that do not begin as any of `Intl`'s do, each `folded`. */
export const OTHER_MONTH_NAMES: Readonly<Record<string, Record<string, number>>> = {
  es: { setiembre: 9 },
  de: { maerz: 3 },
  ru: { мае: 5 },
};
