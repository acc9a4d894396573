import type { OfferedCollection } from '../editor/state/initial-options.ts';

/** The collections that the page's own `<meta>` tags offer. Reading them takes no request. */
export const offeredCollections = (): OfferedCollection[] =>
  Array.from(
    document.querySelectorAll<HTMLMetaElement>('meta[name=lifecanvas-collection]'),
    ({ content, dataset }) => ({
      url: content,
      name: dataset.name ?? content,
      about: dataset.about,
    }),
  );
