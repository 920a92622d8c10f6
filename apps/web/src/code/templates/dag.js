// By falling rank, each task goes to the machine with the earliest finish time, without insertion.
// Tasks and machines are known by their positions in the scenario.
export default {
  problem: "dag",
  name: "mine",

  schedule({ tasks, machines }, { order, parents, machinesFor, runTime, transferTime }) {
    const freeAt = machines.map(() => 0);
    const placed = [];
    for (const task of order) {
      const offers = machinesFor(task).map((machine) => {
        const inputs = parents(task).map(({ task: parent, data }) => {
          return placed[parent].end + transferTime(placed[parent].machine, machine, data);
        });
        const start = Math.max(freeAt[machine], ...inputs);
        return { machine, start, end: start + runTime(task, machine) };
      });
      placed[task] = offers.reduce((best, offer) => (offer.end < best.end ? offer : best));
      freeAt[placed[task].machine] = placed[task].end;
    }
    console.log("The machines are free at", freeAt.map(Math.round));
    const schedule = placed.map(({ machine, start, end }, task) => {
      return { task: tasks[task].id, machine: machines[machine].id, start, end };
    });
    return { schedule };
  },
};
