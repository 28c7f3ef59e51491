export const UPTIME = `
  -- How long the bot was connected during a day. Earlier formats did not measure it, and their days count as whole.
  ALTER TABLE dailies ADD COLUMN connected_ms INTEGER;
`;
