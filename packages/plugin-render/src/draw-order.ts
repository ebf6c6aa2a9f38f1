interface Ordered {
  readonly id: string;
  readonly order?: number;
}

/** A copy sorted by `order` and then by id, so that the order in which they were listed plays no part. */
export function inDrawOrder<T extends Ordered>(items: readonly T[]): T[] {
  return [...items].sort(
    (a, b) => (a.order ?? 0) - (b.order ?? 0) || Number(a.id > b.id) - Number(a.id < b.id),
  );
}
