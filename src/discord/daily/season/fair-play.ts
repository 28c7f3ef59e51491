import { PermissionFlagsBits, type PermissionsBitField } from 'discord.js';
import { refusal } from '../../../play/core/index.ts';
import { type Case, type CasePage, casesIn, type ResultFilter, type Ruling } from '../../../play/daily/index.ts';
import { dotted, type Words } from '../../../words/words.ts';
import type { Action } from '../../interactions/actions.ts';
import type { Call } from '../../interactions/call.ts';
import { nameText } from '../../interactions/names.ts';
import { type Button, pageLabel, pagerButtons, type View } from '../../interactions/view.ts';
import { footnote, lines, parLabel, sentences, winWords } from '../../interactions/words.ts';
import { moveRoleNow } from './roles.ts';

function ruleAction({ playerId, day }: Case, as: Ruling | null): Action {
  return { do: 'rule', of: playerId, day, as };
}

function evidenceWords({ evidence, win }: Case, words: Words): string {
  if (!evidence) return words.say('fairPlay.notRecorded');
  const { typedAtOnce, batched, undos, solverShare } = evidence;
  return dotted(
    typedAtOnce > 0 && words.say('fairPlay.typedAtOnce', { count: typedAtOnce, moves: win.moves }),
    batched > 0 && words.say('fairPlay.batched', { count: batched }),
    typedAtOnce + batched === 0 && words.say('fairPlay.moveByMove'),
    words.say('fairPlay.pace', { seconds: Math.round(win.ms / win.moves / 100) / 10 }),
    words.say('fairPlay.undos', { count: undos }),
    words.say('fairPlay.followsSolver', { share: solverShare }),
  );
}

function caseLines(found: Case, index: number, words: Words): string {
  const { playerId, name, day, win, par, ruling } = found;
  return lines(
    dotted(
      `**${index + 1}.** ${nameText(playerId, name)}`,
      words.tell({ day }),
      winWords(win, par, words),
      parLabel(par, words),
      ruling && `**${words.say(ruling === 'struck' ? 'fairPlay.isStruck' : 'fairPlay.isCleared')}**`,
    ),
    `> ${evidenceWords(found, words)}`,
  );
}

function caseButtons(found: Case, index: number, words: Words): Button[] {
  const number = index + 1;
  if (found.ruling)
    return [{ label: words.say('button.undoRulingNumber', { number }), action: ruleAction(found, null) }];
  return [
    { label: words.say('button.strikeResult', { number }), action: ruleAction(found, 'struck'), style: 'danger' },
    { label: words.say('button.clearResult', { number }), action: ruleAction(found, 'cleared') },
  ];
}

function fairPlayView({ cases, standing, ...paged }: CasePage, filter: ResultFilter, words: Words): View {
  const heading = words.say('fairPlay.heading');
  const { playerId: of, day } = filter;
  if (cases.length === 0)
    return { content: lines(heading, words.say(of || day ? 'fairPlay.noResults' : 'fairPlay.nothing')) };
  const pager = pagerButtons(paged, (page) => ({ do: 'cases', of, day, page, stood: standing }), words);
  return {
    content: lines(
      dotted(heading, pageLabel(paged, words)),
      ...cases.map((found, index) => caseLines(found, index, words)),
      footnote(sentences(words.say('fairPlay.caution'), words.say('fairPlay.typedMeans'))),
    ),
    // The pager comes first, where no page can put a ruling under the finger.
    rows: [...pager, ...cases.map((found, index) => caseButtons(found, index, words))],
  };
}

function rulingView(found: Case, words: Words): View {
  const values = { name: nameText(found.playerId, found.name), day: { day: found.day } };
  if (!found.ruling) return { content: words.say('fairPlay.undone', values) };
  return {
    content: words.say(found.ruling === 'struck' ? 'fairPlay.struck' : 'fairPlay.cleared', values),
    rows: [[{ label: words.say('button.undoRuling'), action: ruleAction(found, null) }]],
  };
}

export function mayModerate(permissions: Readonly<PermissionsBitField> | null | undefined): boolean {
  return permissions?.any([PermissionFlagsBits.ManageGuild, PermissionFlagsBits.ModerateMembers]) ?? false;
}

/** Asked at every press, as a message can outlast its reader's powers. */
function moderatedServer({ actor: { guildId }, permissions }: Call): string {
  if (guildId === null || !mayModerate(permissions)) throw refusal('refusal.needsModerator');
  return guildId;
}

export function showCases(call: Call, filter: ResultFilter, page = 0, stood = 0): Promise<unknown> {
  const cases = casesIn(call.play, moderatedServer(call), filter, page, stood);
  return call.respond.show(fairPlayView(cases, filter, call.words));
}

/** It answers in a new message and leaves the list alone, so that a second tap cannot land on another result. */
export async function ruleOn(call: Call, { of, day, as }: Action<'rule'>): Promise<unknown> {
  const guildId = moderatedServer(call);
  call.respond.expectNewMessage();
  const ruled = await call.perform({ do: 'rule', result: { guildId, day, playerId: of }, ruling: as });
  void moveRoleNow(call.poster, guildId);
  return call.respond.reply(rulingView(ruled, call.words));
}
