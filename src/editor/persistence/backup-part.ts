/** What could be read of a store. */
export interface Reading<Item> {
  readonly items: readonly Item[];
  /** Why some of the store could not be read. */
  readonly error?: unknown;
}

export interface Merged<Item> {
  /** The backup's items that are in storage now, whether or not they were before. */
  readonly restored: readonly Item[];
  /** Those that storage has refused, and why. */
  readonly refused?: { readonly items: readonly Item[]; readonly error: unknown };
  /** Sentences about what was not taken just as it is. */
  readonly notes?: readonly string[];
}

/** One kind of stored thing in a backup. Neither `read` nor `merge` rejects when storage fails. */
export interface BackupPart<Item> {
  /** What a sentence calls all of it, such as "stamps". */
  readonly label: string;
  /** Such as "3 stamps". It is not asked about an empty list, and may be empty for items not worth a mention. */
  count(items: readonly Item[]): string;
  read(): Promise<Reading<Item>>;
  /** Loses nothing that is here, and changes nothing more when it is given the same items again. */
  merge(items: readonly Item[]): Promise<Merged<Item>>;
}

/** A part whose items are JSON. */
export interface BackupStore<Item> extends BackupPart<Item> {
  /** Its key in the file, which never changes. */
  readonly name: string;
  /** Undefined for an item that is damaged, or from a later release. */
  readonly parse: (item: unknown) => Item | undefined;
}
