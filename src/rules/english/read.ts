import { counted } from '../counted.ts';
import type { Numbers, Words } from './play.ts';

/** What the readers of boards and moves say, by catalogue key. */
export const READ_ENGLISH = {
  'read.move.none': () => 'Type at least one move, such as 3a, 72 or 5h',
  'read.move.tooMany': (v: Numbers<'most'>) => `That is more than ${counted(v.most, 'move')}; send them in parts`,
  'read.move.whichCell': () => 'Say which cell, a to d',
  'read.move.badCount': (v: Numbers<'most'>) => `After v comes the number of cards, 1 to ${v.most}`,
  'read.move.notAMove': () => 'A move is a source and a destination, such as 3a, 72 or 5h',
  'read.move.cardAlone': () => 'Say where that card goes, such as 6H on 7S or AS home',
  'read.move.fromHome': () => 'No card leaves home',
  'read.move.noDestination': () => 'This move has no destination',
  'read.move.noSuchColumn': (v: Words<'column'>) => `There is no column ${v.column}`,
  'read.move.badDestination': () => 'A move ends on a column, 1 to 8, a cell, a to d, or home, h',
  'read.move.badSource': () => 'A move starts from a column, 1 to 8, or a cell, a to d',
  'read.move.noCellFits': () => 'No card in a cell can go there',
  'read.move.noFreeCell': () => 'No cell is free',
  'read.move.noEmptyColumn': () => 'No column is empty',
  'read.move.cardIsHome': (v: Words<'card'>) => `${v.card} is home already`,
  'read.move.allHome': () => 'Every card that you named is home already',
  'read.move.cardIsCovered': (v: Words<'card' | 'place'>) => `${v.card} is covered in ${v.place}`,
  'read.move.parentNotFree': (v: Words<'card'>) => `${v.card} is not at the end of a column`,
  'read.solver.gaveUp': () => 'Freecell Solver found no solution, so its output has no moves',
  'read.solver.noMoves': () => 'That output shows positions but no moves; run Freecell Solver with -m -snx',
  'read.note.olderRule': () =>
    'That line assumes the older rule, by which an empty column takes at most one card more than there are empty cells, so I played it that way.',
  'read.note.autoPlayed': (v: Numbers<'count'>) =>
    `I left out ${counted(v.count, 'move')} that auto-play made unnecessary.`,
  'read.note.afterTheWin': (v: Numbers<'count'>) => `I left out ${counted(v.count, 'move')} after the win.`,
  'read.note.takenAsHome': () => 'No foundations were given, so I took the missing cards to be home.',
  'read.note.rulesOverridden': (v: Words<'stated' | 'used'>) =>
    `Its Rules line says ${v.stated}, but I used ${v.used}, as you asked.`,
  'read.note.cellByWidth': (v: Words<'card' | 'place'>) =>
    `I took ${v.card} to be in ${v.place}; write - for an empty cell to be sure.`,
  'read.note.takenAsGapless': () => 'I read those rows as they stand; if a column ends early, write -- for the gap.',
  'read.board.tooManyLines': () => 'That has too many lines for a board',
  'read.atLine': (v: Words<'line' | 'reason'>) => `Line ${v.line}: ${v.reason}`,
  'read.atLines': (v: Words<'lines' | 'reason'>) => `Lines ${v.lines}: ${v.reason}`,
  'read.twoReasons': (v: Words<'first' | 'second'>) => `${v.first}; ${v.second}`,
  'read.moreInList': (v: Numbers<'count'>) => `${v.count} more`,
  'read.board.tooLarge': (v: Numbers<'kilobytes'>) => `That is over ${v.kilobytes} KB, far too large for a board`,
  'read.board.notText': () => 'That is not plain text; a board is text with one column a line',
  'read.board.noCards': () => 'I found no cards; write one column a line, such as 4C 2C 9C 8C QS 4S 2H',
  'read.board.notACard': (v: Words<'text'>) => `"${v.text}" is not a card`,
  'read.board.twoBoards': () => 'Every card appears more than once; send one board at a time',
  'read.board.missing': (v: Words<'cards'> & Numbers<'count'>) => `${v.cards} ${v.count === 1 ? 'is' : 'are'} missing`,
  'read.board.missingMayBeHome': (v: Words<'cards' | 'example'> & Numbers<'count'>) =>
    `${v.cards} ${v.count === 1 ? 'is' : 'are'} missing; cards at home need a line such as ${v.example}`,
  'read.board.repeated': (v: Words<'card'> & Numbers<'times'>) =>
    `${v.card} appears ${v.times === 2 ? 'twice' : `${v.times} times`}`,
  'read.board.repeatedAtHome': (v: Words<'card'> & Numbers<'times'>) =>
    `${v.card} appears ${v.times === 2 ? 'twice' : `${v.times} times`}, once at home`,
  'read.board.repeatedToo': (v: Words<'cards'> & Numbers<'count'>) =>
    `${v.cards} ${v.count === 1 ? 'is' : 'are'} repeated too`,
  'read.board.unknownRules': () => "The rules must be FreeCell or Baker's Game",
  'read.board.tooManyCellsInRules': (v: Numbers<'most'>) => `A game has at most ${counted(v.most, 'cell')}`,
  'read.board.foundationsTwice': () => 'The foundations are given twice; send one board at a time',
  'read.board.notAFoundation': (v: Words<'text'>) => `"${v.text}" is not a foundation; write them as H-4 C-A D-0 S-0`,
  'read.board.suitTwice': (v: Words<'suit'>) => `The foundations name ${v.suit} twice`,
  'read.board.cellsTwice': () => 'The free cells are given twice; send one board at a time',
  'read.board.cellsRunOn': (v: Numbers<'most'>) =>
    `There are at most ${counted(v.most, 'cell')}; put each column on its own line, or start each with a colon`,
  'read.board.cellsOverfull': (v: Numbers<'count' | 'cells'>) =>
    `${v.count === 1 ? `${v.count} card is in a cell` : `${v.count} cards are in cells`}, but this game has ${v.cells === 0 ? 'none' : `only ${v.cells}`}`,
  'read.board.columnsUnclear': () =>
    'I cannot tell where the columns start; put each column on its own line, or start each with a colon',
  'read.board.longColumn': (v: Numbers<'most' | 'count'>) =>
    `A column holds at most ${counted(v.most, 'card')}, not ${v.count}`,
  'read.board.tooManyColumns': (v: Numbers<'count'>) => `A board has 8 columns, not ${v.count}`,
  'read.board.tooFewColumns': (v: Numbers<'count'>) =>
    `A board has 8 columns and I found ${v.count}; write a colon for an empty one`,
  'read.board.wideRow': (v: Numbers<'count'>) => `A row holds at most 8 cards, not ${v.count}`,
  'read.board.rowLongerThanAbove': () => 'This row has more cards than the one above it',
  'read.board.lastLineUnclear': () =>
    'The last line of that board may be a column or the cells; start each column with a colon, and the cells with the word Freecells',
  'read.board.topLineUnclear': () =>
    'That board does not show where the cards of its first line are; write them after Freecells: and Foundations:, with - for an empty cell',
  'read.board.notInThatLayout': (v: Words<'layout'>) => `That board cannot be read in ${v.layout}`,
  'read.board.columnsOrRows': () => 'That board can be read in columns or in rows',
  'read.board.gapsUnclear': () =>
    'That board does not show where its gaps are, so it can be read in several ways; write -- for a gap in a row, or start each column with a colon',
  'read.game.noStart': () => 'Every card on that board is home already, and nothing says how the game began',
  'read.game.movesAlone': () =>
    'Those are moves with no board; put a title such as #617 above them, or play them with /freecell move',
  'read.game.noSuchDeal': (v: Words<'number'>) => `There is no deal ${v.number}`,
};
