export const LAYOUTS = ['columns', 'rows'] as const;
export type Layout = (typeof LAYOUTS)[number];
