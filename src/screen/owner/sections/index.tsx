import type { JSX } from 'preact';
import type { PressRequest } from '../../../api/public.js';
import { msg, t } from '../../../base/i18n.js';
import { together } from '../../../base/phrase.js';
import { Button } from '../../parts/button.js';
import type { IconName } from '../../parts/icon.js';
import { box } from '../../state/box.js';
import { dropDrafts } from '../../state/drafts.js';
import { ActionButton, changedSettings } from '../actions.js';
import { command, logOut } from '../client.js';
import { useOwner } from '../context.js';
import { NoTls } from '../login.js';
import { inOwnersWords } from '../setting-labels.js';
import { unsavedSections } from '../settings-draft.js';
import { BackupForm } from './backup.js';
import { ButtonForm } from './button.js';
import { CardsForm } from './cards.js';
import { ClockOffer } from './clock.js';
import { GuideForm } from './guide.js';
import { LanguageOffer } from './language.js';
import { PaperForm } from './paper.js';
import { PartyForm } from './party.js';
import { PinForm } from './pin.js';
import { PrintNowForm } from './print-now.js';
import { PrinterForm } from './printer.js';
import { PrizesForm } from './prizes.js';
import { ReceiptForm, WordsForm } from './receipt.js';
import { ScreenForm } from './screen.js';
import { TimeZoneOffer } from './time-zone.js';
import { TimesForm } from './times.js';
import { WifiForm } from './wifi.js';
import { WiringForm } from './wiring.js';

interface Section {
  title: string;
  /** One with no icon is not in the menu, and is opened from another. */
  icon?: IconName;
  Form(): JSX.Element;
  /** What its preview shows at first, unless the form chooses its `own`. */
  preview?: PressRequest | 'own';
}

export type SectionName =
  | 'button'
  | 'receipt'
  | 'words'
  | 'now'
  | 'party'
  | 'cards'
  | 'prizes'
  | 'times'
  | 'printer'
  | 'guide'
  | 'wiring'
  | 'paper'
  | 'screen'
  | 'wifi'
  | 'backup'
  | 'pin';

export const SECTIONS: Record<SectionName, Section> = {
  button: { title: msg('The button'), icon: 'button', Form: ButtonForm, preview: {} },
  receipt: { title: msg('The receipt'), icon: 'page', Form: ReceiptForm, preview: {} },
  words: { title: msg('Words'), icon: 'pencil', Form: WordsForm, preview: {} },
  now: { title: msg('Print a note'), icon: 'page', Form: PrintNowForm, preview: 'own' },
  party: { title: msg('Party, class'), icon: 'people', Form: PartyForm, preview: 'own' },
  cards: { title: msg('Cards'), icon: 'cards', Form: CardsForm, preview: { module: 'cards' } },
  prizes: { title: msg('Prizes'), icon: 'star', Form: PrizesForm, preview: {} },
  times: { title: msg('Times'), icon: 'clock', Form: TimesForm, preview: {} },
  printer: { title: msg('The printer'), icon: 'print', Form: PrinterForm, preview: {} },
  guide: { title: msg('Set up the printer'), Form: GuideForm },
  wiring: { title: msg('Wiring'), icon: 'plug', Form: WiringForm },
  paper: { title: msg('Paper'), icon: 'chart', Form: PaperForm },
  screen: { title: msg('Language, screen'), icon: 'screen', Form: ScreenForm },
  wifi: { title: msg('Wi-Fi, phones'), icon: 'wifi', Form: WifiForm },
  backup: { title: msg('Undo, backup'), icon: 'undo', Form: BackupForm, preview: {} },
  pin: { title: msg('PIN, hand over'), icon: 'key', Form: PinForm },
};

export function Menu({ open }: { open(name: SectionName): void }): JSX.Element {
  const { page } = useOwner();
  const notes = [
    ...page.storage.map((each) => t(together(each.phrase, each.level === 'fail' && each.advice))),
    ...page.leftOut.map((each) => inOwnersWords(each.phrase, page)),
  ];
  return (
    <div class="contents">
      {[...new Set(notes)].map((says) => (
        <p key={says} class="ask note">
          {says}
        </p>
      ))}
      {page.leftOut.length > 0 && (
        <ActionButton
          label={t('Delete what is not in use')}
          run={async () => changedSettings(t('Deleted.'), await command('owner/forget-left-out'))}
        />
      )}
      {box.batch?.brokeOff && (
        <Button icon="people" label={t('A batch broke off. See where')} look="primary" onClick={() => open('party')} />
      )}
      <LanguageOffer />
      <TimeZoneOffer />
      <ClockOffer openTimes={() => open('times')} />
      <nav aria-label={t('Settings')}>
        {(Object.keys(SECTIONS) as SectionName[])
          .filter((name) => SECTIONS[name].icon)
          .map((name) => (
            <Button
              key={name}
              icon={SECTIONS[name].icon}
              label={t(SECTIONS[name].title)}
              look={unsavedSections().includes(name) ? 'unsaved' : undefined}
              onClick={() => open(name)}
            />
          ))}
        <Button
          icon="lock"
          label={t('Log out')}
          onClick={() => {
            dropDrafts();
            logOut();
          }}
        />
      </nav>

      <NoTls />
    </div>
  );
}
