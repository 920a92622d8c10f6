import { join } from "node:path";
import { batch } from "@cloudsched/batch-backfill";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../testing/folder.js";
import { hasReferenceData, referenceData } from "../../../testing/reference-data.js";
import { expandScenario, parseCarbon, readScenario, readText } from "../src/index.js";

/** 1 January 2023, 00:00 UTC. */
const NEW_YEAR = 1_672_531_200;
const MAPS = `Datetime (UTC),Zone Id,Carbon Intensity gCO₂eq/kWh (direct),Carbon Intensity gCO₂eq/kWh (LCA),Low Carbon Percentage
2023-01-01 00:00:00,DE,100,150,80
2023-01-01 01:00:00,DE,200,250,70
2023-01-01 02:00:00,DE,,,
2023-01-01 03:00:00,DE,400,450,50
`;
const twoRows = (heading: string, first: number, second: number) =>
  `time,${heading}\n2023-01-01 00:00,${first}\n2023-01-01 01:00,${second}`;
const datesOf = (text: string, settings = {}) => {
  const { points, epoch = 0 } = parseCarbon(text, settings);
  return points.map(({ at }) => (epoch + at - NEW_YEAR) / 3600);
};

describe("the unit", () => {
  test.each([
    ["intensity", 400, 400],
    ["gCO2eq/kWh", 400, 400],
    ["kg CO2 per MWh", 400, 400],
    ["co2_kg_per_kwh", 0.4, 400],
    ["tCO₂/MWh", 0.4, 400],
    ["tonnes per GWh", 400, 400],
    ["rate_lb_per_mwh_consumed", 1000, 453.59237],
    ["co2LbsPerMWh", 1000, 453.59237],
    ["pounds per kilowatt-hour", 1, 453.59237],
    ["MOER", 2000, 907.18474],
    ["MOER (g/kWh)", 400, 400],
  ])("of %s makes %d into %d g/kWh", (heading, value, grams) =>
    expect(parseCarbon(twoRows(heading, value, 0)).points[0].value).toBeCloseTo(grams, 9),
  );

  test.each([
    "timestamp,MOER,MOER version,frequency\n2023-01-01T00:00:00Z,1000,3.2,300",
    "point_time,value,units\n2023-01-01T00:00:00Z,1000,lbs_co2_per_mwh",
    "Emissions in lb/MWh\ntime,value\n2023-01-01T00:00:00Z,1000",
  ])("is pounds per MWh in %j", (text) => expect(parseCarbon(text).points[0].value).toBeCloseTo(453.59237, 9));

  test.each([
    ["intensity", 0.4],
    ["intensity", 1900],
    ["intensity (kg/kWh)", 400],
    ["co2 (lbs)", 900],
    ["co2 per MWh", 900],
    ["renewable_percent", 40],
  ])("is asked for where %s has %d", (heading, value) => {
    const text = twoRows(heading, value, 0);
    expect(() => parseCarbon(text)).toThrow("units: {value: g/kWh}");
    expect(parseCarbon(text, { units: { value: "g/kWh" } }).points[0].value).toBe(value);
  });
});

describe("the times", () => {
  test.each([
    ["date,time,intensity\n2023-01-01,01:30,200\n2023-01-02,00:00,300", [1.5, 24]],
    ["Date,Hour,intensity\n2023-01-01,0,200\n2023-01-01,23,300", [0, 23]],
    ["Date,Hour,intensity\n2023-01-01,1,200\n2023-01-01,24,300", [0, 23]],
    ["day,start,intensity\n2023-01-01 00:00:00,12:00 AM,200\n2023-01-01 00:00:00,1:00 PM,300", [0, 13]],
    ["timestamp,intensity\n1672534800000,200\n1672531200000,300", [0, 1]],
  ])("of %j are %j hours into the year", (text, hours) => expect(datesOf(text)).toEqual(hours));

  test.each([
    "Datetime (UTC),intensity\n2023-01-01 05:00,200",
    "datetime_utc,intensity\n2023-01-01 05:00,200",
    "Date,Hour (GMT),intensity\n2023-01-01,5,200",
    "Local time,UTC time,intensity\n2023-01-01 14:00,2023-01-01 05:00,200",
    "time,intensity\n2023-01-01 14:00,200",
  ])("are in timeZone unless a heading says UTC: %j", (text) =>
    expect(datesOf(text, { timeZone: "Asia/Tokyo" })).toEqual([5]),
  );

  test("follow the clocks when they go back", () => {
    const rows = [1, 2, 2, 3].map((hour, at) => `2023-10-29,${hour}:00,${100 + at}`);
    const hours = datesOf(["date,time,intensity", ...rows].join("\n"), { timeZone: "Europe/Berlin" });
    expect(hours.map((hour) => hour - hours[0])).toEqual([0, 1, 2, 3]);
  });
});

