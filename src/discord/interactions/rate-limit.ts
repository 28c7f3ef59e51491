export { rateLimiter } from '../../play/core/rate-limit.ts';
