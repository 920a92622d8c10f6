// Workflows in the shapes of four applications of the Pegasus workflow generator (Bharathi et al. 2008). The shares, run
// times and data are the means of that generator's workflows of 100 tasks.
import type { Edge, Task, Workflow } from "@cloudsched/core";
import type { Random } from "@cloudsched/sim-core";

interface Stage {
  readonly name: string;
  /** Its share of all tasks. Without one, it is a single task. */
  readonly share?: number;
  readonly work: number;
  /** The coefficient of variation of its tasks' work. */
  readonly variation?: number;
  /** The MB on an edge from each earlier stage that feeds it. The two stages' tasks are matched in even blocks. */
  readonly from?: Readonly<Record<string, number>>;
  /** Whether each task also reads a second, random task of those stages. */
  readonly isPairwise?: boolean;
}

export const PEGASUS: Readonly<Record<"montage" | "cybershake" | "epigenomics" | "ligo", readonly Stage[]>> = {
  montage: [
    { name: "mProjectPP", share: 0.16, work: 13.5, variation: 0.01 },
    { name: "mDiffFit", share: 0.62, work: 10.6, variation: 0.01, from: { mProjectPP: 8.3 }, isPairwise: true },
    { name: "mConcatFit", work: 5, from: { mDiffFit: 0.3 } },
    { name: "mBgModel", work: 11.8, from: { mConcatFit: 0 } },
    { name: "mBackground", share: 0.16, work: 10.8, variation: 0.01, from: { mProjectPP: 8.3, mBgModel: 0 } },
    { name: "mImgTbl", work: 5.3, from: { mBackground: 8.3 } },
    { name: "mAdd", work: 9.6, from: { mImgTbl: 0 } },
    { name: "mShrink", work: 6.9, from: { mAdd: 180 } },
    { name: "mJPEG", work: 1.9, from: { mShrink: 3.6 } },
  ],
  cybershake: [
    { name: "ExtractSGT", share: 0.08, work: 152, variation: 0.26 },
    { name: "SeismogramSynthesis", share: 0.45, work: 43.3, variation: 0.27, from: { ExtractSGT: 442 } },
    { name: "PeakValCalc", share: 0.45, work: 1.1, variation: 0.25, from: { SeismogramSynthesis: 0 } },
    { name: "ZipSeis", work: 0.8, from: { SeismogramSynthesis: 0 } },
    { name: "ZipPSA", work: 0.3, from: { PeakValCalc: 0 } },
  ],
  epigenomics: [
    { name: "fastqSplit", work: 59 },
    { name: "filterContams", share: 0.24, work: 1.7, variation: 0.28, from: { fastqSplit: 14.7 } },
    { name: "sol2sanger", share: 0.24, work: 0.6, variation: 0.27, from: { filterContams: 7.4 } },
    { name: "fastq2bfq", share: 0.24, work: 0.9, variation: 0.27, from: { sol2sanger: 5.8 } },
    { name: "map", share: 0.24, work: 9745, variation: 0.28, from: { fastq2bfq: 1.4 } },
    { name: "mapMerge", work: 15.1, from: { map: 1.5 } },
    { name: "maqIndex", work: 0.04, from: { mapMerge: 33.9 } },
    { name: "pileup", work: 3582, from: { maqIndex: 0.5 } },
  ],
  ligo: [
    { name: "TmpltBank", share: 0.24, work: 18.1, variation: 0.02 },
    { name: "Inspiral", share: 0.24, work: 421, variation: 0.34, from: { TmpltBank: 1 } },
    { name: "Thinca", share: 0.02, work: 5.4, variation: 0.01, from: { Inspiral: 0.3 } },
    { name: "TrigBank", share: 0.24, work: 5.1, variation: 0.06, from: { Thinca: 0 } },
    { name: "SecondInspiral", share: 0.24, work: 421, variation: 0.34, from: { TrigBank: 0 } },
    { name: "SecondThinca", share: 0.02, work: 5.4, variation: 0.01, from: { SecondInspiral: 0.3 } },
  ],
};

/** A workflow of about `taskCount` tasks. */
export function drawStages(stages: readonly Stage[], taskCount: number, random: Random): Workflow {
  const sizes = new Map(stages.map(({ name, share = 0 }) => [name, Math.max(1, Math.round(share * taskCount))]));
  const [tasks, edges]: [Task[], Edge[]] = [[], []];
  for (const { name, work, variation = 0, from = {}, isPairwise } of stages) {
    const size = sizes.get(name) as number;
    for (let task = 0; task < size; task++) {
      const id = `${name}-${task}`;
      tasks.push({ id, work: random.logNormal(work, variation) });
      for (const [stage, data] of Object.entries(from)) {
        const count = sizes.get(stage) as number;
        const first = Math.floor((task * count) / size);
        const length = Math.max(1, Math.floor(((task + 1) * count) / size) - first);
        const parents = new Set(Array.from({ length }, (_, at) => first + at));
        if (isPairwise) parents.add(random.integer(0, count - 1));
        for (const parent of parents) edges.push({ from: `${stage}-${parent}`, to: id, data });
      }
    }
  }
  return { tasks, edges };
}
