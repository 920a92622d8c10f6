// Passes each schedule on to the viewer and keeps a copy, so that a viewer that is stopped can be replaced.
const held = new Map<number, { readonly deliveries: unknown[]; readonly runner: MessagePort; viewer?: MessagePort }>();

/** Takes the runs of a new request, and forgets all others but the one that is on the screen. */
export function receive(request: number, runner: MessagePort, onScreen?: number): void {
  for (const [other, one] of held) {
    if (other === onScreen) continue;
    one.runner.close();
    held.delete(other);
  }
  held.set(request, { deliveries: [], runner });
  runner.onmessage = ({ data }): void => {
    held.get(request)?.deliveries.push(data);
    held.get(request)?.viewer?.postMessage(data);
  };
}

export function pass(request: number, viewer: MessagePort): void {
  const own = held.get(request);
  if (!own) return;
  own.viewer = viewer;
  for (const delivery of own.deliveries) viewer.postMessage(delivery);
}
