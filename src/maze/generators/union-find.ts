/** Disjoint sets (union-find). */
export class UnionFind {
  private readonly parent: Int32Array;

  constructor(size: number) {
    this.parent = new Int32Array(size).fill(-1);
  }

  clear(): void {
    this.parent.fill(-1);
  }

  find(item: number): number {
    const { parent } = this;
    let root = item;
    while (parent[root] >= 0) root = parent[root];
    if (root !== item) parent[item] = root;
    return root;
  }

  /** False if the two were joined already. A root holds its set's size, negated. */
  join(a: number, b: number): boolean {
    const { parent } = this;
    const rootA = this.find(a);
    const rootB = this.find(b);
    if (rootA === rootB) return false;
    const larger = parent[rootA] <= parent[rootB] ? rootA : rootB;
    const smaller = rootA + rootB - larger;
    parent[larger] += parent[smaller];
    parent[smaller] = larger;
    return true;
  }
}
