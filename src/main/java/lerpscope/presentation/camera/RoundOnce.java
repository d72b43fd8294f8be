package lerpscope.presentation.camera;

import lerpscope.recording.Vec;

/** Correct: the offset from the camera is rounded, so a sprite that keeps its offset keeps its pixel. */
public final class RoundOnce implements PixelGrid {
    @Override
    public Vec snap(Vec sprite, Vec camera) {
        // Rounding in the last decimal must not tip an offset of exactly half a pixel to and fro.
        return PixelGrid.nearest(sprite.minus(camera).plus(new Vec(1e-3, 1e-3)));
    }
}
