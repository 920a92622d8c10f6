// What people call the fields of a table. Names are written as `columnKey` gives them, with blanks between them.

interface FieldNames {
  readonly field: string;
  /** These names hold only for entries that have one of these fields too. */
  readonly with?: string;
  /** They do not hold for entries that have one of these. */
  readonly without?: string;
  /** Headings that are read as the field. Of two in one table, that of the earlier group is read. */
  readonly names?: readonly string[];
  /** Headings that as often mean something else, so that the user has to say. */
  readonly doubtful?: string;
}

/** Each of the first words followed by each of the second, where `-` stands for nothing. */
function joined(firsts: string, seconds: string): string {
  const endings = seconds.replace("-", "").split(" ");
  return firsts
    .replace("-", "")
    .split(" ")
    .flatMap((first) => endings.map((ending) => first + ending))
    .join(" ");
}

const ASKED = "req request requested required needed";
const GIVEN = "alloc allocated total";
const countOf = (things: string): string =>
  `${joined(`n nb nr num numof noof numberof numberofallocated ${ASKED} ${GIVEN}`, things)} ${joined(things, `count ${ASKED} ${GIVEN}`)}`;
const sizeOf = (things: string): string =>
  `${joined(`${ASKED} ${GIVEN}`, things)} ${joined(things, `- size capacity ${ASKED} ${GIVEN}`)}`;
const timeOf = (events: string): string => joined(events, "- time date datetime timestamp ts at on");

const MACHINE = "machine node host server";
const MACHINES = "machines nodes hosts servers";
export const CORES = "cpus vcpu vcpus core cpucores procs processors pes";
export const RUN_TIME =
  "runtime run elapsed elapsedtime exectime executiontime processingtime servicetime bursttime realtime";
const TASK = "work duration";

