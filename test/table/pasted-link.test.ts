import { expect, test } from 'vitest';
import { readPastedLink } from '../../src/table/page/player/pasted-link.ts';

const HERE = new URL('https://cards.example.com/freecell/');
const TOKEN = `${'aB3_-'.repeat(8)}xyz`;
const LINK = `${HERE}#${TOKEN}`;

test.for([
  LINK,
  TOKEN,
  `  ${LINK}\n`,
  `<${LINK}>`,
  `\`${LINK}\``,
  `[Open table](${LINK}).`,
  `See https://discord.com/channels/1 #general and paste it there: \`${LINK}\` -# This link is yours alone`,
  `${LINK} works once`,
  `${LINK.slice(0, 50)} ${LINK.slice(50)}`,
  `\u200e${LINK.slice(0, 50)}\u200b${LINK.slice(50)}`,
  LINK.replaceAll('_', '\\_'),
  LINK.replace('#', '%23'),
  LINK.replace('https://', ''),
  LINK.replace('https://cards', 'Https://Cards').replace('/#', '#'),
  LINK.replace('#', '?utm_source=x#'),
])('the token is found in %j', (text) => {
  expect(readPastedLink(text, HERE)).toEqual({ token: TOKEN });
});

test.for(['', '/freecell table', HERE.href, LINK.slice(0, -1), `${TOKEN}x`])('%j is no link', (text) => {
  expect(readPastedLink(text, HERE)).toMatchObject({ why: { code: 'table.paste.notALink' } });
});

test.for(['other.example/freecell', 'cards.example.com', 'cards.example.com:8443/freecell'])(
  'a link to %s is for another table',
  (address) => {
    const why = { code: 'table.paste.otherTable', values: { address } };
    expect(readPastedLink(`<https://${address}/#${TOKEN}>`, HERE)).toEqual({ why });
  },
);
