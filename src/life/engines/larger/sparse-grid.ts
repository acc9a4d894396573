/** Things at any column and row that are safe integers. */
export class SparseGrid<T> {
  private readonly rows = new Map<number, Map<number, T>>();
  /** In the order that they were added. */
  readonly all: T[] = [];

  get(column: number, row: number): T | undefined {
    return this.rows.get(row)?.get(column);
  }

  add(column: number, row: number, item: T): T {
    let columns = this.rows.get(row);
    if (!columns) this.rows.set(row, (columns = new Map<number, T>()));
    columns.set(column, item);
    this.all.push(item);
    return item;
  }
}
