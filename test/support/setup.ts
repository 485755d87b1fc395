import fc from 'fast-check';
import { afterEach, vi } from 'vitest';

fc.configureGlobal({ seed: 20_261_225 });
for (const name of Object.keys(process.env)) if (name.startsWith('MAZEBOX_')) delete process.env[name];
// A daemon in this process must not find this machine's Wi-Fi.
process.env.DBUS_SYSTEM_BUS_ADDRESS = 'unix:path=/dev/null';
// Node reads this file at every start, which doubles the time of a short command. No test uses TLS.
delete process.env.NODE_EXTRA_CA_CERTS;
afterEach(() => void vi.useRealTimers());
