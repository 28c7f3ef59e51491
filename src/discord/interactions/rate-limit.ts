export { rateLimiter } from '../../play/core/index.ts';
