import { z } from 'zod';

/** An amount to add under a key, in a group of keys. */
export type Increment = readonly [group: string, key: string, amount: number];

export const storedCountsSchema = z.record(z.string(), z.record(z.string(), z.number()));
export type StoredCounts = z.infer<typeof storedCountsSchema>;

/** Numbers under keys, in groups. A key whose number is 0 takes no room. */
export class Counts {
  private readonly groups = new Map<string, Map<string, number>>();

  constructor(...stored: StoredCounts[]) {
    for (const [group, keys] of stored.flatMap((each) => Object.entries(each)))
      for (const [key, amount] of Object.entries(keys)) this.add([group, key, amount]);
  }

  add([group, key, amount]: Increment): void {
    const keys = this.groups.get(group) ?? new Map<string, number>();
    const sum = (keys.get(key) ?? 0) + amount;
    if (sum === 0) keys.delete(key);
    else keys.set(key, sum);
    if (keys.size === 0) this.groups.delete(group);
    else this.groups.set(group, keys);
  }

  get(group: string, key: string): number {
    return this.groups.get(group)?.get(key) ?? 0;
  }

  group(name: string): ReadonlyMap<string, number> {
    return this.groups.get(name) ?? new Map();
  }

  groupNames(): string[] {
    return [...this.groups.keys()];
  }

  toJSON(): StoredCounts {
    return Object.fromEntries([...this.groups].map(([group, keys]) => [group, Object.fromEntries(keys)]));
  }
}
