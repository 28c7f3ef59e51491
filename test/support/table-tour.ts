import type { Locator } from 'playwright-core';
import { formatCard } from '../../src/notation/card.ts';
import { formatLine } from '../../src/notation/line.ts';
import { replay } from '../../src/play/game/game.ts';
import { LESSONS } from '../../src/play/learn/course/course.ts';
import { GAMES_KEPT } from '../../src/play/practice/unfinished.ts';
import { COUNTDOWN_MS } from '../../src/play/race/terms.ts';
import { wordsFor } from '../../src/words/languages.ts';
import { deadEndLine, solutionFor } from './board.ts';
import { invite, winDuel } from './duel.ts';
import { hintedSteps, wrongTurns } from './lesson-lines.ts';
import { gameNow, missFor, onlyPuzzles, WIN_IN_2, WIN_IN_3 } from './puzzles.ts';
import { finishRace, openLobby, pressStep } from './race.ts';
import { commands } from './screens.ts';
import { openTable, startTableWorld } from './table-page.ts';

/** Presses `target`, and calls `arrive` to wait for the screen that follows. */
type Step = (screen: string, target: Locator, arrive: () => Promise<void>) => Promise<void>;

/** A player with as many unfinished games as are kept, at a dead end. */
export async function crowdedTable(device: 'phone' | 'desktop', options = {}) {
  const world = await startTableWorld();
  onlyPuzzles(world.db, WIN_IN_2, WIN_IN_3);
  for (let deal = 1; deal <= GAMES_KEPT; deal++) await commands(world.ann, `new deal:${deal}`, 'move moves:1a');
  await commands(world.ann, 'new deal:617', `move moves:${deadEndLine(617)}`);
  return { world, ...(await openTable(world.ann, device, options)) };
}

/** Goes from a crowded table through every screen of the page. */
export async function tour({ world, page }: Awaited<ReturnType<typeof crowdedTable>>, language: string, step: Step) {
  const { ann, bob, db } = world;
  const { say } = wordsFor(language);
  const button = (key) => page.getByRole('button', { name: say(key), exact: true }).last();
  const at = (selector: string) => page.locator(selector).last();
  const table = at('body:not(:has(dialog, .chart, .win, .verdict, .countdown)) .table');
  const close = button('table.button.close');
  const go = (screen: string, target: Locator, next: Locator) => step(screen, target, () => next.waitFor());
  const openNew = () => go('new', button('button.new'), at('dialog .button small'));
  const openMore = () => go('more', button('button.more'), at('.account'));
  const stepsOf = (line: string) => replay(gameNow(db, ann.user.id).deal.start, line);
  await commands(ann, `settings language:${language.replace(/^en$/, 'en-US')}`);

  await go('review', button('button.review'), button('table.button.retry'));
  await go('line', button('button.showLine'), button('button.toReview'));
  await go('review', button('button.toReview'), button('table.button.retry'));
  await go('dead-end', close, table);
  await go('lost', button('button.hint'), button('button.backToWinnable'));
  await go('coached', button('button.acceptCoach'), at('.coach[data-verdict="lost"]'));
  await go('winnable', button('button.backToWinnable'), at('.note .quiet'));
  await commands(ann, 'settings coach:false');
  await at('.coach').waitFor({ state: 'detached' });
  await openNew();
  await go('resumed', at('dialog .button'), table);
  await openMore();
  await go('help', button('table.help.title'), at('.keys'));
  await go('table', close, table);

  await openNew();
  await go('daily', button('button.playToday'), table);
  await go('warning', button('button.hint'), button('button.useHint'));
  await go('daily', button('button.cancel'), table);
  await go('warning', button('button.hint'), button('button.useHint'));
  await go('hint', button('button.useHint'), button('button.playHint'));
  await go('hinted', button('button.playHint'), at('.note .quiet'));
  await commands(ann, 'restart', `move moves:${solutionFor(db, ann)}`);
  await go('standings', button('button.standings'), at('.standings'));
  await go('daily-won', close, button('button.share'));
  await go('share', button('button.share'), at('blockquote'));
  await go('daily-won', close, button('button.share'));

  await openNew();
  await page.getByLabel(say('table.new.number')).fill('20');
  await go('dealt', button('table.button.deal'), table);
  const line = solutionFor(db, ann);
  const [last] = stepsOf(line).at(-1).cards;
  await commands(ann, `move moves:${line.slice(0, line.lastIndexOf(' '))}`);
  await page.getByText(say('label.moves', { moves: line.split(' ').length - 1 })).waitFor();
  await go('won', at(`[data-card="${formatCard(last)}"] .index`), button('button.nextDeal'));
  await go('dealt', button('button.nextDeal'), table);
  await openMore();
  await go('statistics', button('table.stats.title'), at('.tiles'));
  await go('dealt', close, table);
  await openMore();
  await go('history', button('button.history'), at('.history li'));
  await go('past-game', page.locator('.history .button').first(), button('button.playAgain'));
  await go('dealt', close, table);

  await openNew();
  await go('puzzle', button('button.openPuzzle'), table);
  await commands(ann, `move moves:${missFor(db, ann.user.id)}`);
  await at('.verdict:not([inert])').waitFor();
  await go('answer', button('button.showAnswer'), at('.chart'));
  await go('missed', close, at('.verdict:not([inert])'));
  await go('puzzle', button('button.nextPuzzle'), table);

  const lesson = LESSONS.find((each) => wrongTurns(each).length > 0);
  await openNew();
  await go('lessons', button('button.lessons'), at('.lessons li'));
  await go('lesson', page.locator('.lessons .button').nth(LESSONS.indexOf(lesson)), at('.goal'));
  for (const [screen, steps, next] of [
    ['wrong-turn', wrongTurns(lesson)[0], 'button.retryPuzzle'],
    ['lesson-done', hintedSteps(lesson), 'button.nextLesson'],
  ] as const) {
    await page.getByText(say('table.link.saved'), { exact: true }).waitFor();
    await commands(ann, `move moves:${formatLine(steps)}`);
    await go(screen, at('.verdict h2'), button(next));
    await go('lesson', button(next), table);
  }

  await pressStep(bob, await invite(bob, ann), 'play');
  await winDuel(world, bob);
  await go('invited', button('button.new'), at('dialog .against'));
  await go('duel', at('dialog .button'), at('body:not(:has(dialog)) .duel-bar'));
  await go('duel-standing', at('.duel-bar'), button('button.raceGiveUp'));
  await go('giving-up-duel', button('button.raceGiveUp'), button('button.cancel'));
  await go('duel-over', button('button.raceGiveUp'), at('.duel-bar:not(:has(time))'));
  await go('duel-result', at('.duel-bar'), at('dialog .against'));
  await go('duel-replay', at('dialog .main'), at('.chart'));
  await go('duel-over', close, table);

  const post = await openLobby(ann, bob);
  await go('lobby', at('.race-bar'), button('button.raceStart'));
  await go('countdown', button('button.raceStart'), at('.countdown'));
  await world.pass(COUNTDOWN_MS);
  await finishRace(world, bob, post);
  await table.waitFor();
  await go('race', at('.race-bar'), button('button.raceGiveUp'));
  await go('giving-up', button('button.raceGiveUp'), button('button.cancel'));
  await go('podium', button('button.raceGiveUp'), at('.podium'));
  await go('rematch', button('button.raceRematch'), button('button.raceLeave'));
  await go('race-over', close, table);
}
