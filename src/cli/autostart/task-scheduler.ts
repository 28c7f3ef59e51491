import { homedir, hostname, userInfo } from 'node:os';
import { join } from 'node:path';
import { Advice } from '../../bot/advice.ts';
import { call, escapeXml, type Manager, mustCall } from './manager.ts';
import { keepRunningCommand } from './programs.ts';

/** Task Scheduler puts values in the place of these, and has no way to write them as they are. */
const VARIABLE = /%\w+%|\$\(Arg\d+\)/i;

function account(): string {
  const { USERDOMAIN } = process.env;
  // By ssh the variable names the workgroup, which has no accounts.
  return `${USERDOMAIN && USERDOMAIN !== 'WORKGROUP' ? USERDOMAIN : hostname()}\\${userInfo().username}`;
}

/**
 * - A trigger at boot, or at anyone's sign-in, would need an administrator.
 * - RestartOnFailure covers only a program that cannot be launched. The time trigger starts one that has ended.
 * - By default a task ends after 72 hours or on battery, and runs at a low priority.
 * - Under `conhost --headless`, Node gets no window that someone could close.
 */
function task(command: string[], folder: string, comment: string): string {
  const user = `<UserId>${escapeXml(account())}</UserId>`;
  return `<?xml version="1.0" encoding="UTF-16"?>
<!-- ${comment} -->
<Task version="1.3" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo><Description>FreeCell for Discord</Description></RegistrationInfo>
  <Triggers>
    <LogonTrigger>${user}</LogonTrigger>
    <TimeTrigger>
      <StartBoundary>2020-01-01T00:00:00</StartBoundary>
      <Repetition><Interval>PT1M</Interval></Repetition>
    </TimeTrigger>
  </Triggers>
  <Principals>
    <Principal id="Host">${user}<LogonType>InteractiveToken</LogonType><RunLevel>LeastPrivilege</RunLevel></Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
    <Priority>4</Priority>
  </Settings>
  <Actions Context="Host">
    <Exec>
      <Command>%SystemRoot%\\System32\\conhost.exe</Command>
      <Arguments>--headless ${escapeXml(command.map((word) => `"${word}"`).join(' '))}</Arguments>
      <WorkingDirectory>${escapeXml(folder)}</WorkingDirectory>
    </Exec>
  </Actions>
</Task>
`;
}

export function taskScheduler(): Manager {
  // Windows keeps its own copy of a task. The file here says whose it is.
  const directory = join(process.env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'freecell-bot');
  const logOf = (name: string) => join(directory, `${name}.log`);
  const query = (name: string) => call('schtasks', '/Query', '/TN', name, '/XML');
  return {
    directory,
    extension: '.xml',
    knows: async (name) => (await query(name)).output.includes('<Task'),
    async isEnabled(name) {
      const { ok, output } = await query(name);
      return ok && !output.includes('<Enabled>false');
    },
    describe(name, folder, comment) {
      const command = keepRunningCommand(logOf(name));
      const unusable = [folder, ...command].find((path) => VARIABLE.test(path));
      if (unusable) {
        throw new Advice(`Windows takes part of ${unusable} for a variable. Rename that folder, and run setup again.`);
      }
      // schtasks takes other letters than ASCII only as UTF-16 with its mark.
      return Buffer.from(`\ufeff${task(command, folder, comment)}`, 'utf16le');
    },
    async start({ name, file }) {
      await mustCall('schtasks', '/Create', '/TN', name, '/XML', file, '/F');
      await call('schtasks', '/End', '/TN', name);
      await mustCall('schtasks', '/Run', '/TN', name);
      return [
        'The bot starts when you sign in to Windows, not before, and stops if you sign out. Locking the screen is fine.',
        `It has no window. Its log is ${logOf(name)}`,
      ];
    },
    async remove(name) {
      if (!(await query(name)).ok) return;
      // Deleting a task leaves its program running, and ending it first would let the time trigger start it again.
      await call('schtasks', '/Change', '/TN', name, '/DISABLE');
      await call('schtasks', '/End', '/TN', name);
      await mustCall('schtasks', '/Delete', '/TN', name, '/F');
    },
  };
}
