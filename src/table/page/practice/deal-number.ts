/** Reads `617`, `#617` or `1,000,000`, grouped as in any language. Whether there is such a deal is for the server to say. */
export function readDealNumber(typed: string): number | null {
  const [, digits] = /^#?\s*(\d{1,15}|\d{1,3}(?:[\s,.'’]\d{3}){1,4})$/.exec(typed.normalize('NFKC').trim()) ?? [];
  return digits === undefined ? null : Number(digits.replace(/\D/g, ''));
}
