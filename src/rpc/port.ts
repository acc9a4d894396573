export interface CallRequest {
  readonly type: 'call';
  readonly id: number;
  readonly method: string;
  readonly args: unknown[];
}

/** What the page sends to a worker. A ping asks only for a sign of life. */
export type Request = CallRequest | { readonly type: 'ping' };

/** What a worker sends to the page. */
export type RpcMessage =
  | { readonly type: 'answer'; readonly id: number; readonly value: unknown }
  | { readonly type: 'refusal'; readonly id: number; readonly name: string; readonly message: string }
  /** A message that answers no call, such as progress. */
  | { readonly type: 'event'; readonly event: unknown }
  | { readonly type: 'pong' };

/** The near end of a channel to a worker, or to something that behaves like one. Messages arrive in order. */
export interface Port {
  send(request: Request, transfer: ArrayBuffer[]): void;
  close(): void;
  /** Call when the worker has gone silent. A worker that others share is then ended for them too. */
  giveUp?(): void;
}

export interface PortListener {
  readonly receive: (message: RpcMessage) => void;
  readonly died: () => void;
}

export type Connect = (listener: PortListener) => Port;

/** What a call resolves with. */
export type Answer<Method> = Method extends (...args: never[]) => infer Result ? Awaited<Result> : never;
export type Arguments<Method> = Method extends (...args: infer Args) => unknown ? Args : never;

/** Lists the fields of a plain object. Any other value has none. */
export const fieldsOf = (value: unknown): [name: string, value: unknown][] =>
  value instanceof Object && Object.getPrototypeOf(value) === Object.prototype ? Object.entries(value) : [];
