import { PermissionFlagsBits, type PermissionsBitField } from 'discord.js';
import { refusal } from '../../../play/core/index.ts';
import { type Case, type CasePage, casesIn, type ResultFilter, type Ruling } from '../../../play/daily/index.ts';
import { type Moderating, mayRuleOn } from '../../../play/player/index.ts';
import { dotted, type Part, sentences, type Words } from '../../../words/words.ts';
import type { Action } from '../../interactions/actions.ts';
import type { Call } from '../../interactions/call.ts';
import { unmarked } from '../../interactions/marked-names.ts';
import { nameText } from '../../interactions/names.ts';
import { type Button, MAX_CONTENT, pageLabel, pagerButtons, type View } from '../../interactions/view.ts';
import { footnote, lines, moment, parLabel, winWords } from '../../interactions/words.ts';
import { moveRoleNow } from './roles.ts';

function ruleAction({ playerId, day, version }: Case, as: Ruling | null): Action {
  return { do: 'rule', of: playerId, day, as, v: version };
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

function rulingWords({ ruling, ruled }: Case, words: Words): Part {
  const state = ruling && `**${words.say(ruling === 'struck' ? 'fairPlay.isStruck' : 'fairPlay.isCleared')}**`;
  if (!ruled) return state;
  const { by, at } = ruled;
  return dotted(
    state ?? words.say('fairPlay.wasUndone'),
    by
      ? words.say('fairPlay.ruledBy', { name: nameText(by.playerId, by.name) })
      : words.say('fairPlay.ruledByForgotten'),
    moment(at, 'R'),
  );
}

function caseLines(found: Case, index: number, words: Words): string {
  const { playerId, name, day, win, par } = found;
  return lines(
    dotted(
      `**${index + 1}.** ${nameText(playerId, name)}`,
      words.tell({ day }),
      winWords(win, par, words),
      parLabel(par, words),
      rulingWords(found, words),
    ),
    `> ${evidenceWords(found, words)}`,
  );
}

function caseButtons(call: Call, found: Case, index: number): Button[] {
  const { words } = call;
  const number = index + 1;
  const disabled = !mayRuleOn(call.actor, found.playerId, powersOf(call));
  const button = (label: string, as: Ruling | null): Button => ({
    label,
    action: ruleAction(found, as),
    disabled,
  });
  if (found.ruling) return [button(words.say('button.undoRulingNumber', { number }), null)];
  return [
    { ...button(words.say('button.strikeResult', { number }), 'struck'), style: 'danger' },
    button(words.say('button.clearResult', { number }), 'cleared'),
  ];
}

function fairPlayView(call: Call, { cases, standing, ...paged }: CasePage, filter: ResultFilter): View {
  const { words } = call;
  const heading = words.say('fairPlay.heading');
  const { playerId: of, period: day } = filter;
  if (cases.length === 0)
    return { content: lines(heading, words.say(of || day ? 'fairPlay.noResults' : 'fairPlay.nothing')) };
  const pager = pagerButtons(paged, (page) => ({ do: 'cases', of, day, page, stood: standing }), words);
  const list = lines(
    dotted(heading, pageLabel(paged, words)),
    ...cases.map((found, index) => caseLines(found, index, words)),
  );
  const whole = lines(list, footnote(sentences(words.say('fairPlay.caution'), words.say('fairPlay.typedMeans'))));
  return {
    content: unmarked(whole).length <= MAX_CONTENT ? whole : list,
    // The pager comes first, where no page can put a ruling under the finger.
    rows: [...pager, ...cases.map((found, index) => caseButtons(call, found, index))],
  };
}

function rulingView(found: Case, words: Words): View {
  const values = { name: nameText(found.playerId, found.name), day: { day: found.day } };
  if (!found.ruling) return { content: words.say('fairPlay.undone', values) };
  return {
    content: lines(
      words.say(found.ruling === 'struck' ? 'fairPlay.struck' : 'fairPlay.cleared', values),
      caseLines(found, 0, words),
    ),
    rows: [[{ label: words.say('button.undoRuling'), action: ruleAction(found, null) }]],
  };
}

function changedView(call: Call, found: Case): View {
  return {
    content: lines(call.words.say('fairPlay.changed'), caseLines(found, 0, call.words)),
    rows: [caseButtons(call, found, 0)],
  };
}

export function powersOf({ permissions }: Call): Moderating {
  return { managesServer: permissions?.has(PermissionFlagsBits.ManageGuild) ?? false };
}

export function mayModerate(permissions: Readonly<PermissionsBitField> | null | undefined): boolean {
  return permissions?.any([PermissionFlagsBits.ManageGuild, PermissionFlagsBits.ModerateMembers]) ?? false;
}

/** Asked at every press, as a message can outlast its reader's powers. */
function moderatedServer({ actor: { guildId }, permissions }: Call): string {
  if (guildId === null || !mayModerate(permissions)) throw refusal('refusal.needsModerator');
  return guildId;
}

export async function showCases(call: Call, filter: ResultFilter, page = 0, stood = 0): Promise<unknown> {
  const cases = await casesIn(call.play, moderatedServer(call), filter, page, stood);
  return call.respond.show(fairPlayView(call, cases, filter));
}

/** It answers in a new message and leaves the list alone, so that a second tap cannot land on another result. */
export async function ruleOn(call: Call, { of, day, as, v: version }: Action<'rule'>): Promise<unknown> {
  const guildId = moderatedServer(call);
  call.respond.expectNewMessage();
  const result = { guildId, day, playerId: of };
  const found = await call.perform({ do: 'rule', result, ruling: as, version, ...powersOf(call) });
  if (found.ruling !== as) return call.respond.reply(changedView(call, found));
  void moveRoleNow(call.poster, guildId);
  return call.respond.reply(rulingView(found, call.words));
}
