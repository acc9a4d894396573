import { messageOf } from '../life/errors.ts';
import { fieldsOf, type CallRequest, type Request, type RpcMessage } from './port.ts';

export type Post = (message: RpcMessage, transfer: ArrayBuffer[]) => void;

/** Bytes in fields of these names are made for the caller alone. Any others may be shared, as a rule's table is. */
const TRANSFERRED_FIELDS = ['bytes', 'samples'];

/**
 * Finds the buffers of an answer that can be transferred and need not be copied. An answer that is all bytes is one.
 */
function transferablesIn(value: unknown, fieldName = 'bytes', depth = 2): ArrayBuffer[] {
  if (value instanceof Uint8Array) return TRANSFERRED_FIELDS.includes(fieldName) ? [value.buffer as ArrayBuffer] : [];
  return depth > 0 ? fieldsOf(value).flatMap(([name, inner]) => transferablesIn(inner, name, depth - 1)) : [];
}

/**
 * Answers calls with the methods of the service that `start` makes, and returns the function that takes requests.
 * Calls begin in order, each once `prepare` has resolved for it. If that rejects, only that call fails.
 */
export function serve(
  start: (emit: (event: unknown) => void) => object | Promise<object>,
  post: Post,
  prepare?: (method: string, args: unknown[]) => Promise<void>,
): (request: Request) => void {
  const started = Promise.resolve(start((event) => post({ type: 'event', event }, [])));
  let lastBegun = Promise.resolve();

  function refuse(id: number, error: unknown): void {
    post({ type: 'refusal', id, name: error instanceof Error ? error.name : 'Error', message: messageOf(error) }, []);
  }

  /** Resolves when the call has begun, so that a slow answer holds up no later call. */
  async function begin({ id, method, args }: CallRequest): Promise<void> {
    const service = (await started) as Record<string, (...args: unknown[]) => unknown>;
    await prepare?.(method, args);
    Promise.resolve(service[method](...args))
      .then((value) => post({ type: 'answer', id, value }, transferablesIn(value)))
      .catch((error: unknown) => refuse(id, error));
  }

  return (request) => {
    if (request.type === 'ping') return post({ type: 'pong' }, []);
    lastBegun = lastBegun.then(() => begin(request)).catch((error: unknown) => refuse(request.id, error));
  };
}
