import { type Card, cardOf } from '../../rules/card.ts';
import { HOME, isPlace } from '../../rules/place.ts';
import { RANK_LETTERS } from '../card.ts';
import { ANY_CELL, ANY_EMPTY_COLUMN, ARROW, type WrittenMove } from './written-move.ts';

const RANK_WORDS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const RANK = `(?:${RANK_WORDS.join('|')}|10|[\\datjqk])`;
const SUIT = '(?: (?:of )?(?:club|diamond|heart|spade)s?| ?[♣♦♥♠]|[cdhs])';
const END = '(?![\\da-z])';

/** `6h`, `10♦`, `ace of spades`. */
export const CARD_NAME = `(?<![\\da-z])${RANK}${SUIT}${END}`;

export const ONTO = ' (?:on top of|on ?to|on|into|in|to) ';
const CELL = '(?:free ?cell|cell|free|fc)';
export const COLUMN = '(?:column|col|cascade|stack|pile|space)';

function moveByName(link: string): RegExp {
  const linked = [
    `(?<parent>${CARD_NAME})`,
    `(?:empty |free )?${CELL}(?: (?<cell>[a-d])${END})?`,
    `(?:empty )?${COLUMN} ?(?<column>[1-8])(?:,? on ${CARD_NAME})?`,
    `(?<empty>empty(?: ${COLUMN})?|space)`,
    '(?<home>home|foundations?)',
    '(?<place>[1-8a-dfh])',
  ];
  // Unlinked, `5h cell b to 4` is two moves.
  const unlinked = `(?: goes)? (?<sent>home|foundations?)| ${CELL}(?! ?[a-d]${END})`;
  const targets = `${link}(?:(?:the|any|an?) )?(?:${linked.join('|')})|${unlinked}`;
  return new RegExp(`(?<!to )(?:\\bthe )?(?<card>${CARD_NAME})(?: and \\d\\d? more)?(?:${targets})${END}`, 'g');
}

const LINKED_BY_WORDS = moveByName(ONTO);
const LINKED_BY_ARROWS = moveByName(`(?:${ONTO}| ?(?:${ARROW}|/) ?)`);
const RANK_AND_SUIT = new RegExp(`^(${RANK})(?: of)? ?(.)`);

function cardNamed(name: string): Card {
  const [, rank = '', suit = ''] = RANK_AND_SUIT.exec(name) ?? [];
  const letter = rank.replace(/^1?0$/, 't').replace('1', 'a').toUpperCase();
  const index = rank.length > 2 ? RANK_WORDS.indexOf(rank) : RANK_LETTERS.indexOf(letter);
  return cardOf(index + 1, 'cdhs♣♦♥♠'.indexOf(suit) % 4);
}

function targetOf({ parent, cell, column, empty, home, sent, place }: Record<string, string>): WrittenMove['to'] {
  if (parent) return cardNamed(parent);
  if (home || sent) return HOME;
  if (empty) return ANY_EMPTY_COLUMN;
  const named = cell ?? column ?? place ?? '';
  return isPlace(named) ? named : ANY_CELL;
}

export function asCardsAreWritten(move: string): string {
  return move.replace(/\b(?:10|[\datjqk])[cdhs♣♦♥♠](?![a-z])/g, (card) => card.toUpperCase());
}

/** The moves that name a card, with the text around them. `2c-3d` is one only if `arrowsLinkCards`. */
export function splitAtNamedMoves(text: string, arrowsLinkCards: boolean): (string | WrittenMove)[] {
  const pieces: (string | WrittenMove)[] = [];
  let end = 0;
  for (const { 0: whole, index, groups = {} } of text.matchAll(arrowsLinkCards ? LINKED_BY_ARROWS : LINKED_BY_WORDS)) {
    pieces.push(text.slice(end, index), {
      text: asCardsAreWritten(whole),
      from: cardNamed(groups.card),
      to: targetOf(groups),
    });
    end = index + whole.length;
  }
  return [...pieces, text.slice(end)];
}
