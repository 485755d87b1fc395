import { whyNoSandbox } from '../../src/programs/sandbox.js';

export const HAS_SANDBOX = whyNoSandbox() === undefined;
/** Where there is no sandbox, tests of other things still run our own small programs. */
export const TRUST = HAS_SANDBOX ? '' : ' --trust';

/** From the bottom left to the centre: north, then east. */
export const BEND = '###\n.E#\nS##';
export const WALK = 'echo moveForward; read a; echo turnRight; read a; echo moveForward; read a';
