import { LRUCache } from 'lru-cache';
import { venuesWithPasses } from '../../play/player/index.ts';
import type { TableContext } from './context.ts';
import { type Allowance, allowance } from './limits.ts';

const BUCKETS_KEPT = 10_000;
/** Listing the venues reads every pass, which a flood must not do for each request. */
const VENUES_KEPT_MS = 1000;

const aMinute = (count: number) => allowance(count / 60, count);

/**
 * Only Discord can tell an Activity's good code from a bad one, so each check is paid for first, and a good code gets
 * the payment back. Gives the buckets that paid, or null if Discord must not be asked now.
 */
export function codeChecks({
  play,
  limits,
}: TableContext): (address: string, instanceId: string) => Allowance[] | null {
  const most = limits.badCodesAMinute;
  const bucketsOf = (count: number) =>
    new LRUCache<string, Allowance>({ max: BUCKETS_KEPT, memoMethod: () => aMinute(count) });
  const [byAddress, byVenue] = [bucketsOf(most.address), bucketsOf(most.venue)];
  const allAddresses = aMinute(most.allAddresses);
  const venues = new LRUCache<'all', Set<string>>({
    max: 1,
    ttl: VENUES_KEPT_MS,
    memoMethod: () => new Set(venuesWithPasses(play)),
  });

  return (address, instanceId) => {
    const buckets = [byAddress.memo(address), allAddresses];
    if (buckets.every((bucket) => bucket.take())) return buckets;
    // An instance's id holds that of its server or conversation, which has a reserve while anyone there has a pass.
    const venue = instanceId.split('-').find((part) => venues.memo('all').has(part));
    return venue && byVenue.memo(venue).take() ? [byVenue.memo(venue)] : null;
  };
}
