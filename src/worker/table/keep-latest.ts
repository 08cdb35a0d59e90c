/** Keeps the latest result. While another is worked out the old one stays, as that work may fail. */
export function keepLatest<Value>(): (key: unknown, make: () => Promise<Value>) => Promise<Value> {
  let latest: { key: string; value: Value } | null = null;
  return async (parts, make) => {
    const key = JSON.stringify(parts);
    if (latest?.key === key) return latest.value;
    const value = await make();
    latest = { key, value };
    return value;
  };
}
