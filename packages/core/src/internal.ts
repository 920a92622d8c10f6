// What the cloudsched packages share among themselves. Nothing here is promised to other programs.
export { andThen } from "./awaitable.js";
export { firstWhere, groupBy, largestOver, sumOver } from "./collections.js";
export {
  arrayOf,
  type Column,
  type Columns,
  columnAt,
  columnsAt,
  LazyColumn,
  shallowCopy,
  shareList,
  type Table,
  tableAt,
  valueAt,
} from "./columns.js";
export { grouped } from "./digits.js";
export { entriesOf, mapList, setColumns, shareFrozen } from "./entries.js";
export { quote } from "./errors.js";
export { figure, MOST_PICTURED, MOST_ROWS, someOf } from "./explain.js";
export { AscendingIds, type Entries, idAt, IdColumn, indexIds, repeatsAmong, requireDistinctIds } from "./ids.js";
export { inOrder } from "./in-order.js";
export { MB_IN_GIB } from "./memory.js";
export { requireKnownFields, simulateWith } from "./online/environment.js";
export { Attempts, retriesSchema, type RetrySettings, savedAttemptsSchema } from "./online/attempts.js";
export { expectedEnd } from "./online/failures.js";
export { machineStatusSchema, requireKnown, requireNewIds, requireStatus } from "./online/reports.js";
export { type Answer, type RestoreSettings, Session } from "./online/session.js";
export { readSnapshot, refuseSnapshot } from "./online/snapshot.js";
export { checkOneAtATime } from "./overlap.js";
export { Roster } from "./roster.js";
export { Budget, SECONDS_OPTION } from "./search/budget.js";
export { type Cooling, temperatureAt } from "./search/cooling.js";
export { alternatives, childShape, shapeOf } from "./shape.js";
export { contextFor, findScheduler, startPolicy } from "./start.js";
export { unknownName } from "./suggest.js";
export { summariseWaits, WAIT_METRICS } from "./waits.js";
export { prefixed, refuseToGuess } from "./warnings.js";
export { type Adjacency, degrees, type Graph, graphOf, indexWorkflow } from "./workflow/graph.js";
export { priorityOrder, rounded } from "./workflow/priority-order.js";
export { type Costs, downwardRanks, upwardRanks } from "./workflow/ranks.js";
export { runTimesOf } from "./workflow/run-times.js";
