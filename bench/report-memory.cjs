// Loaded before a measured program. It is CommonJS, since Node's loader of ES modules would add to the time.
process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS));
