import { Command, InvalidArgumentError, Option } from 'commander';
import { LAYOUTS, type Layout } from '../notation/board/layout.ts';
import { MAX_CELLS, STANDARD, VARIANTS, type Variant } from '../rules/ruleset.ts';
import { EFFORTS, type Effort } from '../solver/verdict.ts';

const BAD_INPUT = 2;

const EXAMPLES = `
Examples:
  freecell-bot solve 617
  freecell-bot solve 1-32000 --effort quick --json
  freecell-bot solve board.txt --cells 2

The verdict is solved, impossible (proved) or unknown (out of budget).
It exits 0 on any verdict and 2 on bad input.`;

interface Options {
  readonly effort: Effort;
  readonly cells: number;
  readonly variant: Variant;
  readonly layout?: Layout;
  readonly json?: boolean;
}

function parseCells(text: string): number {
  const cells = /^\d$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (cells <= MAX_CELLS) return cells;
  throw new InvalidArgumentError(`A game has 0 to ${MAX_CELLS} free cells.`);
}

/** An option that takes one of a few words, in any case. */
function choice(flags: string, description: string, words: readonly string[]): Option {
  return new Option(flags, description).choices(words).argParser((text) => {
    const word = text.trim().toLowerCase();
    if (words.includes(word)) return word;
    throw new InvalidArgumentError(`Choose from ${words.join(', ')}.`);
  });
}

async function solve(
  what: string,
  { effort, cells, variant, layout, json = false }: Options,
  command: Command,
): Promise<void> {
  // Loaded here so that the other commands never pay for the solver.
  const [{ readGames }, { solveGames }] = await Promise.all([import('./solve-input.ts'), import('./solve-run.ts')]);
  const isGiven = (name: string) => command.getOptionValueSource(name) !== 'default';
  const overrides = { ...(isGiven('cells') && { cells }), ...(isGiven('variant') && { variant }) };
  const games = await readGames(what, { layout, overrides });
  if (games.ok) {
    for (const note of games.value.notes ?? []) console.error(note);
    return solveGames(games.value, effort, json);
  }
  const { ENGLISH } = await import('../words/languages.ts');
  console.error(ENGLISH.tell(games));
  process.exitCode = BAD_INPUT;
}

export function solveCommand(): Command {
  return new Command('solve')
    .description('solve a deal, a range of deals or a board')
    .argument('<what>', 'a deal (617), a range (1-1000), a board file, or - for standard input')
    .addOption(
      choice('--effort <effort>', 'any win, what a practice deal gets, or what the daily gets', EFFORTS).default('par'),
    )
    .option('--cells <number>', `free cells, 0 to ${MAX_CELLS}`, parseCells, STANDARD.cells)
    .addOption(choice('--variant <variant>', "baker is Baker's Game", VARIANTS).default(STANDARD.variant))
    .addOption(choice('--layout <layout>', 'for a board that can be read both ways', LAYOUTS))
    .option('--json', 'print one line of JSON for each deal')
    .addHelpText('after', EXAMPLES)
    .action(solve);
}
