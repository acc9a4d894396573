import { messageOf } from '../life/errors.ts';
import { fieldsOf, type Reply, type Request } from './port.ts';

export type Post = (reply: Reply, transfer: ArrayBuffer[]) => void;

/** Fields of these names are made for the caller alone, so they move. Any other may be shared, as a rule's table is. */
const MOVING_FIELDS = ['bytes', 'samples'];

const buffersIn = (value: unknown, name = MOVING_FIELDS[0], depth = 2): ArrayBuffer[] => {
  if (value instanceof Uint8Array) return MOVING_FIELDS.includes(name) ? [value.buffer as ArrayBuffer] : [];
  return depth > 0 ? fieldsOf(value).flatMap(([field, inner]) => buffersIn(inner, field, depth - 1)) : [];
};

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