export const FIELD_NAMES: readonly FieldNames[] = [
  {
    field: "id",
    with: TASK,
    without: "usage",
    names: [`${joined("job task", "id number no")} idjob`, "job task", "name jobname taskname", "rule process"],
  },
  { field: "id", with: "usage", names: ["vmid", "vm virtualmachine", "name vmname"] },
  {
    field: "id",
    without: `${TASK} usage vm`,
    names: [joined(MACHINE, "id"), `${MACHINE} ${joined(MACHINE, "name")}`, "name", "instance instancetype"],
  },
  { field: "id", with: "limit", names: ["type typename vmtype machinetype flavor flavour sku"] },
  { field: "vm", names: ["vmname virtualmachine guest", "name", "vmid"] },
  { field: "host", names: [`${joined(MACHINE, "- name id")} currenthost hypervisor esxhost esxihost`] },
  { field: "node", names: [`${joined(MACHINE, "- name id")}`] },
  { field: "count", names: ["quantity qty copies replicas"] },
  { field: "count", without: `${TASK} usage`, names: [`${MACHINES} instances ${countOf(MACHINES)} nodecount`] },
  {
    field: "limit",
    names: ["quota maxcount maxinstances maxmachines maxvms"],
    doubtful: "max count quantity qty available",
  },

  {
    field: "arrival",
    names: [
      `${timeOf("arrival arrive arrived submit submitted submission release released")} arr arrtime subtime queuedat ` +
        `enqueuetime enqueuedat ${joined("t time date", "arrival submit submitted")}`,
    ],
    doubtful:
      `${timeOf("start started begin created creation queued ready eligible launch launched received")} ` +
      "time t at date datetime timestamp offset qtime ctime queuetime interarrival interarrivaltime",
  },
  { field: "arrival", with: "usage", names: [timeOf("start started begin created creation")] },
  { field: "start", names: [`${timeOf("start started begin down")} from since`] },
  { field: "end", names: [`${timeOf("end ended finish stop up")} to until`] },
  {
    field: "deadline",
    names: [`${timeOf("deadline due")} dueby finishby latestend latestfinish`],
    doubtful: "sla timelimit",
  },
  { field: "duration", names: [`${RUN_TIME} actualruntime lifetime`, "length seconds minutes hours"] },
  {
    field: "work",
    names: ["length tasklength joblength cloudletlength mi instructions workload", `duration ${RUN_TIME}`],
  },
  { field: "work", without: "arrival", names: ["time seconds"] },
  {
    field: "walltime",
    names: [
      `${joined("time wall walltime wallclock runtime", "limit")} ${joined(`${ASKED} max`, "time walltime runtime")} ` +
        joined("time walltime", ASKED),
      "estimate estimatedtime estimatedruntime runtimeestimate userestimate limit timeout",
    ],
    doubtful: "time wall wallclock wallclocktime requested",
  },
  { field: "recordedWait", names: ["wait waited waittime waitingtime queuewait"] },
  { field: "tolerableWait", names: ["maxwait maxwaittime waitlimit patience"], doubtful: "tolerance maxdelay" },
  { field: "slack", names: ["slacktime maxdelay"], doubtful: "flexibility" },

  {
    field: "cores",
    names: [`${CORES} ${countOf(`${CORES} cpu cores`)} cpunum corenum`, `threads ${countOf("threads")}`],
  },
  {
    field: "cores",
    without: "speed",
    names: ["cpu"],
    doubtful: `${countOf("tasks resources")} slots ranks np ppn taskspernode ntaskspernode width parallelism res resources requestednumberofresources tres alloctres reqtres`,
  },
  { field: "cores", with: "limit", names: ["cpu"] },
  { field: "cores", with: "speed", doubtful: "cpu" },
  { field: "nodes", names: [countOf("node nodes hosts machines")], doubtful: "size hosts machines nodenum" },
  { field: "size", names: [`${MACHINES} ${countOf(`node ${MACHINES}`)}`] },
  {
    field: "gpus",
    names: [`gpu gpunum accelerators ${countOf("gpu gpus accelerator accelerators")}`],
    doubtful: "gres",
  },
  {
    field: "speed",
    names: ["mips cpuspeed relativespeed speedfactor speedup flops gflops"],
    doubtful: "performance perf ghz mhz clock frequency",
  },
  { field: "speed", with: "cores", doubtful: "cpu" },
  // A host's cpu is often in MHz or MIPS, where a number of cores would be far too little.
  {
    field: "cpu",
    names: ["mips mhz cpumips cpumhz cpucapacity totalmips"],
    doubtful: `cores ${CORES} ${countOf(`${CORES} cpu cores`)}`,
  },
  {
    field: "memory",
    names: [`${sizeOf("memory mem ram")} realmemory vmem`],
    doubtful: "rss maxrss peakrss maxmem peakmem",
  },
  { field: "storage", names: [`${sizeOf("storage disk")} diskspace`], doubtful: "ssd hdd" },
  { field: "bandwidth", names: ["bw networkbandwidth netbw networkspeed linkspeed"], doubtful: "network net nic" },
  { field: "slots", names: ["maxvms vmslots vmlimit"] },
  {
    field: "power",
    names: ["powercurve powermodel"],
    doubtful: `watts wattage tdp ${joined("idle max peak", "power watts")}`,
  },
  { field: "power.0", names: ["idle idlepower poweridle minpower powermin pidle"] },
  { field: "power.1", names: [`${joined("peak max full busy", "- power")} powerpeak powermax pmax`] },
  { field: "sleepWatts", names: ["sleep sleeppower standby standbypower"] },
  { field: "switchSeconds", names: ["switch switchtime"], doubtful: "boot boottime waketime" },
  { field: "usage", doubtful: "util utilization utilisation load cpuutil cpuload" },

  { field: "from", names: [joined("source src parent pred predecessor from", "- id task vm")] },
  { field: "to", names: [joined("target dst dest destination child succ successor to", "- id task vm")] },
  {
    field: "data",
    names: ["datasize size filesize volume transfer transfersize traffic bytes kb mb gb"],
    doubtful: "weight cost comm commcost communication communicationcost amount value",
  },
  { field: "parents", names: ["parent dependson depends dependencies dependency deps predecessors preds after needs"] },
  { field: "input", names: ["inputsize inputdata datain"], doubtful: "in data datasize filesize" },
  { field: "output", names: ["outputsize outputdata dataout"], doubtful: "out" },
  { field: "security", names: ["securitylevel seclevel"], doubtful: "level trust sensitivity confidentiality" },
  { field: "budget", names: ["maxcost costlimit maxprice"], doubtful: "cost price" },
  {
    field: "communicationShare",
    names: ["commshare commfraction communicationfraction"],
    doubtful: "comm communication",
  },
  { field: "coupling", names: ["coupled"] },

  { field: "user", names: ["username", "userid uid", "owner submitter tenant"] },
  { field: "cluster", names: ["clustername"] },
  { field: "account", names: ["accountname"] },
  { field: "partition", names: ["partitionname partitions", "queue queuename"] },
  { field: "partitions", names: ["partition partitionname", "queue queues"] },
  {
    field: "pinned",
    names: ["pin ispinned locked fixed immovable nomigrate nomigration nomove donotmove donotmigrate"],
    doubtful: "movable moveable migratable migrate canmigrate canmove pinnedto pinnedhost lock sticky",
  },
  {
    field: "antiAffinity",
    names: [`${joined("antiaffinity", "group groups rule set")} antigroup spreadgroup keepapart`],
    doubtful: "affinity affinitygroup affinityrule hagroup",
  },
  { field: "allowedHosts", names: ["allowed allowedon permittedhosts eligiblehosts"], doubtful: "hostaffinity" },
];

/** An entry needs only one of each pair. */
export const ALTERNATIVES: readonly (readonly string[])[] = [
  ["work", "times"],
  ["vm", "id"],
];

/** Usual headings that are a letter or two from a field's name, and no misspelling of it. */
export const OTHER_WORDS: ReadonlySet<string> = new Set(
  (
    "note notes code codes mode modes score scores seed spend site side stack state status word worker fork " +
    "county country amount mount round lower tower used uses stage archival commit commited committed summit " +
    "cancelled failed finished reason parent patient recorded"
  ).split(" "),
);

/** Beside one of these words, a field's name is about something else, as in `cpu_time` and `gpu memory`. */
export const OTHER_MEASURES: ReadonlySet<string> = new Set(
  (
    "id name model type vendor arch list status state reason comment note notes " +
    "time hours seconds util utilization utilisation efficiency percent pct load freq frequency gpu exit"
  ).split(" "),
);
