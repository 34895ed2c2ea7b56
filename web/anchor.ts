// In the plain view, text that grows or shrinks moves all that is below it. This scrolls the page
// by as much, so that the control that was clicked last stays under the pointer.

export class Anchor {
  private control: Element | null = null;
  private roomAbove = 0;

  constructor(private readonly root: HTMLElement) {
    const hold = ({ target, detail }: MouseEvent): void => {
      const pointed = detail > 0 && target instanceof Element;
      // A dialog or a notice does not scroll with the page.
      const flows = pointed && !target.closest('[role="dialog"], .notice');
      this.control = flows ? target.closest('.plain button') : null;
    };
    root.addEventListener('click', hold, { capture: true });
    // The page must be free to follow the focus.
    addEventListener('keydown', () => (this.control = null));
  }

  /** How far down the window the control is, if there is one. */
  place(): number | undefined {
    return this.control?.isConnected ? this.control.getBoundingClientRect().top : undefined;
  }

  /** Puts the control back at an earlier place(), making room where the page cannot scroll. */
  restore(earlier: number | undefined): void {
    const now = this.place();
    if (earlier === undefined || now === undefined || Math.abs(now - earlier) < 0.5) return;
    const scroll = scrollY + now - earlier - this.roomAbove;
    this.makeRoom(Math.max(0, -scroll), Math.max(0, scroll) + innerHeight);
    scrollTo(scrollX, Math.max(0, Math.round(scroll)));
  }

  release(): void {
    this.control = null;
    this.makeRoom(0, 0);
  }

  private makeRoom(above: number, height: number): void {
    this.roomAbove = above;
    this.root.style.setProperty('--room-above', `${String(above)}px`);
    this.root.style.setProperty('--least-height', `${String(height)}px`);
  }
}
