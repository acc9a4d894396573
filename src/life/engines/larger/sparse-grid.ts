/** A map from a column and a row, which may be any safe integers, to an item. */
export class SparseGrid<T> {
  private readonly rows = new Map<number, Map<number, T>>();
  /** The items in the order in which they were added. */
  readonly all: T[] = [];

  get(column: number, row: number): T | undefined {
    return this.rows.get(row)?.get(column);
  }

  add(column: number, row: number, item: T): T {
    let columns = this.rows.get(row);
    if (!columns) {
      columns = new Map<number, T>();
      this.rows.set(row, columns);
    }
    columns.set(column, item);
    this.all.push(item);
    return item;
  }
}
