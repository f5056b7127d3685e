// Asking the library, which knows every rule that the page shows.

import { hideNotice, showNotice } from "./notice.js";
import { label } from "./words.js";

const LONGEST_REQUEST = 8 << 20;

/** Why a question has no answer, in words for the user. */
export class Refusal extends Error {
  /** @param {{code: string, message: string}} reason */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/**
 * @param {string} topic
 * @param {object} question
 * @returns {Promise<any>} Each caller declares the shape of its answer.
 */
export async function ask(topic, question) {
  const request = { lang: document.documentElement.lang, question: { [topic]: question } };
  const body = new TextEncoder().encode(JSON.stringify(request));
  if (body.length > LONGEST_REQUEST) throw new Refusal({ code: "too_large", message: label("tooLarge") });
  const reply = await fetch("/ask", { method: "POST", headers: { "Content-Type": "application/json" }, body })
    .then((response) => response.json())
    .catch(() => ({ refusal: { code: "offline", message: label("offline") } }));
  if (reply.refusal) throw new Refusal(reply.refusal);
  return reply.answer;
}

let unfinished = 0;

/** Runs tasks one after another, so that each sees what the last one did. */
export class Queue {
  #tail = Promise.resolve();
  /** @type {(() => Promise<void>) | undefined} */
  #newest;
  #isRefused = false;

  /**
   * A refusal is shown as a notice until a later task succeeds.
   * @param {() => Promise<void>} task
   */
  add(task) {
    countUnfinished(1);
    this.#tail = this.#tail.then(() => this.#attempt(task)).finally(() => countUnfinished(-1));
    return this.#tail;
  }

  /**
   * For a slider or a pointer: the task is dropped if a newer one comes before its turn.
   * @param {() => Promise<void>} task
   */
  addNewest(task) {
    this.#newest = task;
    return this.add(async () => (this.#newest === task ? task() : undefined));
  }

  /** Whether the last task was refused. */
  get isRefused() {
    return this.#isRefused;
  }

  /** @param {() => Promise<void>} task */
  async #attempt(task) {
    try {
      await task();
      if (this.#isRefused) hideNotice();
      this.#isRefused = false;
    } catch (error) {
      this.#isRefused = true;
      if (error instanceof Refusal) showNotice(error.message);
      else reportError(error);
    }
  }
}

/** @param {number} change */
function countUnfinished(change) {
  unfinished += change;
  document.body.dataset.state = unfinished > 0 ? "asking" : "settled";
}
