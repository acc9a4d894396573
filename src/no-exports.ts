// The type of the style sheets and of the worker's script, so that TypeScript accepts a host's import of them.
export type {};
