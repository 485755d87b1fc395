import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { logFailure } from '../base/ignored-errors.js';
import { Lock } from '../base/lock.js';

/** What an answer key needs is small, and lasts as long as the journal's record does. */
const KEPT_FILES: Record<string, number> = { '.png': 300, '.maze': 1000, '.answer': 1000, '.options': 1000 };
const KEPT_BYTES = 50 * 1024 * 1024;
const KEPT_IN_MEMORY = 24;

/** The latest receipts' pictures, and what is too long for their records. The newest are in memory, whatever the disk does. */
export class ReceiptFiles {
  private readonly recent = new Map<string, Uint8Array>();
  private readonly written = new WeakSet<Uint8Array>();
  /** The files on the disk with their sizes, oldest first. */
  private sizes: Map<string, number> | undefined;
  private readonly disk = new Lock();

  constructor(private readonly folder: string | undefined) {}

  private async readSizes(folder: string): Promise<Map<string, number>> {
    await mkdir(folder, { recursive: true });
    const names = (await readdir(folder)).filter((name) => extname(name) in KEPT_FILES);
    const found = await Promise.all(names.map(async (name) => ({ name, ...(await stat(join(folder, name))) })));
    return new Map(found.sort((a, b) => a.mtimeMs - b.mtimeMs).map(({ name, size }) => [name, size]));
  }

  private async makeRoom(folder: string, sizes: Map<string, number>, name: string, size: number): Promise<void> {
    const ofItsKind = [...sizes.keys()].filter((each) => extname(each) === extname(name));
    const surplus = ofItsKind.slice(0, 1 - KEPT_FILES[extname(name)]);
    let total = [...sizes.values()].reduce((sum, each) => sum + each, size);
    for (const [oldest, bytes] of sizes) {
      if (total <= KEPT_BYTES && !surplus.includes(oldest)) continue;
      await rm(join(folder, oldest), { force: true });
      sizes.delete(oldest);
      total -= bytes;
    }
  }

  /** Also writes any that an earlier attempt could not, while they are still in memory. */
  private async save(folder: string, files: [string, Uint8Array][]): Promise<void> {
    this.sizes ??= await this.readSizes(folder);
    for (const [name, bytes] of files) {
      if (this.written.has(bytes)) continue;
      await this.makeRoom(folder, this.sizes, name, bytes.length);
      await writeFile(join(folder, 'new'), bytes, { flush: true });
      await rename(join(folder, 'new'), join(folder, name));
      this.sizes.set(name, bytes.length);
      this.written.add(bytes);
    }
  }

  add(name: string, bytes: Uint8Array): void {
    // A reprint brings the very bytes of its original.
    this.recent.set(name, bytes.subarray());
    for (const oldest of [...this.recent.keys()].slice(0, -KEPT_IN_MEMORY)) this.recent.delete(oldest);
    void this.flush();
  }

  /** Returns undefined for a file that is no longer kept. */
  async get(name: string): Promise<Uint8Array | undefined> {
    const { folder, recent } = this;
    return recent.get(name) ?? (folder ? readFile(join(folder, name)).catch(logFailure(`Reading ${name}`)) : undefined);
  }

  /** Deletes them all. */
  async clear(): Promise<void> {
    this.recent.clear();
    await this.disk.run(async () => {
      this.sizes = undefined;
      if (this.folder) await rm(this.folder, { recursive: true, force: true });
    });
  }

  /** Resolves when all that was added is on the disk, or could not be written. The journal warns of a failing disk. */
  async flush(): Promise<void> {
    const { folder } = this;
    const files = [...this.recent];
    if (folder && files.length > 0)
      await this.disk.run(() => this.save(folder, files)).catch(logFailure("Saving a receipt's files"));
  }
}
