import { css } from 'lit';

/**
 * The layout of the toolbar, the stage, the strip and the footer. The toolbar and the strip total
 * 108px, which is what pages reserve. Only the stage shrinks when the frame would be taller than
 * `--_screen`; if that is unset, there is no limit. A game sets `--_aspect` (its stage's width over
 * height) and `--_wall` (its border's thickness) on the frame.
 */
export const layoutStyles = css`
  [part='frame'] {
    display: flex;
    flex-direction: column;
    position: relative;
    max-height: var(--_screen);
    container-type: inline-size;
    --_aspect: var(--_ratio, calc(var(--_columns) / var(--_rows)));
    --_wall: 0px;
    --_natural: calc((100cqw - 2 * var(--_wall)) / (var(--_aspect)) + 2 * var(--_wall));
  }
  .play {
    display: flex;
    flex-direction: column;
    align-items: center;
    min-height: 0;
  }
  /* Before play the frame keeps its reserved height, so a long intro or result shrinks the board. */
  .crowded .play {
    max-height: max(var(--_natural) + 108px, 280px);
  }
  .crowded.prize .play {
    max-height: max(var(--_natural) + 108px, 420px);
  }
  .stage {
    position: relative;
    flex: 0 1 var(--_natural);
    max-width: 100%;
    min-height: 0;
    aspect-ratio: var(--_aspect);
  }
  [part='heading'],
  [part='toolbar'],
  .strip,
  .footer {
    flex: none;
    align-self: center;
    width: 100%;
    max-width: max(320px, (var(--_screen) - 100px) * (var(--_aspect)));
  }
  [part='heading'] {
    max-height: 4em;
    overflow: auto;
    padding-block: 2px;
    font-size: calc(18em / 13);
    font-weight: 700;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .strip {
    display: flex;
    align-items: center;
    gap: 12px;
    position: relative;
    min-height: 56px;
    margin-top: 8px;
  }
  .footer {
    max-height: calc(var(--_screen) * 0.4);
    overflow: auto;
  }

  @media screen {
    .fits {
      --_screen: max(280px, var(--parlor-max-height, 100svh));
    }
    .followed {
      --_screen: max(280px, var(--parlor-max-height));
    }
    [data-full] {
      position: fixed;
      inset: 0;
      z-index: 2147483647;
      display: grid;
      grid-template: 100% / 100%;
      align-items: center;
      width: auto;
      height: auto;
      margin: 0;
      padding: 0 max(8px, env(safe-area-inset-right)) 0 max(8px, env(safe-area-inset-left));
      border: 0;
      color: inherit;
      touch-action: none;
    }
    [data-full] > [part='frame'] {
      --_screen: calc(100dvh - 8px - env(safe-area-inset-bottom));
    }

    /* On a short, wide screen the bars stand beside the board. */
    [part='frame'].beside {
      display: grid;
      grid-template: auto auto auto minmax(0, 1fr) / auto minmax(0, 320px);
      justify-content: center;
      column-gap: 12px;
      /* Wide enough for a result in a language of long words, where the screen allows. */
      --_least-column: clamp(152px, 100cqw - 400px, 272px);
      box-sizing: border-box;
      height: min(var(--_screen), 500px);
      padding: 8px 0;
    }
    [data-full] > [part='frame'].beside {
      height: var(--_screen);
    }
    .beside .play {
      display: contents;
    }
    .beside .stage {
      grid-area: 1 / 1 / -1;
      align-self: center;
      max-width: none;
      width: min(
        (var(--_screen) - 16px - 2 * var(--_wall)) * (var(--_aspect)),
        max(100cqw - 244px, var(--_screen) * 0.71 * (var(--_aspect))),
        100cqw - var(--_least-column)
      );
    }
    .beside :is([part='heading'], [part='toolbar'], .strip, .footer) {
      grid-column: 2;
      align-self: start;
    }
    /* The column has no room for it during play. Below the toolbar, it leaves without moving that. */
    .beside [part='heading'] {
      grid-row: 2;
      margin: 6px 0 -10px;
    }
    .beside:not(.ready) [part='heading'] {
      display: none;
    }
    .beside [part='toolbar'] {
      flex-wrap: wrap;
      height: auto;
    }
    .beside .counters {
      order: 1;
      flex-basis: 100%;
      height: max(36px, 2.6em);
      padding-inline: 0;
    }
    [part='frame'].beside.prize {
      --_least-column: clamp(220px, 100cqw - 400px, 272px);
    }
    .beside.prize .counters {
      display: none;
    }
    .beside.prize:has([part='replay']) .counters {
      display: flex;
    }
    .beside.prize .strip {
      margin-top: 4px;
    }
    .beside .strip {
      flex-wrap: wrap;
      margin-top: 12px;
    }
    .beside [part='replay'] {
      flex-wrap: wrap;
    }
    .beside [part='replay'] [part='button'] {
      flex: 1 1 0;
    }
    .beside [type='range'] {
      flex-basis: 100%;
    }
    .beside .footer {
      grid-row: 4;
      max-height: 100%;
    }
  }
`;
