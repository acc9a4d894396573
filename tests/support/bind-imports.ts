import type { Plugin } from 'vite';

/** A named import from one of our own files, as the TypeScript transform prints it. */
const OWN_IMPORT = /^import \{(.+)\} from ("\.[^"]+");$/gm;

/**
 * Vitest turns each use of an import into a call of a getter, which is slow in an inner loop. This plugin reads each
 * import once, into a constant. That is safe while no files import each other in a circle and no export is reassigned.
 */
export const bindImports: Plugin = {
  name: 'bind-imports',
  enforce: 'post',
  transform: {
    filter: { id: { include: /\.tsx?$/, exclude: /node_modules/ } },
    handler(code) {
      const bind = (_: string, names: string, path: string, offset: number) =>
        `import * as module${offset} from ${path}; const {${names.replaceAll(' as ', ': ')}} = module${offset};`;
      // Every statement keeps its line, so the source map stays as it is.
      return { code: code.replaceAll(OWN_IMPORT, bind), map: null };
    },
  },
};
