import { describe, expect, test } from 'vitest';
import { addDays, monthStart } from '../../src/dates/day.ts';
import { readDay } from '../../src/dates/read-day.ts';
import { readPeriod, suggestDays } from '../../src/dates/read-period.ts';
import { readTime } from '../../src/dates/read-time.ts';
import { readZone } from '../../src/dates/read-zone.ts';
import { catalogueOf, languages, wordsFor } from '../../src/words/languages.ts';
import { createWords } from '../../src/words/words.ts';

/** A Wednesday. */
const TODAY = '2026-03-04';

const english = catalogueOf('en');
const speaking = (locale: string) => createWords(locale, { 'language.locale': locale }, english);
const cases = (table: Record<string, Record<string, string>>) =>
  Object.entries(table).flatMap(([value, byLocale]) =>
    Object.entries(byLocale).flatMap(([locale, texts]) => texts.split(' | ').map((text) => [locale, text, value])),
  );

const LOCALES = ['en', 'es', 'pt-BR', 'fr', 'de', 'pl', 'tr', 'ru', 'ja'];

describe('dates', () => {
  test.each(
    cases({
      '2026-03-03': {
        es: 'ayer | martes | mar | 3 mar',
        'pt-BR': 'ontem | terça-feira | 3 de marco',
        fr: 'hier | mardi',
        de: 'Gestern | 3. März | 3. Maerz 2026',
        pl: 'wczoraj | we wtorek',
        tr: 'dün | DÜN | dun | Salı',
        ru: 'вчера',
        ja: '昨日 | きのう | 2026年3月3日(火)',
      },
      '2026-03-02': {
        es: 'anteayer | el lunes pasado',
        'pt-BR': 'anteontem | segunda passada',
        fr: 'avant-hier | lundi dernier',
        de: 'vorgestern | letzten Montag',
        pl: 'przedwczoraj | w zeszły poniedziałek | poniedzialek',
        tr: 'geçen pazartesi',
        ru: 'позавчера | в прошлый понедельник',
        ja: '一昨日 | 月曜日',
      },
      '2026-03-01': {
        en: '3 days ago | three days ago | on the 1st of March',
        es: 'hace 3 días',
        'pt-BR': 'há 3 dias | 1º de março',
        fr: 'il y a 3 jours | le 1er mars',
        de: 'vor 3 Tagen | vor drei Tagen',
        pl: '3 dni temu | w niedzielę',
        tr: '3 gün önce | pazar',
        ru: '3 дня назад',
        ja: '3日前 | 令和8年3月1日',
      },
      '2026-02-27': {
        en: 'Fri',
        es: 'el viernes',
        'pt-BR': 'sexta',
        fr: 'vendredi',
        de: 'am Freitag',
        pl: 'w piątek',
        tr: 'cuma günü',
        ru: 'в пятницу',
        ja: '金曜',
      },
      '2026-02-25': {
        en: 'a week ago | last weds',
        es: 'el miércoles pasado',
        de: 'letzten Mittwoch',
        pl: 'w zeszłą środę',
        tr: 'geçen çarşamba',
        ru: 'в прошлую среду',
      },
      '2025-12-25': {
        es: '25 de diciembre | 25 dic 2025',
        'pt-BR': '25 de dezembro',
        fr: '25 décembre | 25 decembre 2025',
        de: '25. Dezember | 25.12.',
        pl: '25 grudnia | 25 grudnia 2025 r.',
        tr: "25 Aralık | 25 ARALIK 2025 | 25 Aralık'ta",
        ru: '25 декабря | 25 декабря 2025 г.',
        ja: '12月25日 | ２０２５年１２月２５日',
        cs: '25. prosince',
      },
      '2025-07-14': { fr: '14 juillet | 14 juil.', pl: '14 lipca', en: '14 July' },
    }),
  )('in %s, %s is %s', (locale, text, day) =>
    expect(readPeriod(text, TODAY, speaking(locale))).toEqual({ ok: true, value: { span: 'day', day } }),
  );

  test.each(LOCALES)('%s reads English too, and guesses nothing', (locale) => {
    const read = (text: string) => readDay(text, TODAY, speaking(locale));
    for (const text of ['yesterday', 'Tue 3 Mar 2026', '2026-03-03', 'March 3rd', 'last tuesday']) {
      expect(read(text), text).toEqual({ ok: true, value: '2026-03-03' });
    }
    for (const text of ['01/02/2026', '1.2.', 'Mon 01/02/2026'])
      expect(read(text), text).toMatchObject({ code: 'refusal.ambiguousDate' });
    for (const text of ['1/2/05', '30 Feb', 'March', '9am', 'not yesterday', '3 to 5 March', '25']) {
      expect(read(text), text).toMatchObject({ code: 'refusal.unreadableDate' });
    }
  });

  test.each(LOCALES)('%s reads its own way of writing any day of the year', (locale) => {
    const formats = (['short', 'long'] as const).map(
      (width) =>
        new Intl.DateTimeFormat(locale, {
          weekday: width,
          day: 'numeric',
          month: width,
          year: 'numeric',
          timeZone: 'UTC',
        }),
    );
    for (let day = '2025-01-03'; day < '2026'; day = addDays(day, 15)) {
      for (const text of formats.map((format) => format.format(Date.parse(day)))) {
        expect(readDay(text, TODAY, speaking(locale)), text).toEqual({ ok: true, value: day });
      }
    }
  });

  test.each(languages())("a suggestion's label in %s reads back as its day", (language) => {
    const words = wordsFor(language);
    const days = suggestDays('', TODAY, 7, words);
    expect(days.map((day) => readDay(words.tell({ day }), TODAY, words).value)).toEqual(days);
  });

  test('suggestions are found by the words of the language', () => {
    expect(suggestDays('fevr', TODAY, 5, speaking('fr'))).toEqual(
      ['28', '27', '26', '25', '24'].map((day) => `2026-02-${day}`),
    );
    expect(suggestDays('ayer', TODAY, 5, speaking('es'))).toEqual(['2026-03-03']);
  });
});

