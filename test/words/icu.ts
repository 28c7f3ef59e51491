import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';

export { TYPE };

export const elementsOf = (message: string) => parse(message, { ignoreTag: true, shouldParseSkeletons: true });

/** Every element, those inside plurals and selects too. */
export function flatten(elements) {
  const inside = ({ options = {} }) => Object.values(options).flatMap(({ value }) => flatten(value));
  return elements.flatMap((element) => [element, ...inside(element)]);
}

/** With the longest branch of every choice, and `filler` characters for each value. */
export function longestLength(elements, filler: number): number {
  const lengthOf = ({ type, value, options }) => {
    if (options) return Math.max(...Object.values(options).map((option) => longestLength(option.value, filler)));
    return type === TYPE.literal ? value.length : filler;
  };
  return elements.reduce((sum, element) => sum + lengthOf(element), 0);
}

/** Has no Latin letter, so any that a player sees did not come from the catalogue. */
export function pseudoCatalogue(english: Record<string, string>): Record<string, string> {
  const disguise = (letter: string) => String.fromCharCode(0x430 + (letter.charCodeAt(0) % 32));
  const messages = Object.entries(english).map(([key, message]) => {
    const elements = elementsOf(message);
    for (const element of flatten(elements))
      if (element.type === TYPE.literal) element.value = element.value.replace(/[a-z]/gi, disguise);
    return [key, printAST(elements)];
  });
  return { ...Object.fromEntries(messages), 'language.locale': 'ru', 'language.lists': 'ru' };
}
