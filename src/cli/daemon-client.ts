import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../errors.js';
import { canPrint } from '../printer/status.js';
import type { PressRequest, ReceiptRecord, Status } from '../server/api.js';

const POLL_MS = 50;
const BUSY_WAIT_MS = 10 * 60_000;

async function call<Answer>(
  url: string,
  init?: RequestInit,
): Promise<{ status: number; body: Answer & { reason?: string; message?: string } }> {
  try {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(150_000) });
    return { status: response.status, body: (await response.json()) as Answer & object };
  } catch {
    throw new Error('The mazebox daemon stopped answering. "mazebox doctor" can tell why.');
  }
}

export async function daemonStatus(url: string): Promise<Status> {
  return (await call<Status>(`${url}/api/status`)).body;
}

/** Has the daemon print a receipt, and waits for its end. */
export async function printThrough(
  url: string,
  token: string | undefined,
  request: PressRequest,
): Promise<ReceiptRecord> {
  const headers = { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) };
  for (const deadline = performance.now() + BUSY_WAIT_MS; ; await sleep(500)) {
    // A command should say what is wrong now, rather than leave a receipt waiting.
    const { printer, presses } = await daemonStatus(url);
    if (!canPrint(printer)) throw new Error(printer.detail);
    if (presses.waiting > 0 && performance.now() < deadline) continue;
    const { status, body } = await call<ReceiptRecord>(`${url}/api/press`, {
      method: 'POST',
      headers,
      body: JSON.stringify(request),
    });
    if (status === 429 && body.reason === 'busy' && performance.now() < deadline) continue;
    if (status === 401)
      throw new Error('The daemon holds the printer, and needs its token. Run this with sudo, or set MAZEBOX_TOKEN.');
    if (status !== 202) throw new (status === 400 || status === 413 ? InputError : Error)(body.message);
    let record: ReceiptRecord = body;
    while (record.state === 'waiting' || record.state === 'printing') {
      await sleep(POLL_MS);
      record = (await call<ReceiptRecord>(`${url}/api/receipts/${body.id}`)).body;
    }
    return record;
  }
}
