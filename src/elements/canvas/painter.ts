/** What a painter is made from. A new one is made whenever any of this changes. */
export interface PaintTarget<Layer extends string = string, Color extends string = string> {
  /** Blank, and sized in device pixels. Every game has `back` and `front`, under its board. */
  layers: Record<'back' | 'front' | Layer, HTMLCanvasElement>;
  colors: Record<Color, string>;
  font: string;
}

export interface Frame {
  /** In milliseconds. */
  now: number;
  /** Whether a change should be animated. */
  mayAnimate: boolean;
}

/** Repaints what has changed since the last scene. Returns whether something is still moving. */
export type Painter<Scene> = (scene: Scene, frame: Frame) => boolean;
