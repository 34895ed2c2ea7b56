// Keeps the DOM in step with the widgets' nodes, touching only the elements that have changed, so
// that focus, a caret and a screen reader's place all survive.

import { Anchor } from './anchor';
import { createElement, setAttribute, setLength, updateElement } from './elements';
import { Role } from './enums';
import { english } from './language';
import type { FrameUpdate, UiNode } from './nodes';
import { showTheme } from './theme';

interface Mirrored {
  node: UiNode;
  element: HTMLElement;
}

export class Mirror {
  /** True while the DOM is being changed, when the events that it fires are not the player's. */
  patching = false;

  private mirrored: Mirrored[] = [];

  private readonly anchor: Anchor;

  constructor(private readonly root: HTMLElement) {
    this.anchor = new Anchor(root);
  }

  apply(update: FrameUpdate): void {
    this.patching = true;
    const focused = document.activeElement;
    const anchoredAt = this.anchor.place();
    const before = this.mirrored;
    this.mirrored = this.reconcile(update.nodes);
    const moved = this.arrange(before);
    this.place();

    const look = update.plain ? 'plain' : 'drawn';
    if (this.root.className !== look) moved.push(this.root);
    this.root.className = look;
    this.root.parentElement?.classList.toggle('flowing', update.plain);
    this.root.style.setProperty('--zoom', String(update.zoom));
    this.root.style.setProperty('--text-scale', String(update.textScale));
    showTheme(update.theme);
    this.followScrolling(new Set(before), moved);
    // The plain view scrolls these sideways, which a keyboard must be able to do too.
    for (const table of this.root.querySelectorAll('table.wide')) {
      setAttribute(table, 'tabindex', update.plain ? 0 : undefined);
    }
    if (!update.plain) this.anchor.release();
    if (document.title !== update.title) {
      document.title = update.title;
      this.anchor.release();
      scrollTo(0, 0); // another screen, which in the plain view may be a long page
    }

    // Moving an element takes its focus away, and making it anew does too.
    const lostId =
      focused instanceof HTMLElement && focused !== document.activeElement
        ? focused.dataset.id
        : undefined;
    const wanted = update.focus ?? lostId;
    this.mirrored.find(({ node }) => node.id === wanted)?.element.focus();
    this.anchor.restore(anchoredAt);
    this.patching = false;
  }

  hasDialog(): boolean {
    return this.mirrored.some(({ node }) => node.role === Role.Dialog);
  }

  private reconcile(nodes: FrameUpdate['nodes']): Mirrored[] {
    const byId = new Map(this.mirrored.map((entry) => [entry.node.id, entry]));
    return nodes.map((node, index) => {
      if (node === null) {
        const unchanged = this.mirrored[index];
        if (!unchanged) throw new Error(english('The mirror has lost step with the widgets.'));
        return unchanged;
      }
      const old = byId.get(node.id);
      const element = old?.node.role === node.role ? old.element : createElement(node);
      updateElement(element, node);
      return { node, element };
    });
  }

  /** Returns the elements that it has put in a new place. */
  private arrange(before: Mirrored[]): Element[] {
    const kept = new Set(this.mirrored.map(({ element }) => element));
    for (const { element } of before) if (!kept.has(element)) element.remove();

    const moved = [];
    const lastChild = new Map<Element, Element>();
    for (const { node, element } of this.mirrored) {
      const parent = this.mirrored[node.parent]?.element ?? this.root;
      const previous = lastChild.get(parent);
      const place = previous ? previous.nextSibling : parent.firstChild;
      if (place !== element) moved.push(parent.insertBefore(element, place));
      lastChild.set(parent, element);
    }
    return moved;
  }

  /** Lays each element over its picture. CSS measures from the corner of the parent's content. */
  private place(): void {
    const corners: [number, number][] = [];
    for (const { node, element } of this.mirrored) {
      const [left, top] = corners[node.parent] ?? [0, 0];
      const [x, y] = node.box.some(Boolean) ? node.box : [left, top];
      setLength(element, '--x', x - left);
      setLength(element, '--y', y - top);
      corners.push([x, scrolls(node) ? y - node.at : y]);
    }
  }

  // Only where the widget has scrolled by itself, or the element has lost its position by being
  // moved: setting the position would stop a flick's momentum.
  private followScrolling(unchanged: Set<Mirrored>, moved: Element[]): void {
    for (const entry of this.mirrored.filter(({ node }) => scrolls(node))) {
      const { node, element } = entry;
      const reported = Number(element.dataset.reportedScroll ?? 0);
      const jumped = !unchanged.has(entry) && Math.abs(reported - node.at) > 1;
      if (jumped || moved.some((outer) => outer.contains(element))) element.scrollTop = node.at;
    }
  }
}

function scrolls(node: UiNode): boolean {
  return node.role === Role.Scroll;
}
