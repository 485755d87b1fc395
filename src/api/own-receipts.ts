import { msg } from '../base/i18n.js';

/** The titles of the receipts that come from no module, by the name that the journal gives them. */
export const OWN_RECEIPTS: Record<string, string | undefined> = {
  welcome: msg('Welcome'),
  'test-page': msg('Test page'),
  'wi-fi': msg('Wi-Fi'),
  'hand-over': msg('Hand this box over'),
  prize: msg('Prize'),
  leaderboard: msg('Leaderboard'),
};
