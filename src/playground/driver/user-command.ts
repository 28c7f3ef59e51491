import { insist } from '../errors.ts';
import { isUserCommand } from '../limits/commands.ts';
import type { User } from '../model/state.ts';
import { whyHidden } from './command-line.ts';
import { pickable, type Resolved, resolveEntity, type Viewer } from './entities.ts';

/** The `data` of a user command's interaction. Its target need not be here: a mention or an old message has a menu too. */
export function userCommandData(viewer: Viewer, name: string, target: User): object {
  const command = viewer.world.commands.find((command) => isUserCommand(command) && command.name === name);
  insist(command, `There is no user command "${name}".`);
  const hidden = whyHidden(viewer, command);
  insist(!hidden, `"${name}" is not offered: ${hidden}.`);
  const resolved: Resolved = {};
  const target_id = resolveEntity(viewer, pickable(viewer, 'user'), target, resolved);
  return { id: command.id, name, type: command.type, target_id, resolved };
}
