import { zoomStep } from "./gestures.js";

/** @param {{camera(): Pick<import("./gestures.js").Movable, "zoom" | "fit"> | null, what: string}} props */
export const ZoomButtons = ({ camera, what }) => (
  <>
    <button type="button" class="quiet" data-repeats aria-label="Zoom out" onClick={() => camera()?.zoom(1 / zoomStep)}>
      −
    </button>
    <button type="button" class="quiet" data-repeats aria-label="Zoom in" onClick={() => camera()?.zoom(zoomStep)}>
      +
    </button>
    <button type="button" class="quiet" aria-label={`Fit the whole ${what}`} onClick={() => camera()?.fit()}>
      Fit
    </button>
  </>
);
