import { msg } from '../base/i18n.js';
import type { ScannedNetwork } from './profiles.js';

/** By NetworkManager's NMDeviceStateReason. It gives 7, "no secrets", for a join that timed out as well. */
const REASONS: Record<number, string> = {
  5: msg('The network gave the box no address.'),
  7: msg(
    'The network did not let the box in. Check the password. If that is right, move the box nearer to the router.',
  ),
  11: msg('The network did not answer.'),
  53: msg('The network was not found.'),
};
const [NO_ADDRESS, NOT_LET_IN, NOT_FOUND] = [5, 7, 53];

/** NetworkManager could not activate a profile. */
export class ActivationFailed extends Error {
  constructor(readonly reason: number) {
    super(REASONS[reason] ?? msg('The network could not be joined.'));
  }
}

/** NetworkManager tries WPA3 wherever a router offers it, and a Pi's radio often fails at that. */
export function explainFailure(failure: ActivationFailed, network: ScannedNetwork | undefined): string {
  if (!network || failure.reason === NO_ADDRESS) return failure.message;
  // It also says "not found" of a network that the scan has just heard, if the handshake is too slow.
  if (!network.offersWpa3) return failure.reason === NOT_FOUND ? REASONS[NOT_LET_IN] : failure.message;
  return msg(
    'This router offers WPA3, and a Pi often cannot join that even with the right password. Set the router or its guest network to WPA2 only, or use a cable.',
  );
}
