const INVISIBLE = /\p{Default_Ignorable_Code_Point}|\u20e3/gu;
const LINE_BREAK = /\r{0,2}\n|[\r\v\f\u0085\u2028\u2029]/g;
const DASH = /[\p{Pd}\u2212]/gu;
/** Normalising sorts a letter's accents, in a time that grows with the square of their number. */
const HEAP_OF_ACCENTS = /([\p{M}\uff9e\uff9f]{8})[\p{M}\uff9e\uff9f]+/gu;
/** In the order of the suits. Discord sends some emoji by name. */
const SUIT_SIGNS = [/[♣♧]|:clubs?:/gi, /[♦♢◆◇]|:diamonds?:/gi, /[♥♡❤]|:hearts?:/gi, /[♠♤]|:spades?:/gi];
const LONGEST_QUOTE = 12;

/** Undoes what keyboards, phones and word processors do to plain text: wide digits, odd spaces, long dashes. */
export function plainText(text: string): string {
  return text
    .replace(HEAP_OF_ACCENTS, '$1')
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replace(LINE_BREAK, '\n')
    .replace(DASH, '-');
}

export function withSuitSymbols(text: string): string {
  return SUIT_SIGNS.reduce((tidy, signs, suit) => tidy.replace(signs, '♣♦♥♠'[suit]), text);
}

/** Enough of someone's text for them to find it again. */
export function excerpt(text: string): string {
  const letters = [...text.replace(/\p{C}/gu, '?')];
  return letters.length > LONGEST_QUOTE ? `${letters.slice(0, LONGEST_QUOTE).join('')}…` : letters.join('');
}