describe('weeks and months', () => {
  const read = (text: string, locale = 'en', today = TODAY) => {
    const period = readPeriod(text, today, speaking(locale));
    return period.ok ? `${period.value.span} ${period.value.day}` : period.code;
  };

  test.each(
    cases({
      'week 2026-02-23': {
        en: 'last week | Previous Week | the past week | week from 25 Feb',
        es: 'la semana pasada | semana pasada | última semana',
        'pt-BR': 'semana passada | na semana passada',
        fr: 'la semaine dernière | semaine passee',
        de: 'letzte Woche | in der vorigen Woche',
        pl: 'w zeszłym tygodniu | zeszły tydzień | ubiegly tydzien',
        tr: 'geçen hafta | GEÇEN HAFTA | önceki hafta',
        ru: 'на прошлой неделе | прошлая неделя | за прошлую неделю',
        ja: '先週 | 前の週',
        cs: 'minulý týden',
      },
      'week 2026-02-16': { de: 'vorletzte Woche', es: 'la semana antepasada', ru: 'на позапрошлой неделе' },
      'week 2026-03-02': {
        en: 'this week | week',
        es: 'esta semana',
        'pt-BR': 'nesta semana',
        fr: 'cette semaine',
        de: 'diese Woche',
        pl: 'ten tydzień',
        tr: 'bu hafta',
        ru: 'эта неделя',
        ja: '今週',
      },
      'month 2026-02-01': {
        en: 'last month | February | in Feb | Feb. 2026 | 2026-02 | 2/2026 | February this year',
        es: 'el mes pasado | en febrero | febrero de 2026',
        'pt-BR': 'mês passado | no mes passado | em fevereiro | fev',
        fr: 'le mois dernier | en février | févr. | au mois de février',
        de: 'letzten Monat | letzter Monat | im Februar',
        pl: 'w zeszłym miesiącu | poprzedni miesiąc | luty | w lutym',
        tr: "geçen ay | Şubat | şubatta | Şubat'ta | şubat ayında",
        ru: 'в прошлом месяце | прошлый месяц | в феврале | февраль 2026 г.',
        ja: '先月 | 2月 | ２０２６年２月 | 今年の2月',
      },
      'month 2026-03-01': {
        en: 'this month | March | mar',
        es: 'este mes | marzo | mar 2026',
        'pt-BR': 'este mês | março',
        fr: 'ce mois-ci | ce mois | mars | en mars',
        de: 'dieser Monat | März | Maerz',
        pl: 'w tym miesiącu | marzec | w marcu',
        tr: 'bu ay | Mart',
        ru: 'этот месяц | в марте',
        ja: '今月 | 3月',
      },
      'month 2025-03-01': { en: 'last March | March 2025', fr: 'mars dernier', ja: '去年の3月' },
      'month 2025-02-01': { en: 'February last year', ru: 'в феврале прошлого года', pl: 'w lutym zeszłego roku' },
      'month 2025-04-01': { en: 'April', fr: "mois d'avril", pl: 'w kwietniu', ja: '4月' },
      'month 2025-05-01': { ru: 'в мае | май', pl: 'w maju', tr: 'mayısta' },
      'week 2026-03-09': { en: 'next week', ja: '来週' },
      'day 2026-03-03': { es: 'el martes pasado', fr: 'mardi dernier | mar.', ja: '3月3日 | 火曜' },
      'refusal.unreadableDate': { en: 'last | last year | last 2 months | 13/2026 | 3 | March April' },
      'refusal.dateTooEarly': { en: 'March 1999' },
    }),
  )('in %s, %s is %s', (locale, text, value) => expect(read(text, locale)).toBe(value));

  test.each(LOCALES)('%s reads English too, across New Year', (locale) =>
    expect(
      ['last week', 'this week', 'last month', 'December', 'Jan'].map((text) => read(text, locale, '2027-01-01')),
    ).toEqual(['week 2026-12-21', 'week 2026-12-28', 'month 2026-12-01', 'month 2026-12-01', 'month 2027-01-01']),
  );

  test.each(languages())('the title of a week or of any month in %s reads back', (language) => {
    const words = wordsFor(language);
    const day = '2026-02-23';
    const title = words.say('standings.weekFrom', { day: { day } });
    expect(readPeriod(title, TODAY, words).value).toEqual({ span: 'week', day });
    for (let back = 0; back < 12; back++) {
      const month = monthStart(TODAY, -back);
      const name = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' }).format(Date.parse(month));
      for (const text of [name, words.tell({ month })])
        expect(readPeriod(text, TODAY, words).value, text).toEqual({ span: 'month', day: month });
    }
  });
});

