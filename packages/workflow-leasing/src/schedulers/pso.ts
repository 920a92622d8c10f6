// Rodriguez and Buyya, "Deadline based resource provisioning and scheduling algorithm for scientific workflows on
// clouds", IEEE Transactions on Cloud Computing 2(2), 2014. O(particles iterations (n + e)).
//
// Extended to several cores: a task's coordinate ranges over those machines of the pool that it fits, and it starts
// once enough cores, memory and GPUs are free. Particles are compared by the scenario's own goal, so a budget needs no bisection.
import { priorityOrder, upwardRanks } from "@cloudsched/core/internal";
import type { Random } from "@cloudsched/sim-core";
import { type Instance, instanceOf, largestOverEdges } from "../model/instance.js";
import type { TradeOff } from "../model/pareto.js";
import { Decoder } from "../planning/decoder.js";
import { effortFor, effortOption } from "../planning/effort.js";
import { Encoding } from "../planning/encoding.js";
import { goalOf, isBetter, rowsOf } from "../planning/solution.js";
import type { LeaseScheduler } from "../scenario.js";

const ITERATIONS = 100;
const INERTIA = 0.5;
const ACCELERATION = 2;
const LEAST_POOLED = 10;

interface Particle {
  /** By task, from 0 for the first machine that it fits to 1 for the last. */
  readonly position: Float64Array;
  readonly velocity: Float64Array;
  best: TradeOff & { readonly position: Float64Array };
}

export const pso: LeaseScheduler<{ particles: number; iterations: number | null }> = {
  problem: "lease",
  name: "pso",
  description: "Particle swarm optimization of each task's machine, from a fixed pool",
  options: {
    particles: { type: "integer", default: 100, min: 1, max: 10_000, description: "The size of the swarm" },
    iterations: effortOption("Iterations", ITERATIONS),
  },
  schedule(scenario, { random, options }) {
    const [instance, goal] = [instanceOf(scenario), goalOf(scenario)];
    const { effort, warnings } = effortFor("iterations", options.iterations, ITERATIONS, instance.taskCount);
    const [decoder, encode] = [new Decoder(instance), poolEncoder(instance)];
    const evaluate = (position: Float64Array): TradeOff => {
      const encoding = encode(position);
      decoder.forwards(encoding);
      return { cost: decoder.cost(encoding), makespan: decoder.makespan };
    };

    const swarm = Array.from({ length: options.particles }, (): Particle => {
      const position = instance.fastest.map(() => random.next());
      const velocity = position.map(() => random.uniform(-0.5, 0.5));
      return { position, velocity, best: { ...evaluate(position), position: position.slice() } };
    });
    let { best } = swarm.reduce((one, other) => (isBetter(other.best, one.best, goal) ? other : one));
    for (let iteration = 0; iteration < effort; iteration++) {
      for (const particle of swarm) {
        fly(particle, best.position, random);
        const outcome = evaluate(particle.position);
        if (isBetter(outcome, particle.best, goal)) particle.best = { ...outcome, position: particle.position.slice() };
        if (isBetter(particle.best, best, goal)) best = particle.best;
      }
    }
    const encoding = encode(best.position);
    decoder.forwards(encoding);
    return { schedule: rowsOf(scenario, instance, decoder.solution(encoding)), warnings };
  },
};

function fly({ position, velocity, best }: Particle, globalBest: Float64Array, random: Random): void {
  for (let task = 0; task < position.length; task++) {
    const toOwnBest = random.next() * (best.position[task] - position[task]);
    const toGlobalBest = random.next() * (globalBest[task] - position[task]);
    velocity[task] = Math.max(-1, Math.min(1, INERTIA * velocity[task] + ACCELERATION * (toOwnBest + toGlobalBest)));
    position[task] = Math.max(0, Math.min(1, position[task] + velocity[task]));
  }
}

/** The pool has, of each pooled type by rising price, one machine for each task of the workflow's widest level. */
function poolEncoder(instance: Instance): (position: Float64Array) => Encoding {
  const { types, times, taskCount, fastest, transfer } = instance;
  const width = widthOf(instance);
  const sizes = types.map(({ limit }) => Math.min(limit, width));
  const pooled = pooledTypes(instance);
  const fitting = Array.from({ length: taskCount }, (_, task) => pooled.filter((type) => times[type][task] < Infinity));
  const leased = sizes.map((size) => new Int32Array(size));
  const slotOf = new Int32Array(taskCount);
  const encoding = new Encoding(taskCount);
  encoding.order.set(priorityOrder(instance, upwardRanks(instance, { times: fastest, transfer })));
  return (position) => {
    for (let machine = 0; machine < encoding.machineCount; machine++)
      leased[encoding.typeOf[machine]][slotOf[machine]] = 0;
    encoding.machineCount = 0;
    for (let task = 0; task < taskCount; task++) {
      const scaled = Math.min(position[task], 1 - 1e-12) * fitting[task].length;
      const type = fitting[task][Math.floor(scaled)];
      const slot = Math.floor((scaled - Math.floor(scaled)) * sizes[type]);
      if (leased[type][slot] === 0) {
        slotOf[encoding.machineCount] = slot;
        leased[type][slot] = encoding.addMachine(type) + 1;
      }
      encoding.machineOf[task] = leased[type][slot] - 1;
    }
    return encoding;
  };
}

/** A price list's giants would swamp the pool, so it ends with the dearest type that some task needs or is faster on. */
function pooledTypes({ types, times, taskCount }: Instance): number[] {
  const fastest = new Float64Array(taskCount).fill(Infinity);
  let count = LEAST_POOLED;
  times.forEach((onType, type) => {
    if (onType.some((time, task) => time < fastest[task])) count = Math.max(count, type + 1);
    if (types[type].limit >= taskCount) onType.forEach((time, task) => (fastest[task] = Math.min(fastest[task], time)));
  });
  return [...types.keys()].slice(0, count);
}

function widthOf({ order, parents }: Instance): number {
  const [levels, sizes] = [new Int32Array(order.length), new Int32Array(order.length)];
  for (const task of order) {
    levels[task] = largestOverEdges(parents, task, (edge) => levels[parents.task[edge]] + 1);
    sizes[levels[task]]++;
  }
  return sizes.reduce((most, size) => Math.max(most, size), 1);
}