test("of several regions, region chooses one", () => {
  const text = "time,Region,intensity\n0,North,100\n0,South,300\n60,North,200";
  expect(() => parseCarbon(text)).toThrow('line 3: this table has the regions "North" and "South"');
  expect(parseCarbon(text, { region: "south" }).points).toEqual([{ at: 0, value: 300 }]);
  expect(() => parseCarbon(text, { region: "Nord" })).toThrow('did you mean "North"');
});

test.each([
  ["time,intensity\n45364.375,100\n45364.5,200", "days since 1900"],
  ["time,a,b\n2023-01-01,1,2", "columns: {value: NAME}"],
  ["time,site,intensity\n2023-01-01,a,100\n2023-01-01,b,200", "line 3: an earlier row has another intensity"],
  ["point_time,value\n2023-01-01T00:00:00Z,900", "lb/MWh"],
  ["date,hour,intensity\n2023-01-01,1,100\n2023-01-01,noon,100", "line 3, hour: expected an hour"],
])("%j is refused", (text, message) => expect(() => parseCarbon(text)).toThrow(message));

describe("in a scenario", () => {
  async function open(jobs: unknown, series: string, settings = {}, files = {}, lenient = false) {
    const data = { problem: "batch", nodes: [{ id: "n" }], jobs, carbon: { file: "c.csv", ...settings } };
    const document = await readScenario(join(folderWith({ ...files, "c.csv": series, "s.json": data }), "s.json"));
    const { scenario, warnings } = await (await expandScenario(document, batch, { lenient })).parse();
    return { carbon: scenario.carbon, warnings: warnings.join("\n") };
  }
  const withJob = (arrival: string, series = MAPS, jobSettings = {}, lenient = false) =>
    open({ file: "j.csv", ...jobSettings }, series, {}, { "j.csv": `id,arrival,duration\nj,${arrival},600` }, lenient);

  test.each([
    ["2023-01-01T01:30:00Z", {}],
    ["2023-01-01T02:30:00", { timeZone: "Europe/Berlin" }],
    ["1672536600", {}],
  ])("the series lines up with a job at %s", async (arrival, settings) => {
    const { carbon, warnings } = await withJob(arrival, MAPS, settings);
    expect(carbon).toEqual([
      { at: -1800, value: 250 },
      { at: 5400, value: 450 },
    ]);
    expect(warnings).toMatch(/life-cycle intensity is used.*\n.*no intensity.*: 1$/);
  });

  test("jobs that are written with Unix times keep them", async () => {
    const jobs = [{ id: "j", arrival: NEW_YEAR + 3 * 3600, duration: 60 }];
    expect((await open(jobs, MAPS)).carbon).toEqual([{ at: NEW_YEAR + 3 * 3600, value: 450 }]);
    expect((await open(jobs, MAPS, { from: "2023-01-01" })).carbon).toContainEqual({ at: jobs[0].arrival, value: 150 });
  });

  test("it starts at from, in the column that is named", async () => {
    const columns = { value: "Carbon Intensity gCO₂eq/kWh (direct)" };
    expect((await open([], MAPS, { from: "2023-01-01 03:00", columns })).carbon).toEqual([{ at: 0, value: 400 }]);
  });

  test("dates with no zone line up only with their like", async () => {
    const local = twoRows("intensity", 100, 200);
    await expect(withJob("2023-01-01T01:30:00")).rejects.toThrow(/j.csv have no zone.*timeZone/);
    await expect(withJob("2023-01-01T01:30:00Z", local)).rejects.toThrow("c.csv have no zone");
    expect((await withJob("2023-01-01T01:30:00", local)).carbon).toEqual([{ at: -1800, value: 200 }]);
    expect((await withJob("2023-01-01T01:30:00", MAPS, {}, true)).warnings).toContain("j.csv have no zone");
  });

  test("a series that misses much of the jobs' time is refused", async () => {
    const hour = (id: number) => ({ id, duration: 3600 });
    const series = twoRows("intensity", 100, 200);
    await expect(withJob("2016-05-01T00:00:00Z")).rejects.toThrow(
      "no values for 100% of the jobs' time, from 2016-05-01",
    );
    // One core needs four hours for these.
    await expect(open([1, 2, 3, 4].map(hour), series)).rejects.toThrow("no values for 50%");
    // Three hours' work arrives after the first hour.
    const late = [2, 3, 4].map((id) => ({ ...hour(id), arrival: 3600 }));
    await expect(open([{ id: 1, duration: 1 }, ...late], series)).rejects.toThrow("no values for 50%");
    const gapped = `${series}\n2023-01-01 02:00,300\n2023-02-01 00:00,300`;
    await expect(open([hour(1)], gapped, { from: "2023-01-15" })).rejects.toThrow("no values for 100%");
    expect((await open([{ id: 1, duration: 7500 }], series)).warnings).toContain("no values for 4%");
  });
});

