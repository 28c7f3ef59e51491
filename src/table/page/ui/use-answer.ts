import { useEffect, useState } from 'preact/hooks';
import type { AnswerTo, TableRequest } from '../../server/features.ts';
import { afterSaving, fetchAnswer } from '../connection/server.ts';
import { state } from '../core/state.ts';

/** What a sheet shows from the server, asked for again when `inputs` change and when the link is back. */
export function useAnswer<Asked extends TableRequest>(
  request: Asked,
  inputs: unknown[] = [],
): AnswerTo<Asked['do']> | null {
  const [answer, setAnswer] = useState<AnswerTo<Asked['do']> | null>(null);
  useEffect(() => {
    void afterSaving()
      .then(() => fetchAnswer(request))
      .then(setAnswer);
  }, [state.link, ...inputs]);
  return answer;
}
