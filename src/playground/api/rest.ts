import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { invalidForm, mishap, mistake, OAuthRefusal, Refusal } from '../errors.ts';
import {
  type Answer,
  attachmentIdIn,
  errorAnswer,
  isOwnRequest,
  rateLimited,
  readBody,
  send,
  sendAttachment,
} from '../http.ts';
import { sum } from '../limits/check.ts';
import type { Uploads } from '../model/message.ts';
import type { World } from '../model/world.ts';
import { activityRoutes } from './activity-routes.ts';
import { applicationRoutes } from './application-routes.ts';
import { channelRoutes } from './channel-routes.ts';
import type { Faults } from './faults.ts';
import type { Gateway } from './gateway.ts';
import { interactionRoutes } from './interaction-routes.ts';
import type { Interactions } from './interactions.ts';
import { memberRoutes } from './member-routes.ts';
import { OldEditLimit, RateLimit, type RouteLimits } from './rate-limits.ts';
import { type ApiRequest, type Route, router } from './route.ts';
import { threadRoutes } from './thread-routes.ts';

const API_PREFIX = /^\/api\/v10(?=\/)/;

/** Takes each HTTP request through faults, authorization and rate limits to its route. */
export class RestApi {
  readonly requests: ApiRequest[] = [];
  /** How many answers had each status. A lean stand-in keeps this too. */
  readonly statusCounts: Record<number, number> = {};
  readonly #globalLimit = new RateLimit(50, 1000);
  readonly #invalidLimit = new RateLimit(10_000, 600_000);
  readonly #routeLimits: RouteLimits | null;
  readonly #oldEditLimit: OldEditLimit;
  readonly #world: World;
  readonly #faults: Faults;
  readonly #interactions: Interactions;
  readonly #find: ReturnType<typeof router>;

  constructor(
    world: World,
    gateway: Gateway,
    interactions: Interactions,
    faults: Faults,
    routeLimits: RouteLimits | null,
  ) {
    this.#routeLimits = routeLimits;
    this.#oldEditLimit = new OldEditLimit(world);
    this.#world = world;
    this.#faults = faults;
    this.#interactions = interactions;
    this.#find = router([
      ...interactionRoutes(world, interactions),
      ...channelRoutes(world),
      ...threadRoutes(world),
      ...memberRoutes(world),
      ...activityRoutes(world),
      ...applicationRoutes(world, gateway),
    ]);
  }

  async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isOwnRequest(incoming)) return send(response, errorAnswer(403, 0, 'Only local programs are answered.'));
    const [target, search] = (incoming.url ?? '').split('?');
    const fileId = attachmentIdIn(target);
    if (fileId) return sendAttachment(response, this.#world.files.get(fileId));

    const method = incoming.method ?? 'GET';
    const path = target.replace(API_PREFIX, '').replace('%40', '@');
    try {
      const { route, params } = this.#find(method, API_PREFIX.test(target) ? path : '');
      const { body, uploads } = await readBody(incoming, !this.#world.lean);
      const uploadMs = (1000 * sum([...uploads.values()].map(({ size }) => size))) / this.#faults.uploadBytesPerSecond;
      if (uploadMs > 0) await sleep(uploadMs, undefined, { ref: false });
      const query = new URLSearchParams(search);
      const request: ApiRequest = {
        route: route?.name ?? 'unknown',
        method,
        path,
        params,
        query,
        body,
        grant: this.#world.grants.find(incoming.headers.authorization?.match(/^Bearer (.+)/)?.[1] ?? ''),
        at: performance.now(),
      };
      if (!this.#world.lean) this.requests.push(request);

      const answer = await this.#throughFaults(request, () => this.#answer(incoming, route, request, uploads));
      if (answer === 'reset') return void response.destroy();
      request.status = answer.status;
      request.code = answer.code;
      this.#send(response, answer);
    } catch (error) {
      // A bot that is killed while it uploads has broken no rule.
      if (incoming.complete) this.#send(response, this.#refuse(`${method} ${path}`, error));
    }
  }

  async #throughFaults(request: ApiRequest, answer: () => Answer): Promise<Answer | 'reset'> {
    const injection = this.#faults.injectionFor(request);
    if (!injection) return answer();
    const interaction = this.#interactions.find(request.params.token);
    if (interaction) interaction.disturbed = true;
    const early = injection.after ? answer() : undefined;
    return (await injection.apply()) ?? early ?? answer();
  }

  #answer(incoming: IncomingMessage, route: Route | undefined, request: ApiRequest, uploads: Uploads): Answer {
    try {
      if (this.#invalidLimit.remaining === 0) throw mistake(429, 0, 'Banned for 10,000 invalid requests in 10 minutes');
      if (!route) throw mistake(404, 0, '404: Not Found');
      if (request.body instanceof URLSearchParams && route.name !== 'token') throw invalidForm('send JSON, not a form');
      // These bring their own authority, which exempts them from the bot's global limit.
      const isExempt = request.params.token || route.name === 'token' || (route.name === 'me' && request.grant);
      if (!isExempt) {
        if (incoming.headers.authorization !== `Bot ${this.#world.token}`) throw mishap(401, 0, '401: Unauthorized');
        if (!this.#globalLimit.take()) return rateLimited(this.#globalLimit.resetsInMs, true);
      }
      const handle = (): Answer => {
        const limited = this.#oldEditLimit.refusalOf(request);
        if (limited) return limited;
        const json = route.handle(request, uploads);
        return { status: json === undefined ? 204 : 200, json };
      };
      return this.#routeLimits?.apply(request, handle) ?? handle();
    } catch (error) {
      return this.#refuse(`${request.method} ${request.path}`, error);
    }
  }

  #refuse(what: string, error: unknown): Answer {
    const { status, code, message, botsFault } =
      error instanceof Refusal ? error : mistake(500, 0, `The stand-in itself failed: ${String(error)}`);
    if (botsFault) this.#world.violations.push(`${what}: ${status} (${code}) ${message}`);
    return error instanceof OAuthRefusal ? { status, json: { error: message } } : errorAnswer(status, code, message);
  }

  #send(response: ServerResponse, answer: Answer): void {
    this.statusCounts[answer.status] = (this.statusCounts[answer.status] ?? 0) + 1;
    if ([401, 403, 429].includes(answer.status)) this.#invalidLimit.take();
    send(response.setHeader('date', new Date(this.#world.now()).toUTCString()), answer);
  }
}
