const LIST_NUMBER = /(?<![\da-z])(\d{1,3})[.):](?= ?[\da-z`])/g;

/** `12.` is also a move and a full stop, so it numbers a list only where the numbers count lines or moves. */
export function withoutListNumbers(text: string): string {
  const [first, ...later] = text.matchAll(LIST_NUMBER);
  if (!first || /[\da-z]/.test(text.slice(0, first.index))) return text;
  const items: string[] = [];
  let previous = first;
  let counted = first.index + first[0].length;
  let moves = 0;
  for (const number of later) {
    moves += text.slice(counted, number.index).match(/[\da-z]+/g)?.length ?? 0;
    counted = number.index;
    if (moves === 0 || ![1, moves].includes(Number(number[1]) - Number(previous[1]))) continue;
    items.push(text.slice(previous.index + previous[0].length, number.index));
    previous = number;
    counted += number[0].length;
    moves = 0;
  }
  const isList = items.length === 0 ? first[1] === '1' : !(/^[1-8]{2}\.$/.test(first[0]) && items[0].includes('.'));
  if (!isList) return text;
  return [...items, text.slice(previous.index + previous[0].length)].join();
}
