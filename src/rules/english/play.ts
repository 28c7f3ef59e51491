import { counted } from '../counted.ts';

export type Words<Name extends string> = Record<Name, string>;
export type Numbers<Name extends string> = Record<Name, number>;

/** What the rules of play say, by catalogue key. */
export const PLAY_ENGLISH = {
  'rules.noSuchCell': (v: Words<'cell'>) => `This game has no cell ${v.cell}`,
  'rules.noCard': (v: Words<'place'>) => `There is no card in ${v.place}`,
  'rules.alreadyThere': (v: Words<'card' | 'place'>) => `${v.card} is already in ${v.place}`,
  'rules.noCount': () => 'A move takes at least one card',
  'rules.oneGoesHome': () => 'Cards go home one at a time',
  'rules.oneInACell': () => 'A cell holds only one card',
  'rules.notHomeYet': (v: Words<'card' | 'needed'>) => `${v.card} cannot go home before ${v.needed}`,
  'rules.cellTaken': (v: Words<'cell' | 'card'>) => `Cell ${v.cell} already holds ${v.card}`,
  'rules.shortRun': (v: Words<'place'> & Numbers<'run' | 'count'>) =>
    `The run in ${v.place} is only ${counted(v.run, 'card')}, not ${v.count}`,
  'rules.takesNothing': (v: Words<'card' | 'parent'>) => `${v.card} does not go on ${v.parent}, which takes nothing`,
  'rules.takesOnly': (v: Words<'card' | 'parent' | 'wanted'>) =>
    `${v.card} does not go on ${v.parent}, which takes only ${v.wanted}`,
  'rules.takesEither': (v: Words<'card' | 'parent' | 'first' | 'second'>) =>
    `${v.card} does not go on ${v.parent}, which takes ${v.first} or ${v.second}`,
  'rules.noRoom': (v: Numbers<'count' | 'room'>) =>
    `That run is ${counted(v.count, 'card')}; you have room to move ${v.room}`,
  'rules.noRoomInEmptyColumn': (v: Numbers<'count' | 'room'>) =>
    `That run is ${counted(v.count, 'card')}; you have room to move ${v.room} there`,
  'rules.alreadyWon': () => 'The game is already won',
  'rules.inLine': (v: Words<'number' | 'move' | 'reason'>) => `Move ${v.number} (${v.move}): ${v.reason}`,

  'rules.stuck.inCell': (v: Words<'card'>) => `${v.card} fits on no column and cannot go home yet`,
  'rules.stuck.wholeColumn': (v: Words<'place'>) => `Moving all of ${v.place} to an empty column would change nothing`,
  'rules.stuck.noCells': (v: Words<'card'>) =>
    `${v.card} fits on no column and cannot go home yet, and this game has no cells`,
  'rules.stuck.cellsFull': (v: Words<'card'>) =>
    `${v.card} fits on no column and cannot go home yet, and no cell is free`,

  'rules.move.home': (v: Words<'card'>) => `${v.card} home`,
  'rules.move.toCell': (v: Words<'card' | 'place'>) => `${v.card} to ${v.place}`,
  'rules.move.toEmptyColumn': (v: Words<'card' | 'column'>) => `${v.card} to empty column ${v.column}`,
  'rules.move.runToEmptyColumn': (v: Words<'card' | 'column'> & Numbers<'more'>) =>
    `${v.card} and ${v.more} more to empty column ${v.column}`,
  'rules.move.toColumn': (v: Words<'card' | 'place' | 'parent'>) => `${v.card} to ${v.place}, on ${v.parent}`,
  'rules.move.runToColumn': (v: Words<'card' | 'place' | 'parent'> & Numbers<'more'>) =>
    `${v.card} and ${v.more} more to ${v.place}, on ${v.parent}`,

  'rules.hint.wins': () => 'It wins the game.',
  'rules.hint.sendsHome': (v: Numbers<'count'>) => `It sends ${counted(v.count, 'card')} home.`,
  'rules.hint.clearsCell': (v: Words<'place'>) => `It clears ${v.place}.`,
  'rules.hint.emptiesColumn': (v: Words<'place'>) => `It empties ${v.place}.`,
  'rules.hint.frees': (v: Words<'card'>) => `It frees the ${v.card}.`,
  'rules.hint.uncovers': (v: Words<'card' | 'child'>) => `It uncovers the ${v.card} for the ${v.child}.`,
  'rules.hint.letsMove': (v: Words<'card' | 'parent'>) => `It lets the ${v.card} move to the ${v.parent}.`,
  'rules.hint.digs': (v: Words<'card'>) => `It digs toward the ${v.card}.`,
};
