#!/usr/bin/env node
import { loadPrograms } from "./script.js";

void loadPrograms().main();
