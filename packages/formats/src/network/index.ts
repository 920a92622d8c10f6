export type { ParseMatrixSettings } from "./cells.js";
export { expandHostList, formatHostList, requireHostName } from "./host-list.js";
export { formatTopologyConf } from "./topology-conf.js";
export { type ParsedMatrix, parseMatrix } from "./matrix.js";
export { parseSlurmTopology, type SlurmTopology, type SlurmTopologySettings } from "./slurm-topology.js";
