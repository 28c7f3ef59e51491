import { localized, whyHidden } from '../driver/command-line.ts';
import type { Viewer } from '../driver/entities.ts';
import { isUserCommand } from '../limits/commands.ts';
import { sees } from '../model/permissions.ts';
import type { MemberView } from '../page/protocol.ts';

/** As in Discord, the list has those who see the channel: the viewer and the bot too. */
export function membersOf(viewer: Viewer): MemberView[] {
  const { world, channel } = viewer;
  const commands = world.commands
    .filter((command) => isUserCommand(command) && !whyHidden(viewer, command))
    .map(({ name, name_localizations }) => ({ name, label: localized(viewer, name, name_localizations) }));
  return [...world.users.values()]
    .filter((user) => sees(user, channel))
    .map(({ id, name }) => ({ id, name, commands }));
}
