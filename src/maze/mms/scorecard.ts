/** The score of a mouse that never arrives. */
const NO_ARRIVAL = 2000;
const RESET_PENALTY = 15;

interface Effort {
  distance: number;
  turns: number;
  'effective-distance': number;
}

function none(): Effort {
  return { distance: 0, turns: 0, 'effective-distance': 0 };
}

function cost(effort: Effort): number {
  return effort.turns + effort['effective-distance'];
}

/** mms's figures. A run begins with a move out of the start, and counts once it reaches the goal. */
export class Scorecard {
  private readonly total = none();
  private current = none();
  private best: Effort | undefined;
  private underWay = false;
  private penalty = 0;

  get score(): number {
    return this.best ? Math.round(100 * cost(this.best) + 10 * cost(this.total)) / 100 : NO_ARRIVAL;
  }

  private add(part: keyof Effort, amount: number): void {
    this.total[part] += amount;
    if (this.underWay) this.current[part] += amount;
  }

  leave(): void {
    this.current = none();
    this.underWay = true;
    this.add('effective-distance', this.penalty);
    this.penalty = 0;
  }

  move(cells: number): void {
    this.add('distance', cells);
    this.add('effective-distance', cells > 2 ? 1 + cells / 2 : cells);
  }

  turn(): void {
    this.add('turns', 1);
  }

  arrive(): void {
    if (this.underWay && (!this.best || cost(this.current) < cost(this.best))) this.best = { ...this.current };
    this.underWay = false;
  }

  abandon(): void {
    this.underWay = false;
  }

  reset(): void {
    this.abandon();
    this.penalty = RESET_PENALTY;
  }

  /** What `getStat` answers. */
  stat(name: string): number {
    if (name === 'score') return this.score;
    const [, which, part] = /^(total|best-run|current-run)-(distance|turns|effective-distance)$/.exec(name) ?? [];
    const efforts: Record<string, Effort | undefined> = {
      total: this.total,
      'best-run': this.best,
      'current-run': this.current,
    };
    return efforts[which]?.[part as keyof Effort] ?? -1;
  }
}
