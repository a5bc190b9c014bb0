/** Reads items until `enough` says so, and returns them with a stream that still begins at the first. */
export async function peek<Item>(
  stream: AsyncGenerator<Item>,
  enough: (head: Item[]) => boolean,
): Promise<[head: Item[], whole: AsyncGenerator<Item>]> {
  const head: Item[] = [];
  while (!enough(head)) {
    const next = await stream.next();
    if (next.done) break;
    head.push(next.value);
  }
  async function* whole() {
    yield* head;
    yield* stream;
  }
  return [head, whole()];
}
