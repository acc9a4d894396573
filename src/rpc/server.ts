import { messageOf, NotYet } from '../life/errors.ts';
import { fieldsOf, type Reply, type Request } from './port.ts';

export type Post = (reply: Reply, transfer: ArrayBuffer[]) => void;

/** Fields of these names are made for the caller alone, so they move. Any other may be shared, as a rule's table is. */
const MOVING_FIELDS = ['bytes', 'samples'];

const buffersIn = (value: unknown, name = MOVING_FIELDS[0], depth = 2): ArrayBuffer[] => {
  if (value instanceof Uint8Array) return MOVING_FIELDS.includes(name) ? [value.buffer as ArrayBuffer] : [];
  return depth > 0 ? fieldsOf(value).flatMap(([field, inner]) => buffersIn(inner, field, depth - 1)) : [];
};

/**
 * Answers calls, in order, with the methods of what `start` makes. Returns the function that takes requests. A method that
 * throws `NotYet` is called again when it can be, and later calls wait behind it.
 */
export function serve(
  start: (emit: (event: unknown) => void) => object | Promise<object>,
  post: Post,
): (request: Request) => void {
  const started = Promise.resolve(start((event) => post({ type: 'event', event }, [])));
  let earlier: Promise<unknown> = started;
  /** The answer is wrapped, so that waiting for a call to begin is not waiting for it to end. */
  const begin = async (method: string, args: unknown[]): Promise<{ answer: unknown }> => {
    const service = await started;
    try {
      return { answer: Reflect.apply(Reflect.get(service, method) as () => unknown, service, args) as unknown };
    } catch (error) {
      if (!(error instanceof NotYet)) throw error;
      await error.ready;
      return begin(method, args);
    }
  };
  return (request) => {
    if (request.type === 'ping') return post({ type: 'pong' }, []);
    const { id, method, args } = request;
    const next = () => begin(method, args);
    const begun = earlier.then(next, next);
    earlier = begun;
    begun
      .then(({ answer }) => answer)
      .then((value) => post({ type: 'answer', id, value }, buffersIn(value)))
      .catch((error: unknown) =>
        post(
          { type: 'refusal', id, name: error instanceof Error ? error.name : 'Error', message: messageOf(error) },
          [],
        ),
      );
  };
}
