// Questions to a worker, one at a time.

type Reply<Answer> = { readonly answer: Answer } | { readonly fault: string };

/** The page's end. A question that is dropped is never answered. */
export class Line<Question, Answer> {
  private worker: Worker | null = null;
  private pending: AbortController | null = null;

  constructor(private readonly start: () => Worker) {}

  /** Drops any earlier question. */
  ask(question: Question): Promise<Answer> {
    this.drop();
    return new Promise((resolve, reject) => {
      const worker = (this.worker ??= this.start());
      const pending = (this.pending = new AbortController());
      const onMessage = ({ data }: MessageEvent<Reply<Answer>>): void => {
        pending.abort();
        this.pending = null;
        if ("answer" in data) resolve(data.answer);
        else reject(new Error(data.fault));
      };
      const onError = (): void => {
        this.drop();
        reject(new Error("a part of the page could not be loaded"));
      };
      worker.addEventListener("message", onMessage, { signal: pending.signal });
      worker.addEventListener("error", onError, { signal: pending.signal });
      worker.postMessage(question);
    });
  }

  /** A busy worker hears nothing, so the only way to stop it is to end it. */
  drop(): void {
    if (!this.pending) return;
    this.pending.abort();
    this.worker?.terminate();
    this.pending = this.worker = null;
  }
}

/** The worker's end. */
export function answerWith(answer: (question: never) => unknown): void {
  addEventListener("message", ({ data }) => {
    try {
      postMessage({ answer: answer(data as never) } satisfies Reply<unknown>);
    } catch (error) {
      postMessage({ fault: error instanceof Error ? error.message : String(error) } satisfies Reply<unknown>);
    }
  });
}
