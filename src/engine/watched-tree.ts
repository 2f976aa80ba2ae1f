import { isDeepStrictEqual } from 'node:util';
import type { Tree } from '../model/repository.js';

/** Notes what it is asked, so that what was worked out from it can be kept for a tree that gives the same answers. */
export class WatchedTree implements Tree {
  private readonly questions = new Map<string, (tree: Tree) => unknown>();

  constructor(private tree: Tree) {}

  /** Stands for `next` from now on, unless that would change an answer. */
  moveTo(next: Tree): boolean {
    const agrees = [...this.questions.values()].every((ask) => isDeepStrictEqual(ask(this.tree), ask(next)));
    if (agrees) this.tree = next;
    return agrees;
  }

  get paths(): readonly string[] {
    return this.ask('paths', (tree) => tree.paths);
  }

  has(path: string): boolean {
    return this.ask(`has ${path}`, (tree) => tree.has(path));
  }

  blobId(path: string): string | undefined {
    return this.ask(`content ${path}`, (tree) => tree.blobId(path));
  }

  bytes(path: string): Buffer | undefined {
    return this.blobId(path) === undefined ? undefined : this.tree.bytes(path);
  }

  text(path: string): string | undefined {
    return this.blobId(path) === undefined ? undefined : this.tree.text(path);
  }

  links(): ReadonlyMap<string, string | null> {
    return this.ask('links', (tree) => tree.links());
  }

  preload(paths: readonly string[]): void {
    this.tree.preload(paths);
  }

  private ask<Answer>(name: string, question: (tree: Tree) => Answer): Answer {
    this.questions.set(name, question);
    return question(this.tree);
  }
}
