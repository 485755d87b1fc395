// The little that the benchmark uses of peers that ship no types.

declare module 'pathfinding' {
  const PathFinding: {
    Grid: new (matrix: number[][]) => object;
    BreadthFirstFinder: new () => {
      findPath(x: number, y: number, toX: number, toY: number, grid: object): [number, number][];
    };
  };
  export default PathFinding;
}

declare module 'ndarray' {
  export default function ndarray(data: Uint8Array, shape: number[]): object;
}

declare module 'l1-path-finder' {
  export default function createPlanner(grid: object): {
    search(row: number, col: number, toRow: number, toCol: number, path: number[]): number;
  };
}
