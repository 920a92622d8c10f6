// First come, first served: the paper's baseline FCFS, which gives jobs in order to idle machines.
// O(m) for each arrival and end.
import type { Job } from "@cloudsched/core";
import { Fifo } from "../model/fifo.js";
import type { DispatchScheduler } from "../policy.js";
import { arrivalsIn, onColumns } from "../simulation/column-view.js";

export const fcfs: DispatchScheduler = {
  problem: "dispatch",
  name: "fcfs",
  description: "One central queue, whose head goes to the first machine with room",
  policy() {
    const batches = new Fifo<Iterator<Job, undefined>>();
    const withdrawn = new Set<Job>();
    let head: Job | undefined;

    function takeNext(): Job | undefined {
      for (; batches.size > 0; batches.shift()) {
        const job = batches.first.next().value;
        if (job) return job;
      }
      return undefined;
    }

    return {
      withdrawn: (job) => void withdrawn.add(job),
      decide: onColumns(function* (view) {
        const { machines } = view;
        const arrivals = arrivalsIn(view);
        if (arrivals) batches.push(arrivals);
        // The machines before this one have no free core.
        let first = 0;
        while ((head ??= takeNext())) {
          const job = head;
          if (withdrawn.size > 0 && withdrawn.delete(job)) {
            head = undefined;
            continue;
          }
          while (first < machines.length && machines[first].freeCores === 0) first++;
          let at = first;
          while (at < machines.length && !machines[at].canStart(job)) at++;
          if (at === machines.length) return;
          head = undefined;
          yield { job: job.id, machine: machines[at].id };
          // A job of no length ends at this same instant, and ends come before starts.
          if (job.work === 0) return;
        }
      }),
    };
  },
};
