// What only cloudsched's own apps and packages need. Nothing here is promised to other programs.
export { demoFiles } from "./comparison/demo.js";
export { inOwnColours } from "./draw/chart-style.js";
export { loadVega } from "./draw/chart.js";
export { viewOf } from "./views/index.js";
export { channelsOf, type ColourScale, hexOf, inkOn, runColours, withFixedColours } from "./colours.js";
export { findingParts } from "./comparison/finding.js";
export { csvPieces } from "./text/csv.js";
export { latexTable } from "./text/latex.js";
export { formatCount, formatNumber, formatPercent } from "./text/numbers.js";
export { inWords, metricName, shellCommand, visible } from "./text/words.js";
export { tableInSeconds } from "./comparison/table.js";
export { stepCells } from "./explanation.js";
export {
  clockInCell,
  formatTick,
  formatTime,
  type Reworded,
  ROUND_TIMES,
  timeHeading,
  timesInCell,
  timesInSentence,
  timeTicks,
} from "./text/times.js";
export { estimatedWidth } from "./text/width.js";
export { factsOf } from "./timeline/items.js";
export { playUntilRefused } from "./timeline/refused.js";
export { ownReplay, scheduleTimeline } from "./timeline/schedule.js";
export { recordSteps, type ShownStep, type Steps } from "./timeline/steps.js";
export { lanesOf, type Timeline, timelineOf } from "./timeline/timeline.js";
export {
  type Box,
  curveThrough,
  type GraphLayout,
  layOutGraph,
  layOutNeighbours,
  shortened,
  workflowIn,
} from "./views/workflow/layout.js";
export { stepChart } from "./timeline/step-chart.js";
