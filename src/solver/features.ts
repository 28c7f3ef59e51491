import { KING } from '../rules/card.ts';
import * as pileStore from './piles.ts';

// What the fitted scores can see. A pile has the features of the pile below it and those that its top card adds.

const { CELL_CARD, EMPTY, FIRST_STACKED, FOUNDATION, LONE_CARD, MAX_PILES, parentSuits, ROOM } = pileStore;
const { top, below, run } = pileStore.piles;

/** The worst kind of lower card that a card lies over. */
export const BLOCKING = { nothing: 0, sisterSuit: 1, otherColour: 2, ownSuit: 3 } as const;
/** How a card joins the one below. A link inside a run adds the run's worst blocking so far. */
export const LINK = { bottom: 0, break: 1, run: 2 } as const;

export const BLOCKINGS = 4;
export const LINKS = LINK.run + BLOCKINGS;
export const PARENT_COUNTS = 3;
const SITUATIONS = LINKS * BLOCKINGS * PARENT_COUNTS;
export const MAX_BREAKS = 8;

/** 0 for the same suit, 1 for the other suit of its colour, 2 for the other colour; by the two suits' exclusive or. */
export const SUIT_RELATION = Uint8Array.of(0, 2, 2, 1);
export const SUIT_RELATIONS = 3;

const SITUATION = 0;
const RANK_AND_SITUATION = SITUATION + SITUATIONS;
const RANK_AND_CARD_BELOW = RANK_AND_SITUATION + KING * SITUATIONS;
const RANK_AND_LOWEST_BELOW = RANK_AND_CARD_BELOW + KING * KING * SUIT_RELATIONS;
const RANK_AND_BREAKS_ABOVE = RANK_AND_LOWEST_BELOW + KING * KING;
const RANK_IN_CELL = RANK_AND_BREAKS_ABOVE + KING * MAX_BREAKS;
const FOUNDATION_HEIGHT = RANK_IN_CELL + KING;
const FREE_SPACE = FOUNDATION_HEIGHT + KING + 1;
export const FEATURES = FREE_SPACE + FIRST_STACKED - ROOM;

/** Stands for the suit of a feature that is not about a card. */
export const NO_SUIT = 4;

const features = new Uint16Array(64);
const suits = new Uint8Array(64);
export const listed = { features, suits };

/** For each pile and suit, a bit for every rank that the column holds. */
const ranksHeld = new Uint16Array(4 * MAX_PILES);
const runBlocking = new Uint8Array(MAX_PILES);

/** The number of each feature. Ranks count from 0 here. */
export const featureOf = {
  situation: (link: number, blocking: number, parentsBelow: number) =>
    SITUATION + (link * BLOCKINGS + blocking) * PARENT_COUNTS + parentsBelow,
  rankAndSituation: (rank: number, situation: number) => RANK_AND_SITUATION + rank * SITUATIONS + situation,
  cardBelow: (rank: number, rankBelow: number, relation: number) =>
    RANK_AND_CARD_BELOW + (rank * KING + rankBelow) * SUIT_RELATIONS + relation,
  lowestBelow: (rank: number, lowest: number) => RANK_AND_LOWEST_BELOW + rank * KING + lowest,
  breakAbove: (rank: number, breaksBetween: number) => RANK_AND_BREAKS_ABOVE + rank * MAX_BREAKS + breaksBetween,
  inCell: (rank: number) => RANK_IN_CELL + rank,
  foundation: (height: number) => FOUNDATION_HEIGHT + height,
  room: (room: number) => FREE_SPACE + room,
};

const { situation, rankAndSituation, cardBelow, lowestBelow, breakAbove, inCell, foundation, room } = featureOf;

function list(index: number, feature: number, suit: number): number {
  features[index] = feature;
  suits[index] = suit;
  return index + 1;
}

/** Fills `listed` with what this pile adds to the one below, which must have been listed before. Returns how many. */
export function listFeatures(pile: number): number {
  if (pile >= FIRST_STACKED || (pile >= LONE_CARD && pile < CELL_CARD)) return listColumnFeatures(pile);
  if (pile >= ROOM) return list(0, room(pile - ROOM), NO_SUIT);
  if (pile >= FOUNDATION) return list(0, foundation((pile - FOUNDATION) >> 2), (pile - FOUNDATION) & 3);
  return pile === EMPTY ? 0 : list(0, inCell(top[pile] >> 2), top[pile] & 3);
}

function blockingOf(under: number, rank: number, suit: number): number {
  const lower = (1 << rank) - 1;
  if (ranksHeld[4 * under + suit] & lower) return BLOCKING.ownSuit;
  if ((ranksHeld[4 * under + (suit ^ 1)] | ranksHeld[4 * under + (suit ^ 2)]) & lower) return BLOCKING.otherColour;
  return ranksHeld[4 * under + (suit ^ 3)] & lower ? BLOCKING.sisterSuit : BLOCKING.nothing;
}

function listColumnFeatures(pile: number): number {
  const under = below[pile];
  const rank = top[pile] >> 2;
  const suit = top[pile] & 3;
  const parents = parentSuits(top[pile]);
  let parentsBelow = 0;
  let ranksBelow = 0;
  for (let other = 0; other < 4; other++) {
    const ranks = ranksHeld[4 * under + other];
    ranksBelow |= ranks;
    parentsBelow += (ranks >> (rank + 1)) & (parents >> other) & 1;
    ranksHeld[4 * pile + other] = other === suit ? ranks | (1 << rank) : ranks;
  }
  const blocking = blockingOf(under, rank, suit);
  const inRun = run[pile] > 1;
  runBlocking[pile] = inRun ? Math.max(blocking, runBlocking[under]) : blocking;
  const link = inRun ? LINK.run + runBlocking[under] : under === EMPTY ? LINK.bottom : LINK.break;
  const place = situation(link, blocking, parentsBelow);

  list(0, place, suit);
  list(1, rankAndSituation(rank, place), suit);
  if (under === EMPTY) return 2;
  const relation = SUIT_RELATION[suit ^ (top[under] & 3)];
  list(2, cardBelow(rank, top[under] >> 2, relation), suit);
  list(3, lowestBelow(rank, 31 - Math.clz32(ranksBelow & -ranksBelow)), suit);
  return inRun ? 4 : listBuried(under, 4);
}

/** A new break buries every card below it one deeper. */
function listBuried(under: number, listedBefore: number): number {
  let count = listedBefore;
  let breaks = 0;
  for (let pile = under; pile !== EMPTY; pile = below[pile]) {
    count = list(count, breakAbove(top[pile] >> 2, breaks), top[pile] & 3);
    if (run[pile] === 1 && breaks < MAX_BREAKS - 1) breaks++;
  }
  return count;
}
