const running = new Map<string, Promise<unknown>>();

/** A double click asks twice. While work of this name is running, asking again joins it. */
export function once<T>(name: string, work: () => Promise<T>): Promise<T> {
  const result = running.get(name) ?? work().finally(() => running.delete(name));
  running.set(name, result);
  return result as Promise<T>;
}
