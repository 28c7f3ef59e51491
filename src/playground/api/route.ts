import type { Grant } from '../model/activity.ts';
import type { Uploads } from '../model/message.ts';

export type RouteName =
  | 'gateway'
  | 'me'
  | 'token'
  | 'instance'
  | 'application'
  | 'get-commands'
  | 'put-commands'
  | 'callback'
  | 'follow-up'
  | 'get-reply'
  | 'edit-reply'
  | 'delete-reply'
  | 'channel'
  | 'history'
  | 'post'
  | 'get-message'
  | 'edit-message'
  | 'delete-message'
  | 'edit-channel'
  | 'start-thread'
  | 'forum-post'
  | 'active-threads'
  | 'archived-threads'
  | 'thread-member'
  | 'open-dm'
  | 'make-role'
  | 'give-role'
  | 'take-role'
  | 'guild-channels'
  | 'roles'
  | 'member';

/** A request as the log keeps it and as faults match it. */
export interface ApiRequest {
  readonly route: RouteName | 'unknown';
  readonly method: string;
  /** Without `/api/v10` and the query. */
  readonly path: string;
  readonly params: Readonly<Record<string, string>>;
  readonly query: URLSearchParams;
  /** The JSON, which for an upload is `payload_json`; or a form's `URLSearchParams`. */
  readonly body: unknown;
  /** What its bearer token stands for, if it has a good one. */
  readonly grant?: Grant;
  /** `performance.now()` on arrival. */
  readonly at: number;
  /** Set once the answer is decided. */
  status?: number;
  code?: number;
}

export interface Route {
  readonly name: RouteName;
  /** Such as `GET /channels/:channel`. */
  readonly pattern: string;
  /** Returns the JSON answer, or nothing for 204. Throws a Refusal. */
  readonly handle: (request: ApiRequest, uploads: Uploads) => unknown;
}

export const route = (name: RouteName, pattern: string, handle: Route['handle']): Route => ({ name, pattern, handle });

export function router(routes: readonly Route[]) {
  const compiled = routes.map((route) => ({
    route,
    expression: new RegExp(`^${route.pattern.replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`),
  }));
  return (method: string, path: string): { route?: Route; params: Record<string, string> } => {
    for (const { route, expression } of compiled) {
      const match = expression.exec(`${method} ${path}`);
      if (match) return { route, params: { ...match.groups } };
    }
    return { params: {} };
  };
}
