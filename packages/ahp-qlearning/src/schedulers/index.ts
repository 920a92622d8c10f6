// The built-in algorithms. One that is listed here is exported, can be run by name, and is held to the laws.
export { aco } from "./aco.js";
export { ahpMq } from "./ahp-mq/ahp-mq.js";
export { fcfs } from "./fcfs.js";
export { greedy } from "./greedy.js";
export { lookahead } from "./lookahead/lookahead.js";
export { lvs } from "./lvs/lvs.js";
export { roundRobin } from "./round-robin.js";
