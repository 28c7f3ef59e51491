import { preferencesOf } from '../../play/account.ts';
import { POINTS_RULE } from '../../play/scoring.ts';
import { drawHelp, HELP_ALT_TEXT } from '../../render/help.ts';
import type { HelpPage } from '../actions.ts';
import type { Call } from '../call.ts';
import type { Button, View } from '../view.ts';
import { PLAY_TODAY } from './offers.ts';

const RULES = `## How to play FreeCell
Send all 52 cards **home**, each suit from ace to king.
- **Columns** build down in alternating colours: a red 7 goes on a black 8. Any card may fill an empty column.
- Each **free cell** parks one card.
- Cards that nothing needs any more go home by themselves.
### The supermove
A run in order moves as one if there is room to shuffle it across: **(empty cells + 1)** cards, doubled for each empty column other than its destination.
### Notation
From, then to: columns \`1\`–\`8\`, cells \`a\`–\`d\`, home \`h\`. So \`3a 72 b4 5h\` is four moves. Into an empty column, \`26\` takes the longest run and \`26v3\` exactly three cards.
### Strategy tips
- Find the aces and twos before you move, and plan how to dig them out.
- Fill a cell only if you can see how its card comes out again.
- An empty column doubles your reach, so it is worth more than a cell.
- Start an empty column with a high card, which has room to grow.
- Keep the suits at home level: a card sent early can no longer hold another.`;

const BUTTONS = `## The buttons
- **A column or cell** sends its card or run to the best place. If you meant another, press one of the **→** buttons that appear.
- **Pick** is for an exact move: from, then to, then how many cards if there is a choice.
- **Type** takes many moves at once, as does \`/freecell move\`.
- **Undo** and **Redo** are free, and go all the way.
- **Hint** shows a move that still wins, or says that none is left. It marks the game as assisted.
- **More** has Restart, New, and Take back for a game that a new deal replaced.
### Stars
**Par** is the length of the solver's win. Within 1.5 times par earns three stars, and within twice par two. A supermove is one move, and cards that go home by themselves cost nothing.
-# Discord drops private messages when it restarts. \`/freecell resume\` brings your board back.`;

const MORE = `## The daily deal
\`/freecell daily\` is one deal for everyone, harder as the week goes on. A win earns the day's crown and extends your streak. Wins without hints rank first, then fewer moves, and you can try for a shorter line until the close.
${POINTS_RULE}
### More commands
- \`new\`: a practice game by difficulty or number, with fewer cells, or as Baker's Game, which builds by suit
- \`review\`: the move that lost, or the three that cost most
- \`replay\`: your line or the solver's, animated
- \`leaderboard\`, \`stats\`: standings, stars and crowns
- \`import\`, \`export\`: boards as text
- \`settings\`: colours, a text board, and Pick by default
- \`forget-me\`: deletes everything about you
- \`/freecell-admin daily\`: posts the daily in a channel`;

const PAGES: readonly { page: HelpPage; label: string; content: string }[] = [
  { page: 'rules', label: 'Rules', content: RULES },
  { page: 'buttons', label: 'Buttons', content: BUTTONS },
  { page: 'more', label: 'Daily and more', content: MORE },
];

export function helpView({ play, actor }: Call, shown: HelpPage): View {
  const tabs = PAGES.map(
    ({ page, label }): Button => ({ label, action: { do: 'help', page }, disabled: page === shown }),
  );
  const picture = () => ({ name: 'help.png', data: drawHelp(preferencesOf(play, actor.playerId)), alt: HELP_ALT_TEXT });
  return {
    content: (PAGES.find(({ page }) => page === shown) ?? PAGES[0]).content,
    file: shown === 'rules' ? picture() : undefined,
    rows: [tabs, [{ label: 'New game', action: { do: 'new' } }, PLAY_TODAY]],
  };
}
