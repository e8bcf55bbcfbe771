// One press of Check or Run: it fetches an answer to each question that `compare` asks.

import type { Part } from "../data";
import { Engine } from "../engine/engine";
import { Failure, type Heard, type Job, type Question, type Report } from "../engine/protocol";
import type { Ran } from "../sandbox/protocol";
import type { Sandbox } from "../sandbox/sandbox";

/** For the extra run that gets a program's output on a counterexample. */
const SECONDS_FOR_OUTPUT = 2;

export interface Task {
  /** Its input is empty if the player has none. */
  job: Job;
  parts: Part[];
  code: string;
  seconds: number;
}

export type Outcome =
  /** `ran` is the run on the counterexample, or else the first that crashed. */
  | { kind: "checked"; report: Report; ran: Ran | null }
  | { kind: "ran"; ran: Ran; isSample: boolean };

export class Session {
  /** This holds the comparison, so the shipped day runs in another, where it may crash. */
  private readonly comparer = new Engine();
  private readonly shipped = new Engine();
  private firstCrash: Ran | null = null;
  /** A program that prints part 1 and is then stuck on part 2 is not waited for on every input. */
  private secondsForPart1 = Number.POSITIVE_INFINITY;
  private isStopped = false;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly task: Task,
    private readonly tell: (doing: string) => void,
  ) {}

  async check(thorough: boolean): Promise<Outcome> {
    const { job, parts, seconds } = this.task;
    await this.refuseBadInput();
    await this.startSandbox();
    let step = (await this.comparer.ask("check", { job, parts, seconds, thorough })).value;
    while ("question" in step) {
      const { question } = step;
      this.tell(`Trying ${question.doing}…`);
      const heard = await (question.isYours ? this.askYours(question) : this.askShipped(question));
      step = (await this.comparer.ask("resume", heard)).value;
    }
    const { report } = step;
    const found = report.counterexample;
    const ran = found ? await this.runYours(found.input, SECONDS_FOR_OUTPUT) : this.firstCrash;
    return { kind: "checked", report, ran };
  }

  /** Runs the program once, on the player's input or else a sample. */
  async run(): Promise<Outcome> {
    const { job, code, seconds } = this.task;
    await this.startSandbox();
    this.tell("Running…");
    const { value } = job.input
      ? await this.shipped.ask("clean", { input: job.input })
      : await this.shipped.ask("sample", { date: job.date, seed: 1, small: false });
    const ran = await this.sandbox.run(code, `${value?.replace(/\n$/, "")}\n`, seconds);
    return { kind: "ran", ran, isSample: !job.input };
  }

  /** Ends the session's own workers. The sandbox is slow to start, so it serves many sessions. */
  release(): void {
    this.comparer.stop();
    this.shipped.stop();
  }

  stop(): void {
    this.isStopped = true;
    this.release();
    this.sandbox.stop();
  }

  /** A slip in pasting is not the solver's fault, and has a line and column to show. */
  private async refuseBadInput(): Promise<void> {
    const { job, parts } = this.task;
    if (!job.input) return;
    this.tell("Reading your input…");
    const { value: solved } = await this.shipped.ask("solve", { job, parts });
    const fault = solved.at(-1)?.fault;
    if (fault) throw new Failure("refused", `in your input: ${fault.message}`, fault.position);
  }

  private async startSandbox(): Promise<void> {
    if (this.isStopped) throw new Failure("stopped", "stopped");
    if (!this.sandbox.isStarted && this.sandbox.language === "python")
      this.tell("Starting Python…");
    await this.sandbox.start();
  }

  private runYours(input: string, seconds: number): Promise<Ran> {
    return this.sandbox.run(this.task.code, `${input}\n`, seconds);
  }

  private async askYours({ input, seconds }: Question): Promise<Heard> {
    const ran = await this.runYours(input, Math.min(seconds, this.secondsForPart1));
    const { output, timedOut } = ran;
    const micros = timedOut ? ran.microsToOutput : ran.micros;
    if (ran.error) this.firstCrash ??= ran;
    if (timedOut && this.task.parts.length === 1 && output) {
      this.secondsForPart1 = 1 + (4 * ran.microsToOutput) / 1e6;
    }
    return { printed: { output, error: ran.error?.split("\n").at(-1) ?? null, timedOut, micros } };
  }

  private async askShipped({ input, params, parts, seconds }: Question): Promise<Heard> {
    const job = { date: this.task.job.date, input, params };
    try {
      return { solved: (await this.shipped.ask("solve", { job, parts }, seconds)).value };
    } catch (error) {
      if (!(error instanceof Failure) || error.kind === "stopped") throw error;
      const fault = { message: error.message, position: null };
      return { solved: parts.map((part) => ({ part, answer: null, fault, micros: 0 })) };
    }
  }
}
