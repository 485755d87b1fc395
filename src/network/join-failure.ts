import { Fault } from '../base/errors.js';
import { type Phrase, phrase } from '../base/phrase.js';
import type { ScannedNetwork } from './profiles.js';

/** By NetworkManager's NMDeviceStateReason. It gives 7, "no secrets", for a join that timed out as well. */
const REASONS: Record<number, Phrase> = {
  5: phrase('The network gave the box no address.'),
  7: phrase(
    'The network did not let the box in. Check the password. If that is right, move the box nearer to the router.',
  ),
  11: phrase('The network did not answer.'),
  53: phrase('The network was not found.'),
};
const NO_ADDRESS = 5;
const NOT_LET_IN = 7;
const NOT_FOUND = 53;

/** NetworkManager could not activate a profile. */
export class ActivationFailed extends Fault {
  constructor(readonly reason: number) {
    super(REASONS[reason] ?? phrase('The network could not be joined.'));
  }
}

/** NetworkManager tries WPA3 wherever a router offers it, and a Pi's radio often fails at that. */
export function explainFailure(failure: ActivationFailed, network: ScannedNetwork | undefined): Phrase {
  if (!network || failure.reason === NO_ADDRESS) return failure.phrase;
  // It also says "not found" of a network that the scan has just heard, if the handshake is too slow.
  if (!network.offersWpa3) return failure.reason === NOT_FOUND ? REASONS[NOT_LET_IN] : failure.phrase;
  return phrase(
    'This router offers WPA3, and a Pi often cannot join that even with the right password. Set the router or its guest network to WPA2 only, or use a cable.',
  );
}
