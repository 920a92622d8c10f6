// Apart from power.ts, so that a scheduler that only reads a curve needs no zod.
import * as z from "zod";
import { amount } from "../fields.js";
import { unknownName } from "../suggest.js";
import { SERVERS } from "./power.js";

/** `HP ProLiant ML110 G4` and `IBM x3250 (Xeon X3470)` are spellings of the names in SERVERS. */
function serverKey(name: string): string {
  const words = name.toLowerCase().replace(/\((xeon 30\d\d|pentium d930)\)|proliant|(2 x )?xeon/g, "");
  return (words.match(/[a-z0-9]+/g) ?? []).join("-");
}

const serverSchema = z
  .string()
  .refine((name) => Object.hasOwn(SERVERS, serverKey(name)), {
    error: ({ input }) => unknownName("server", String(input), Object.keys(SERVERS)),
  })
  .transform((name) => [...SERVERS[serverKey(name)]]);

export const powerCurveSchema = z
  .union([z.array(amount("W")).min(2), serverSchema])
  .describe("Watts at evenly spaced loads from 0 to 100%, or the name of a bundled server");
