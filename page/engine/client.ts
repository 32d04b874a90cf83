// The client of the engine, which is the Python package in a worker. Requests go one at a time.

import { signal } from "@preact/signals";
import { isEmbedded } from "../app/embedding.ts";
import { asset, page, today } from "../app/page.ts";
import { readPreferences } from "../app/preferences.ts";
import type { Question, Reply, Request } from "./protocol.ts";

interface Job {
  readonly topic: string;
  readonly request: Request;
  readonly done: (reply: unknown) => void;
}

/** In an embedded calculator the engine is idle until needed, to spare visitors the download. */
export const engine = signal<"idle" | "loading" | "ready" | "failed">(
  isEmbedded ? "idle" : "loading",
);

let worker: Worker | undefined;
let waiting: Job[] = [];
let running: Job | undefined;

const newWorker = (name: string) => new Worker(asset("engine-worker.js"), { type: "module", name });

function sendNext(): void {
  if (engine.value !== "ready" || running) return;
  running = waiting.shift();
  if (running) {
    const { layouts } = readPreferences();
    const context = { lang: page.value.language, today: today(), layouts };
    worker?.postMessage({ ...running.request, ...context });
  }
}

function fail(): void {
  worker?.terminate();
  if (running) waiting.unshift(running);
  running = undefined;
  engine.value = "failed";
}

/** Start the engine, or restart it after a failure. Queued requests are kept. */
export function startEngine(): void {
  engine.value = "loading";
  try {
    worker = newWorker("engine");
  } catch {
    fail(); // A sandboxed frame may not have workers.
    return;
  }
  worker.onerror = fail;
  worker.onmessage = ({ data }) => {
    if (data === "failed") return fail();
    if (data === "cold" || data === "warm") {
      document.documentElement.dataset.start = data;
      engine.value = "ready";
      // Another worker, which is never sent anything, makes the snapshot for the next visit.
      const canKeep = !isEmbedded && "caches" in self;
      if (data === "cold" && canKeep) setTimeout(() => newWorker("snapshot"), 500);
    } else {
      const finished = running;
      running = undefined;
      finished?.done(JSON.parse(data));
    }
    sendNext();
  };
}

export function wakeEngine(): void {
  if (engine.value === "idle") startEngine();
}

/** Queue a request. It replaces any queued request on the same topic, which is never answered. */
export function ask<Q extends Question>(topic: string, request: Request<Q>): Promise<Reply<Q>> {
  return new Promise((resolve) => {
    const done = (reply: unknown) => resolve(reply as Reply<Q>);
    waiting = [...waiting.filter((each) => each.topic !== topic), { topic, request, done }];
    sendNext();
  });
}
