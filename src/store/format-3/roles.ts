export const ROLES = '';
