import { spawnSync } from 'node:child_process';

/** The system is asked, so that a bug in the product's own start-up fails its tests rather than skipping them. */
const PROBE = '--unshare-user --unshare-net --disable-userns --ro-bind / / true';
export const HAS_SANDBOX = spawnSync('bwrap', PROBE.split(' ')).status === 0;
/** Where there is no sandbox, tests of other things still run our own small programs. */
export const TRUST = HAS_SANDBOX ? '' : ' --trust';

/** From the bottom left to the centre: north, then east. */
export const BEND = '###\n.E#\nS##';
export const WALK = 'echo moveForward; read a; echo turnRight; read a; echo moveForward; read a';
