// Backups, and what a restore must not undo.
export { backUp, requireBackup } from './backup.ts';
export { doubtWhatIsDue } from './carry-over.ts';
export { type Contents, contentsOf, hasGames, hasPlayUnknownTo, requireNotLost } from './contents.ts';
export { requireStopped, restore } from './restore.ts';
