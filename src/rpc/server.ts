import { messageOf } from '../life/errors.ts';
import { partsOf, type Reply, type Request } from './port.ts';

export type Post = (reply: Reply, transfer: ArrayBuffer[]) => void;

/** Bytes in an answer are made for the caller alone, so they move instead of being copied. */
const buffersIn = (value: unknown): ArrayBuffer[] =>
  partsOf(value).flatMap((part) => (part instanceof Uint8Array ? [part.buffer as ArrayBuffer] : []));

/** Answers calls, in order, with the methods of what `start` makes. Returns the function that takes requests. */
export function serve(
  start: (emit: (event: unknown) => void) => object | Promise<object>,
  post: Post,
): (request: Request) => void {
  const started = Promise.resolve(start((event) => post({ type: 'event', event }, [])));
  return (request) => {
    if (request.type === 'ping') return post({ type: 'pong' }, []);
    const { id, method, args } = request;
    started
      .then((service) => Reflect.apply(Reflect.get(service, method) as () => unknown, service, args) as unknown)
      .then((value) => post({ type: 'answer', id, value }, buffersIn(value)))
      .catch((error: unknown) =>
        post(
          { type: 'refusal', id, name: error instanceof Error ? error.name : 'Error', message: messageOf(error) },
          [],
        ),
      );
  };
}
