export const REGISTRATION = `
  -- Has a row while the commands cannot be registered, so that doctor can say why.
  CREATE TABLE registration_failure (id INTEGER PRIMARY KEY CHECK (id = 1), reason TEXT NOT NULL) STRICT;
`;
