// Questions to a worker, one at a time.

const LOAD_MILLIS = 20_000;

type Reply<Answer> = "loaded" | { readonly answer: Answer } | { readonly fault: string };

/** The page's end. A question that is dropped is never answered. */
export class Line<Question, Answer> {
  private worker: Worker | null = null;
  private pending: AbortController | null = null;
  private loading: number | undefined;

  constructor(private readonly start: () => Worker) {}

  /** Drops any earlier question. `onStart` is called once the worker has loaded. */
  ask(question: Question, onStart?: () => void): Promise<Answer> {
    this.drop();
    return new Promise((resolve, reject) => {
      const onError = (): void => {
        this.drop();
        reject(new Error("a part of the page could not be loaded"));
      };
      const isLoaded = this.worker !== null;
      const worker = (this.worker ??= this.start());
      const pending = (this.pending = new AbortController());
      if (isLoaded) onStart?.();
      else this.loading = setTimeout(onError, LOAD_MILLIS);
      const onMessage = ({ data }: MessageEvent<Reply<Answer>>): void => {
        if (data === "loaded") {
          clearTimeout(this.loading);
          onStart?.();
          return;
        }
        pending.abort();
        this.pending = null;
        if ("answer" in data) resolve(data.answer);
        else reject(new Error(data.fault));
      };
      worker.addEventListener("message", onMessage, { signal: pending.signal });
      worker.addEventListener("error", onError, { signal: pending.signal });
      worker.postMessage(question);
    });
  }

  /** A busy worker hears nothing, so the only way to stop it is to end it. */
  drop(): void {
    if (!this.pending) return;
    clearTimeout(this.loading);
    this.pending.abort();
    this.worker?.terminate();
    this.pending = this.worker = null;
  }
}

/** The worker's end. */
export function answerWith(answer: (question: never) => unknown): void {
  postMessage("loaded" satisfies Reply<unknown>);
  addEventListener("message", ({ data }) => {
    try {
      postMessage({ answer: answer(data as never) } satisfies Reply<unknown>);
    } catch (error) {
      postMessage({ fault: error instanceof Error ? error.message : String(error) } satisfies Reply<unknown>);
    }
  });
}
