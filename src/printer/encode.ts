import { type Dots, fullSize, rowOf, upsideDown } from '../paper/dots.js';
import { usedBytes, withoutRealTimeCommands } from './dialects/bands.js';
import { DIALECTS } from './dialects/index.js';
import { grouped, type Job, piece, totalOf } from './job.js';
import { feedRows, type Profile, rowsIn } from './profiles.js';

/** Runs of blank rows are fed, and the rest are printed. */
function body(dots: Dots, profile: Profile): Job {
  const dialect = DIALECTS[profile.dialect];
  const isBlank = (y: number): boolean => usedBytes(rowOf(dots, y)) === 0;
  const runs: Job[] = [];
  for (let top = 0; top < dots.height; ) {
    let bottom = top + 1;
    while (bottom < dots.height && isBlank(bottom) === isBlank(top)) bottom++;
    const run = isBlank(top)
      ? dialect.feed((bottom - top) * dots.grain, profile)
      : dialect.rows(dots, top, bottom, profile);
    runs.push(run);
    // A column band may reach past the run.
    top += totalOf(run, ({ printed, fed }) => printed + fed) / dots.grain;
  }
  return runs.flat();
}

/** A receipt of one or more rasters, each under the last. */
export function encodeJob(rasters: readonly Dots[], profile: Profile): Job {
  const dialect = DIALECTS[profile.dialect];
  const mounted = (profile.upside_down ? rasters.map(upsideDown).reverse() : rasters).map(withoutRealTimeCommands);
  const sized = dialect.enlarges(profile) ? mounted : mounted.map(fullSize);
  const fedByCut = profile.cutter ? rowsIn(profile.cut_mm, profile) : 0;
  const feed = feedRows(profile) - fedByCut;
  const ending = [...(feed > 0 ? dialect.feed(feed, profile) : []), piece({ fed: fedByCut }, dialect.closing(profile))];
  return [
    { ...piece({}, dialect.opening(profile)), frames: true },
    ...grouped(
      sized.flatMap((dots) => body(dots, profile)),
      profile.band_bytes,
    ),
    ...ending.map((each) => ({ ...each, frames: true })),
  ];
}
