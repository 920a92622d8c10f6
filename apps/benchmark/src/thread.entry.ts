// A pool's worker thread calls one of these programs by its name.
import { loadPrograms } from "./script.js";

export const { runBatch, replay } = loadPrograms();
