export { rateLimiter } from '../play/rate-limit.ts';
