export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** About `most` of the items, evenly spread, with the first and the last. */
export function thinned<Item>(items: readonly Item[], most: number): Item[] {
  const stride = Math.ceil(items.length / most);
  return items.filter((_, at) => at % stride === 0 || at === items.length - 1);
}
