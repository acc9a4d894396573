type Methods<T> = { [K in keyof T]: (...args: never[]) => unknown };

/** Every method answers with a promise. */
export type Later<T extends Methods<T>> = {
  readonly [K in keyof T]: (...args: Parameters<T[K]>) => Promise<Awaited<ReturnType<T[K]>>>;
};

/** A part whose code is fetched when one of its methods is first called. If that fails, the next call tries again. */
export function partOnDemand<T extends Methods<T>>(load: () => Promise<T>): Later<T> {
  let part: Promise<T> | undefined;
  const forget = (error: unknown) => ((part = undefined), Promise.reject(error));
  return new Proxy({} as Later<T>, {
    get:
      (_, name) =>
      async (...args: never[]) =>
        (await (part ??= load().catch(forget)))[name as keyof T](...args),
  });
}
