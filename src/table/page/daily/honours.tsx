import type { Streaks } from '../../../play/daily/index.ts';
import { dotted } from '../../../words/words.ts';
import { Art } from '../core/icons.tsx';
import { say } from '../core/state.ts';

export function Honours({ crowns, streak, bestStreak }: Streaks) {
  return (
    <p class="honours">
      <Art name="crown" />
      {dotted(
        say('table.standings.crowns', { count: crowns }),
        say('label.streak', { streak }),
        say('table.standings.bestStreak', { streak: bestStreak }),
      )}
    </p>
  );
}
