// The solver's verdict on moves that are tried in a review. One is asked for at a time, always for the latest move.
import { computed, signal } from '@preact/signals';
import { formatLine } from '../../../notation/line.ts';
import type { IdeaVerdict } from '../../../play/help/index.ts';
import { phrase } from '../../../rules/phrase.ts';
import { isWon } from '../../../rules/position.ts';
import type { Phrase } from '../../../rules/result.ts';
import type { Step } from '../../../rules/step.ts';
import { pause } from '../connection/http.ts';
import { askQuietly } from '../connection/server.ts';
import { connection, onChange, shownGame, shownReview } from '../core/state.ts';
import { stepsAside } from '../game/in-review.ts';

const ASK_AGAIN_MS = 1000;

/** By the step that they follow, so none can show on another position, and Back finds its own again. */
const verdicts = signal({ of: new WeakMap<Step, Phrase[]>() });
const triedStep = computed(() => shownReview.value?.tried?.at(-1));
let isAsking = false;

function worded(verdict: IdeaVerdict): Phrase[] {
  const says = phrase('sentence', { reason: phrase(`coach.${verdict.kind}`) });
  return verdict.kind === 'winnable' ? [says, phrase('table.review.left', { count: verdict.moves })] : [says];
}

export function verdictAfter(step: Step): Phrase[] {
  if (isWon(step.after)) return [phrase('rules.hint.wins')];
  const waiting = phrase(connection.value === 'up' ? 'table.idea.checking' : 'table.idea.offline');
  return verdicts.value.of.get(step) ?? [waiting];
}

async function askForVerdicts(): Promise<void> {
  const [review, game, step] = [shownReview.value, shownGame.value, triedStep.value];
  if (isAsking || connection.value !== 'up' || !review || !game || !step) return;
  if (verdicts.value.of.has(step) || isWon(step.after)) return;
  isAsking = true;
  const { id, revision } = review.past ?? game.saved;
  const reply = await askQuietly({
    do: 'idea',
    game: { id, revision, line: review.line },
    played: review.at,
    moves: formatLine(stepsAside(review)),
  });
  if (!reply) await pause(ASK_AGAIN_MS);
  else if ('value' in reply) verdicts.value = { of: verdicts.value.of.set(step, worded(reply.value.verdict)) };
  else if (reply.retryMs || reply.why.code === 'refusal.solverBusy') await pause(reply.retryMs ?? ASK_AGAIN_MS);
  else verdicts.value = { of: verdicts.value.of.set(step, [reply.why]) };
  isAsking = false;
  void askForVerdicts();
}

for (const watched of [triedStep, connection]) onChange<unknown>(watched, askForVerdicts);
