import { boardScene } from '../../play/scene.ts';
import { drawBoard } from '../../render/board.ts';
import { numberedDeal } from '../../rules/deal.ts';
import type { Preferences } from '../../store/players.ts';
import type { Button, View } from '../view.ts';
import { footnote, lines } from './words.ts';

export const SETTINGS: readonly { name: keyof Preferences; option: string; label: string; effect: string }[] = [
  {
    name: 'fourColour',
    option: 'four-colour',
    label: 'Four-colour deck',
    effect: 'A colour for each suit, safe for colour-blind players',
  },
  {
    name: 'highContrast',
    option: 'high-contrast',
    label: 'High contrast',
    effect: 'A black table with stronger marks',
  },
  {
    name: 'textBoard',
    option: 'text-board',
    label: 'Text board',
    effect: 'The position in words, for a screen reader',
  },
  {
    name: 'pickFirst',
    option: 'pick',
    label: 'Pick by default',
    effect: 'A press picks a card up, and a second says where it goes',
  },
];

export function settingsView(player: string, preferences: Preferences): View {
  const state = (name: keyof Preferences) => (preferences[name] ? 'on' : 'off');
  const buttons = SETTINGS.map(
    ({ name, label }): Button => ({
      label: `${label}: ${state(name)}`,
      action: { do: 'set', player, name, on: !preferences[name] },
      style: preferences[name] ? 'success' : undefined,
    }),
  );
  return {
    content: lines(
      '**Settings**',
      ...SETTINGS.map(({ name, label, effect }) => `**${label}** is ${state(name)}. ${effect}.`),
      footnote('They follow you to every server, and apply from your next press.'),
    ),
    file: {
      name: 'preview.png',
      data: drawBoard(boardScene(numberedDeal(1)), preferences),
      alt: 'A sample deal in the chosen colours.',
    },
    rows: [buttons.slice(0, 2), buttons.slice(2)],
  };
}

export function forgetView(player: string): View {
  return {
    content:
      '**Delete everything about you?** That is your games, results, crowns, streaks and settings, in every server. It cannot be undone.',
    rows: [
      [
        { label: 'Delete everything', action: { do: 'forget', player, sure: true }, style: 'danger' },
        { label: 'Cancel', action: { do: 'forget', player, sure: false } },
      ],
    ],
  };
}

export function forgottenView(keepsHintMark: boolean): View {
  return {
    content: lines(
      "Everything about you is deleted. Copies in the bot's automatic backups expire within 30 days.",
      keepsHintMark &&
        footnote("Until today's daily closes, a code without your name records that you took a hint on it."),
    ),
  };
}

export const KEPT: View = { content: 'Nothing was deleted.' };
