// Runs one task away from the page's thread, in a worker or a frame that lives only for that task.
// So no contender inherits another's heap or compiled code.

type Start = (port: MessagePort, fail: (error: Error) => void) => () => void;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Work of which only the latest matters. */
export class Latest {
  #controller = new AbortController();

  /** Aborts what went before, and returns the signal for what comes now. */
  restart(): AbortSignal {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}

/** The other end of `runInWorker` and `runInFrame`. */
export function answerTask<Task>(perform: (task: Task) => unknown): void {
  self.onmessage = ({ data, ports: [port] }) => {
    try {
      port.postMessage({ result: perform(data) });
    } catch (error) {
      port.postMessage({ failure: messageOf(error) });
    }
  };
}

/** `start(port, fail)` sends the task with that port, and returns a function that cleans up. */
async function runTask<Answer>(signal: AbortSignal, start: Start): Promise<Answer> {
  signal.throwIfAborted();
  const { port1, port2 } = new MessageChannel();
  const { promise, resolve, reject } = Promise.withResolvers<Answer>();
  const abort = () => reject(signal.reason);
  port1.onmessage = ({ data }) =>
    'result' in data ? resolve(data.result) : reject(new Error(data.failure));
  signal.addEventListener('abort', abort);
  const cleanUp = start(port2, reject);
  try {
    return await promise;
  } finally {
    signal.removeEventListener('abort', abort);
    port1.close();
    cleanUp();
  }
}

export function runInWorker<Answer>(
  script: string,
  task: unknown,
  signal: AbortSignal,
): Promise<Answer> {
  return runTask(signal, (port, fail) => {
    const worker = new Worker(script);
    worker.onerror = ({ message }) => fail(new Error(message ?? `${script} did not load`));
    worker.postMessage(task, [port]);
    return () => worker.terminate();
  });
}

/** For DOMParser, which workers lack. */
export function runInFrame<Answer>(
  address: string,
  task: unknown,
  signal: AbortSignal,
): Promise<Answer> {
  return runTask(signal, (port) => {
    const frame = document.createElement('iframe');
    Object.assign(frame, { sandbox: 'allow-scripts', src: address, hidden: true });
    frame.onload = () => frame.contentWindow?.postMessage(task, '*', [port]);
    document.body.append(frame);
    return () => frame.remove();
  });
}
