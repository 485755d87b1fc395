// A browser may refuse storage, or have it full. The screen then works without remembering.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Returns whether the value was stored. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

export function forgetKey(key: string): void {
  if (recall(key) !== null) localStorage.removeItem(key);
}

/** Returns what this tab stored before a reload. The kiosk stores nothing, since the next person is someone else. */
export function recallInTab<Value>(key: string, version: number): Value | undefined {
  try {
    const stored = JSON.parse(sessionStorage.getItem(key) ?? '');
    return stored.version === version ? stored.value : undefined;
  } catch {
    return undefined;
  }
}

export function rememberInTab(key: string, version: number, value: unknown): void {
  try {
    // If the new value does not fit, an older one must not stay.
    sessionStorage.removeItem(key);
    if (!new URLSearchParams(location.search).has('kiosk'))
      sessionStorage.setItem(key, JSON.stringify({ version, value }));
  } catch {
    // It then lasts until a reload.
  }
}
