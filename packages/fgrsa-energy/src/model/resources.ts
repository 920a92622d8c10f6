export const RESOURCES = ["cpu", "memory", "storage", "bandwidth"] as const;
export type Resource = (typeof RESOURCES)[number];

/** The resources that a VM reserves. CPU is shared instead. */
export const RESERVED = ["memory", "storage", "bandwidth"] as const;
