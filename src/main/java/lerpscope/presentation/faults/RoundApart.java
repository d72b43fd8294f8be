package lerpscope.presentation.faults;

import lerpscope.presentation.camera.PixelGrid;
import lerpscope.recording.Vec;

/** A bug: sprite and camera reach their next pixel on different frames, so the sprite flips to and fro by one. */
public final class RoundApart implements PixelGrid {
    @Override
    public Vec snap(Vec sprite, Vec camera) {
        return PixelGrid.nearest(sprite).minus(PixelGrid.nearest(camera));
    }
}
