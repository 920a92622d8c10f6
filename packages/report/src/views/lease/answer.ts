// What `run` prints under its table: the shopping list of the best plan.
import type { Activity, Comparison } from "@cloudsched/experiments";
import { leasesOf } from "@cloudsched/workflow-leasing";
import { formatCount } from "../../text/numbers.js";
import { textTable } from "../../text/table.js";
import { paragraphs } from "../../text/words.js";
import { leaseTable, typeTable } from "./shopping-list.js";
import { bestRun, headline, type LeaseComparison, remarksOn } from "./verdict.js";

const MOST_LISTED = 40;

export async function answer(given: Comparison, withActivity?: Activity): Promise<string | undefined> {
  const comparison = given as LeaseComparison;
  const best = bestRun(comparison);
  const leases = leasesOf(comparison.scenario, best);
  if (leases.length === 0) return undefined;
  const list =
    leases.length <= MOST_LISTED
      ? textTable(leaseTable(leases), 2)
      : `${textTable(typeTable(leases))}\n\nWith --out, ${best.algorithm}_leases.csv lists its ${formatCount(leases.length, "lease")}.`;
  return paragraphs(headline(comparison, best), list, (await remarksOn(comparison, withActivity)).join("\n"));
}