test.each([
  [{ gpus: 1 }, { gpus: 1 }],
  [{ memory: 10 }, { memory: 10 }],
  [{ exclusive: true }, {}],
])("a series must cover jobs that queue for a node with %j", async (node, job) => {
  const folder = folderWith({ "c.csv": twoRows("intensity", 100, 200) });
  const data = {
    nodes: [{ id: "n", cores: 64, ...node }],
    jobs: [{ id: "j", count: 4, duration: 3600, ...job }],
    carbon: { file: "c.csv" },
  };
  await expect(expandScenario({ file: join(folder, "s.json"), data }, batch)).rejects.toThrow("no values for 50%");
});

// Two nodes draw 1 kW in all. The series covers two hours, which would do for the jobs, but an outage puts them off.
test.each([
  [0, 0.3, undefined],
  [360, 0.32, /no values for 5% of this schedule's time, from 0 s to 7560 s; a neighbouring/],
  [7200, undefined, /no values for 50% of this schedule's time, from 0 s to 14400 s, so there is no carbonKg/],
])("a schedule that is put off by %i s is held to the series' coverage", async (delay, carbonKg, warning) => {
  const folder = folderWith({ "c.csv": twoRows("intensity", 100, 200) });
  const data = {
    nodes: [{ id: "n", count: 2, power: [500, 500] }],
    jobs: [{ id: "j", nodes: 2, duration: 7200 }],
    outages: [{ node: "n-0", start: 0, end: delay }],
    carbon: { file: "c.csv" },
  };
  const { scenario } = await (await expandScenario({ file: join(folder, "s.json"), data }, batch)).parse();
  const resolved = batch.parse(JSON.parse(JSON.stringify(scenario)));
  const { metrics, warnings } = await batch.run(resolved, "fcfs");
  expect(metrics.energyKwh).toBeCloseTo(2 + delay / 3600);
  expect(metrics.carbonKg).toEqual(carbonKg && expect.closeTo(carbonKg));
  expect(warnings).toEqual(warning && [expect.stringMatching(warning)]);
});

test.skipIf(!hasReferenceData).each([
  ["DE-2023-hourly.csv.gz", 8760, 199.59, undefined],
  ["GB-2020-half-hourly.csv.gz", 21_980, 120.99546661944396, true],
])("the published series %s is read whole", async (name, length, first, zoneless) => {
  const series = parseCarbon(await readText(referenceData(`carbon/${name}`)));
  expect([series.points.length, series.points[0].value, series.zoneless]).toEqual([length, first, zoneless]);
});
