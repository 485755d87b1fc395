import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Lock } from '../base/lock.js';

const KEPT_FILES = 300;
const KEPT_BYTES = 50 * 1024 * 1024;
const KEPT_IN_MEMORY = 12;

/** The latest receipts' pictures, and what is too long for their records. The newest are in memory, whatever the disk does. */
export class Album {
  private readonly recent = new Map<string, Uint8Array>();
  /** The files on the disk with their sizes, oldest first. */
  private files: Map<string, number> | undefined;
  private readonly disk = new Lock();

  constructor(private readonly folder: string | undefined) {}

  private async survey(folder: string): Promise<Map<string, number>> {
    await mkdir(folder, { recursive: true });
    const names = (await readdir(folder)).filter((name) => /^\w+\.(png|maze|answer|options)$/.test(name));
    const found = await Promise.all(names.map(async (name) => ({ name, ...(await stat(join(folder, name))) })));
    return new Map(found.sort((a, b) => a.mtimeMs - b.mtimeMs).map(({ name, size }) => [name, size]));
  }

  private async save(folder: string, name: string, bytes: Uint8Array): Promise<void> {
    this.files ??= await this.survey(folder);
    this.files.set(name, bytes.length);
    let total = [...this.files.values()].reduce((sum, size) => sum + size, 0);
    for (const [oldest, size] of this.files) {
      if (this.files.size <= KEPT_FILES && total <= KEPT_BYTES) break;
      this.files.delete(oldest);
      total -= size;
      await rm(join(folder, oldest), { force: true });
    }
    await writeFile(join(folder, 'new'), bytes);
    await rename(join(folder, 'new'), join(folder, name));
  }

  add(name: string, bytes: Uint8Array): void {
    this.recent.set(name, bytes);
    for (const oldest of [...this.recent.keys()].slice(0, -KEPT_IN_MEMORY)) this.recent.delete(oldest);
    const { folder } = this;
    // The journal reports a failing disk. Here it only means that older pictures are missing.
    if (folder) this.disk.run(() => this.save(folder, name, bytes)).catch(() => {});
  }

  async get(name: string): Promise<Uint8Array | undefined> {
    return (
      this.recent.get(name) ?? (this.folder ? readFile(join(this.folder, name)).catch(() => undefined) : undefined)
    );
  }

  /** Settles when all that was added is on the disk. */
  flushed(): Promise<void> {
    return this.disk.idle();
  }
}
