import { preferencesOf } from '../../play/player/index.ts';
import { drawHelp, helpAltText } from '../../render/help.ts';
import type { Look } from '../../render/scene.ts';
import { phrase } from '../../rules/phrase.ts';
import { CELLS } from '../../rules/place.ts';
import type { Phrase } from '../../rules/result.ts';
import { isStandard, type Ruleset, STANDARD } from '../../rules/ruleset.ts';
import { playTodayButton } from '../daily/buttons.ts';
import type { Call } from '../interactions/call.ts';
import { drawInSlices } from '../interactions/draw-in-slices.ts';
import type { Button, View } from '../interactions/view.ts';
import { lines } from '../interactions/words.ts';
import { learnButton } from '../learn/buttons.ts';
import { newGameButton } from '../practice/buttons.ts';

export type HelpPage = 'rules' | 'buttons' | 'tips' | 'more' | 'commands';

const TABS = {
  rules: 'button.helpRules',
  buttons: 'button.helpButtons',
  tips: 'button.helpTips',
  more: 'button.helpMore',
  commands: 'button.helpCommands',
} as const;

/** The four-colour deck has no red and black to speak of, so there the rule names the suits. */
function buildingRule({ variant }: Ruleset, { fourColour }: Look): Phrase {
  if (variant === 'baker') return phrase('help.building.bySuit');
  return phrase(fourColour ? 'help.building.fourColours' : 'help.building.byColour');
}

function paragraphs(page: HelpPage, ruleset: Ruleset, look: Look, hasTable: boolean): Phrase[] {
  const { cells } = ruleset;
  switch (page) {
    case 'rules':
      return [phrase('help.rules', { rules: { ruleset }, building: buildingRule(ruleset, look), cells })];
    case 'buttons':
      return [
        phrase('help.buttons'),
        ...(hasTable ? [phrase('help.table')] : []),
        phrase('help.stars'),
        phrase('sentence', { reason: phrase('review.terms') }),
        phrase('help.resume'),
      ];
    case 'tips':
      return [
        phrase('help.supermove'),
        phrase('help.notation', { cells, lastCell: CELLS[cells - 1] ?? '' }),
        phrase('help.strategy', { ...ruleset }),
      ];
    case 'more':
      return [
        phrase('help.daily'),
        phrase('standings.pointsRule'),
        phrase('standings.bonusRule'),
        phrase('help.seasons'),
        phrase('help.races'),
        phrase('help.duels'),
        phrase('help.puzzles'),
      ];
    case 'commands':
      return [phrase('help.commands')];
  }
}

/** It teaches the rules that it is given, in the player's own colours. */
export function helpView({ play, actor, words }: Call, shown: HelpPage, ruleset = STANDARD): View {
  const look = preferencesOf(play, actor.playerId);
  const rules = isStandard(ruleset) ? undefined : ruleset;
  const tabs = (Object.keys(TABS) as HelpPage[])
    .filter((page) => page !== shown)
    .map((page): Button => ({ label: words.say(TABS[page]), action: { do: 'help', page, ...rules } }));
  const data = () => drawInSlices(play, () => drawHelp(look, ruleset, words));
  return {
    content: lines(...paragraphs(shown, ruleset, look, Boolean(play.table)).map(words.tell)),
    file: shown === 'rules' ? { name: 'help.png', data, alt: helpAltText(ruleset, words) } : undefined,
    rows: [
      [learnButton(words)],
      tabs.slice(0, 2),
      tabs.slice(2),
      [newGameButton(words, rules), playTodayButton(words)],
    ],
  };
}
