import { DateTime, IANAZone } from 'luxon';

/** This computer's time zone, or UTC if it has none with a name. */
export function localZone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return /^[a-z]/i.test(timeZone ?? '') && IANAZone.isValidZone(timeZone) ? timeZone : 'UTC';
}

/** With the time on this computer's clock, where that is another. */
export function describeMidnight(zone: string): string {
  const midnight = DateTime.now().setZone(zone).plus({ days: 1 }).startOf('day');
  const here = midnight.setZone(localZone());
  return `midnight in ${zone}${here.offset === midnight.offset ? '' : `, which is ${here.toFormat('HH:mm', { locale: 'en' })} here`}`;
}

export const describeDayEnd = (zone: string) => `${describeMidnight(zone)}. DAILY_TIMEZONE sets that`;
