import { type Phrase, phrase, together } from '../base/phrase.js';
import { type GuideAnswer, type GuideStep, HEAD_WIDTHS, HEATS, SIGHTS, type Sight } from '../base/printer-guide.js';
import type { Findings } from './choose-profile.js';
import type { Profile } from './profiles.js';

// Chooses the next settings to try from what the owner sees on a sample.

/** The likeliest first. */
const BAUD_RATES = [19_200, 9600, 115_200, 38_400, 57_600];
/** What a printer heats with until it is told otherwise. */
const OWN_HEAT_TIME = 80;
const FEED_MM = { step: 10, most: 60 };

const ADVICE = {
  unreadable: phrase(
    'The box has tried all that it can. If blank paper comes out, turn the roll over. Otherwise check the cable and the power, and that this is a receipt printer.',
  ),
  pale: phrase(
    "The box cannot make it darker. Use the printer's own power supply, of 2 A or more, and try a fresh roll.",
  ),
  dark: phrase('The box cannot make it lighter. Look for a density setting in the manual of the printer.'),
  width: phrase('That is as wide as this printer prints.'),
};

type Settings = Partial<Profile>;
export type Plan = GuideAnswer['step'];

/** What is known of the printer with the last sample's settings. */
export interface Situation {
  profile: Profile;
  found: Findings;
  /** It is on a serial line whose speed the settings decide. */
  needsBaud: boolean;
}

/** Returns the speed at which a serial printer answers, if it does at any. */
export async function answeringBaud(answersAt: (baud: number) => Promise<boolean>): Promise<number | undefined> {
  for (const baud of BAUD_RATES) if (await answersAt(baud)) return baud;
  return undefined;
}

function keyOf({ baud, dialect, images }: Profile): string {
  return `${baud} ${dialect} ${images}`;
}

/** The ways to talk to a printer, the likeliest first. ESC/POS sent to a Star prints nothing, and the reverse garbage. */
function waysFor({ profile, found, needsBaud }: Situation, seen: Sight): Settings[] {
  const raster = { dialect: 'escpos', images: 'raster' } as const;
  const column = { dialect: 'escpos', images: 'column' } as const;
  const stars = (['star-graphic', 'starprnt'] as const).map((dialect) => ({ dialect, images: 'raster' as const }));
  if (found.protocol) return found.protocol === 'star' ? stars : [raster, column];
  const dialects = seen === 'garbage' ? [raster, column, ...stars] : [raster, ...stars, column];
  if (!needsBaud) return dialects;
  const bauds = [profile.baud, ...BAUD_RATES];
  return dialects.flatMap((dialect) => bauds.map((baud) => ({ ...dialect, baud })));
}

function afterUnreadable({ step, seen: [seen] }: GuideAnswer, situation: Situation): Omit<Plan, 'number'> {
  const { settings, legible, ruledOut } = step;
  // It could be read before, so the printer lacks the heat command, or chokes on rows that are too wide.
  if (legible) {
    const isHeat = String(settings.heat) !== String(legible.heat);
    const culprit = isHeat ? 'heat' : 'wider';
    if (!ruledOut.includes(culprit))
      return { settings: legible, legible, ruledOut: [...ruledOut, culprit], advice: isHeat ? ADVICE.pale : undefined };
  }
  const tried = [...ruledOut, keyOf(situation.profile)];
  const way = waysFor(situation, seen).find((each) => !tried.includes(keyOf({ ...situation.profile, ...each })));
  // Once every way has failed, they are tried again, and the advice stays.
  if (!way) return { settings: {}, ruledOut: ['every way'], advice: ADVICE.unreadable };
  const advice = ruledOut.includes('every way') ? ADVICE.unreadable : undefined;
  return { settings: { ...settings, ...way }, ruledOut: tried, advice };
}

function withWidth(dots: number): Settings {
  return { dots, dpi: dots === 512 ? 180 : 203 };
}

/** Returns the settings that mend a fault, or advice if none can. */
function remedyFor(sight: Sight, { step, width }: GuideAnswer, { profile, found }: Situation): Settings | Phrase {
  // An Epson gives its model, and has no heat command.
  const mayHeat =
    profile.dialect === 'escpos' &&
    found.heats !== false &&
    !/^TM-/.test(found.model ?? '') &&
    !step.ruledOut.includes('heat');
  const time = profile.heat[1] ?? OWN_HEAT_TIME;
  const heatOr = (advice: Phrase, heat: number[] | undefined): Settings | Phrase =>
    mayHeat && heat ? { heat } : advice;
  switch (sight) {
    case 'half-size':
      return { draft: false, double_rows: false };
    case 'right-missing':
      return withWidth(width ?? HEAD_WIDTHS.findLast((dots) => dots < profile.dots) ?? profile.dots - 32);
    case 'right-blank': {
      const wider = [576, 640].find((dots) => dots > profile.dots);
      return wider && !step.ruledOut.includes('wider') ? withWidth(wider) : ADVICE.width;
    }
    case 'pale':
      return heatOr(
        ADVICE.pale,
        HEATS.find((heat) => heat[1] > time),
      );
    case 'dark':
      return heatOr(
        ADVICE.dark,
        HEATS.findLast((heat) => heat[1] < time),
      );
    case 'end-inside':
      return { feed_mm: Math.min(FEED_MM.most, profile.feed_mm + FEED_MM.step) };
    default:
      return { cutter: true };
  }
}

export function nextPlan(answer: GuideAnswer, situation: Situation): Plan {
  const { step } = answer;
  const number = step.number + 1;
  if (answer.seen.some((sight) => sight === 'nothing' || sight === 'garbage'))
    return { number, ...afterUnreadable(answer, situation) };
  // At half size the right of the paper is blank, whatever the width.
  const seen = answer.seen.filter((sight) => !(answer.seen.includes('half-size') && sight.startsWith('right')));
  const remedies = seen.map((sight) => remedyFor(sight, answer, situation));
  const [first, ...more] = remedies.filter((each): each is Phrase => 'id' in each);
  return {
    number,
    settings: Object.assign({ ...step.settings }, ...remedies.filter((each) => !('id' in each))),
    legible: step.settings,
    ruledOut: seen.includes('right-missing') ? [...step.ruledOut, 'wider'] : step.ruledOut,
    advice: first && together(first, ...more),
  };
}

/** Adds the answers that the page is to offer for a sample that was printed with a profile. */
export function stepOf(plan: Plan, { dots, draft, double_rows, cutter }: Profile): GuideStep {
  const isPossible: Partial<Record<Sight, boolean>> = { 'half-size': draft || double_rows, 'not-cut': !cutter };
  return {
    ...plan,
    sights: SIGHTS.filter((sight) => isPossible[sight] ?? true),
    widths: HEAD_WIDTHS.filter((each) => each < dots),
  };
}
