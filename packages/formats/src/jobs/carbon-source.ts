import { InputError, z } from "@cloudsched/core";
import type { Source } from "../scenario/source.js";
import { tableSettings, tableSource } from "../scenario/table-source.js";
import { dateReader, formatDate, secondsBetween } from "../text/dates.js";
import { isUnixTime } from "../text/numeric-dates.js";
import { isDocumentName } from "../text/place.js";
import { gapsIn, requireCovered, spanOfJobs } from "./carbon-coverage.js";
import { parseCarbon } from "./carbon.js";

const settingsSchema = tableSettings.omit({ defaults: true, ignore: true }).extend({
  from: z.string().optional().describe("The date in the series that is the scenario's time 0"),
  region: z.string().optional().describe("The zone or region to keep, of a table with several"),
});

/** A dated series lines up with dated jobs, unless `from` says where it starts. */
export const carbonSource: Source<typeof settingsSchema> = {
  settings: settingsSchema,
  async read(request) {
    const { file, input, settings, scenario, warn } = request;
    if (isDocumentName(file)) return tableSource.read(request);
    const { points, epoch, zoneless = false } = parseCarbon(await input.text(), { ...settings, warn });
    const jobs = spanOfJobs(scenario);
    // Jobs that keep their Unix times begin at the first of those, and not in 1970.
    const start = isUnixTime(jobs[0]) ? jobs[0] : 0;

    let zero: number | undefined;
    if (epoch === undefined) {
      if (settings.from !== undefined) throw new InputError("from needs a series with dates");
    } else if (settings.from !== undefined) {
      zero = dateReader(settings)(settings.from) - start;
    } else if (request.epoch !== undefined) {
      request.requireSameClock(zoneless);
      zero = request.epoch;
    } else {
      zero = epoch + points[0].at;
      warn(
        `the jobs have no dates, so time 0 is the series' first, ${formatDate(zero)}; for another, write from: DATE beside file`,
      );
    }
    const shift = epoch === undefined || zero === undefined ? start : secondsBetween(zero, epoch);
    const value = points.map((point) => ({ ...point, at: point.at + shift }));
    requireCovered(value, jobs, zero, warn);
    const current = value.findLastIndex(({ at }) => at <= start);
    // A schedule may run on past the jobs' time. A file that is one of several does not know what the others cover.
    const carbonGaps = gapsIn(value, zero !== undefined).filter(({ end = Infinity }) => end > start);
    const assumptions = carbonGaps.length > 0 && !Array.isArray(scenario.carbon) ? { carbonGaps } : undefined;
    return { value: value.slice(Math.max(0, current)), assumptions };
  },
};
