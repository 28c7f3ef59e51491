import { distance } from 'fastest-levenshtein';
import { TOKEN_SHAPE } from './advice.ts';

export interface StraySetting {
  /** True when a value that the host meant to set has no effect. */
  readonly isMistake: boolean;
  readonly finding: string;
}

type Values = Readonly<Record<string, string | undefined>>;

/** Anything longer may be a secret that was pasted without its name. */
const LONGEST_NAME = 32;

const wordsOf = (name: string) => name.toUpperCase().split(/[^A-Z\d]+/);
const lettersOf = (name: string) => wordsOf(name).join('');
const sorted = (name: string) => [...lettersOf(name)].sort().join('');
const slips = (typed: string, name: string) => distance(lettersOf(typed), lettersOf(name));

/** The environment is shared with other programs, so DATABASE_PASS must not be taken for DATABASE_PATH. */
function isSlipFor(typed: string, name: string): boolean {
  return slips(typed, name) <= 1 || sorted(typed) === sorted(name);
}

/** In the bot's own file a looser likeness will do, such as TIMEZONE or DISCORD_BOT_TOKEN. */
function resembles(typed: string, name: string): boolean {
  const hasWordsOf = (whole: string, part: string) => wordsOf(part).every((word) => wordsOf(whole).includes(word));
  return slips(typed, name) <= 2 || isSlipFor(typed, name) || hasWordsOf(typed, name) || hasWordsOf(name, typed);
}

/** Names that are given a value but are no setting: all of those in `.env`, and near misses in the environment. */
export function straySettings(names: readonly string[], environment: Values, file: Values): StraySetting[] {
  const strays = (values: Values) =>
    Object.keys(values).filter((name) => values[name] && !names.includes(name) && name.length <= LONGEST_NAME);
  const nearest = (typed: string, isLike: typeof resembles): string | undefined =>
    names.filter((name) => isLike(typed, name)).sort((a, b) => slips(typed, a) - slips(typed, b))[0];
  const describe = (typed: string, where: string, meant: string | undefined): StraySetting => ({
    isMistake: meant !== undefined && !environment[meant] && !file[meant],
    finding: `${typed} in ${where} is not a setting, and is ignored.${meant ? ` Did you mean ${meant}?` : ''}`,
  });
  return [
    ...strays(file).map((typed) =>
      describe(typed, '.env', TOKEN_SHAPE.test(file[typed] ?? '') ? 'DISCORD_TOKEN' : nearest(typed, resembles)),
    ),
    ...strays(environment).flatMap((typed) => {
      const meant = nearest(typed, isSlipFor);
      return meant ? describe(typed, 'the environment', meant) : [];
    }),
  ];
}
