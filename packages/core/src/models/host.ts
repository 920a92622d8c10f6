import * as z from "zod";
import { amount, id, list, positive } from "../fields.js";
import { powerCurveSchema } from "./power-schema.js";

const resourceSchema = z.enum(["cpu", "memory", "storage", "bandwidth"]);

/** A server that runs VMs. A capacity that is left out is unlimited. */
export const hostSchema = z.strictObject({
  id,
  type: resourceSchema.optional().describe("The resource that the host is rich in"),
  cpu: positive(),
  memory: amount("MB").optional(),
  storage: amount("MB").optional(),
  bandwidth: amount("MB/s").optional(),
  slots: z.number().int().min(1).optional().describe("How many VMs it can hold"),
  power: powerCurveSchema,
  sleepWatts: amount("W").default(0),
  switchSeconds: amount("s").default(0).describe("How long it draws peak power to fall asleep or to wake"),
});

export const vmSchema = z.strictObject({
  id,
  type: resourceSchema.default("cpu").describe("The resource that the VM leans on"),
  user: id.optional().describe("By default the VM's id"),
  arrival: amount("s").default(0),
  duration: amount("s"),
  cpu: amount(),
  memory: amount("MB").default(0),
  storage: amount("MB").default(0),
  bandwidth: amount("MB/s").default(0),
  usage: list(amount(), "usage").min(1).default([1]).describe("The share of cpu in each interval; the last one lasts"),
  pinned: z.boolean().optional().describe("A pinned VM never migrates"),
  antiAffinity: id.optional().describe("A group whose VMs never share a host, even during a migration"),
  allowedHosts: z.array(id).min(1).optional().describe("The only hosts that it may run on"),
});

export type Host = z.output<typeof hostSchema>;
export type Vm = z.output<typeof vmSchema>;
