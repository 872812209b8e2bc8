import type { Reader } from '../input/reader.js';
import type { Batch } from '../kernel/batch.js';
import { type Job, NODES } from '../kernel/jobs.js';
import type { Collector } from '../links/collector.js';
import type { DocumentState } from '../links/document-state.js';
import type { Resolver } from '../links/resolve.js';
import { Addresses } from './addresses.js';
import { UrlFinder } from './finder.js';
import { Findings } from './findings.js';
import { planFor } from './plan.js';
import { Scope } from './scope.js';
import type { UrlOptions, UrlReference } from './types.js';

export class UrlCollector implements Collector<UrlReference[]> {
  /** A stand-in: the job depends on the options. */
  static readonly job: Job = NODES;
  readonly document: DocumentState;
  readonly findings: Findings;
  private readonly page = new Scope(undefined);
  private readonly finder: UrlFinder;
  private readonly reader: Reader;

  constructor(reader: Reader, options: UrlOptions | undefined, isForRewriting = false) {
    const plan = planFor(options?.attributes);
    reader.scanner.job = plan.job;
    this.reader = reader;
    this.findings = new Findings(plan, reader.settings, isForRewriting);
    this.finder = new UrlFinder(this.findings, this.page);
    this.document = this.finder.document;
  }

  get count(): number {
    return this.finder.count;
  }

  readBatch(batch: Batch): void {
    this.finder.readBatch(batch);
  }

  finish(resolve: Resolver | undefined, address?: string): UrlReference[] {
    const { references, scopes } = this.findings;
    if (resolve === undefined || address === undefined) return references;
    const addresses = new Addresses(this.page, address, resolve, () =>
      this.reader.settleEncoding(),
    );
    // In place, so that the two forms of a long list are never held together.
    for (let index = 0; index < references.length; index++)
      references[index] = addresses.withUrl(references[index], scopes[index]);
    return references;
  }
}