describe('times', () => {
  test.each(
    cases({
      '09:00': {
        en: '9 in the morning',
        es: 'a las 9 | las 9 de la mañana',
        'pt-BR': 'às 9 | 9 horas | 9h da manhã',
        fr: 'à 9h | 9 heures | 9h du matin',
        de: '9 Uhr | um 9 Uhr morgens',
        pl: 'o 9 | 9 rano | godz. 9',
        tr: "saat 9 | sabah 9'da",
        ru: 'в 9 утра | в 9 часов',
        ja: '9時 | 朝9時 | 午前9時',
      },
      '21:00': {
        en: '9 in the evening | 9 at night',
        es: '9 de la noche | 9 p. m.',
        'pt-BR': '9 da noite',
        fr: '9h du soir',
        de: 'um 9 Uhr abends',
        pl: '9 wieczorem',
        tr: 'akşam 9',
        ru: '9 вечера',
        ja: '午後9時 | 夜9時 | 21時',
      },
      '21:30': {
        es: 'a las 21:30',
        fr: '21 heures 30',
        de: '21 Uhr 30 | 21.30 Uhr',
        tr: 'saat 21.30',
        ja: '午後9時半 | 21時30分',
      },
      '15:00': {
        es: '3 de la tarde',
        fr: "3h de l'après-midi",
        pl: '3 po południu',
        tr: 'öğleden sonra 3',
        ru: '3 часа дня',
      },
      '02:00': { ru: '2 ночи', pl: '2 w nocy', es: '2 de la madrugada' },
      '12:00': {
        es: 'mediodía',
        'pt-BR': 'ao meio-dia',
        fr: 'midi | à midi',
        de: 'mittags',
        pl: 'w południe',
        tr: 'öğlen',
        ru: 'в полдень',
        ja: '正午',
      },
      '00:00': {
        es: 'medianoche | 12 de la noche',
        'pt-BR': 'meia-noite',
        fr: 'minuit',
        de: 'Mitternacht',
        pl: 'o północy',
        tr: 'gece yarısı',
        ru: 'полночь | 12 ночи',
        ja: '0時',
      },
    }),
  )('in %s, %s is %s', (locale, text, value) => expect(readTime(text, speaking(locale))).toEqual({ ok: true, value }));

  test.each(LOCALES)('%s reads English too, and guesses nothing', (locale) => {
    const read = (text: string) => readTime(text, speaking(locale));
    expect(['9pm', 'noon', '12am', '21h30'].map((text) => read(text).value)).toEqual([
      '21:00',
      '12:00',
      '00:00',
      '21:30',
    ]);
    const vague = [
      'now',
      'evening',
      'in 3 hours',
      'in 3',
      '9am EST',
      '9 to 10',
      'tomorrow 9am',
      'halb 9',
      'quarter to 9',
      '-1',
      '9:5',
    ];
    expect(vague.filter((text) => read(text).ok)).toEqual([]);
    expect(read('25:00')).toMatchObject({ code: 'refusal.noSuchTime', values: { time: '25:00' } });
  });
});

test('text that is far too long is refused unread', () => {
  const long = (text: string) => text.replace(' ', ' '.repeat(5000));
  expect([
    readDay(long('3 March'), TODAY, speaking('en')),
    readTime(long('9 am'), speaking('en')),
    readZone(long('New York')),
  ]).toMatchObject([
    { code: 'refusal.unreadableDate' },
    { code: 'refusal.unreadableTime' },
    { code: 'refusal.unknownTimeZone' },
  ]);
});

test.each(languages())('the dates that %s gives as examples are read', (language) => {
  const words = wordsFor(language);
  for (const key of ['refusal.unreadableDate', 'command.daily.date']) {
    const examples = [...catalogueOf(language)[key].matchAll(/[“„«「](.+?)[”“»」]/g)];
    expect(examples.map(([, text]) => readPeriod(text, TODAY, words))).toMatchObject([
      { value: { span: 'week', day: '2026-02-23' } },
      { value: { span: 'month', day: '2026-02-01' } },
    ]);
  }
});
