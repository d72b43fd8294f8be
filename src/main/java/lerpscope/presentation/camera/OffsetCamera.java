package lerpscope.presentation.camera;

import lerpscope.recording.Precision;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** Another camera, moved to one side of its target. */
public record OffsetCamera(Camera centred, Vec offset) implements Camera {
    @Override
    public Vec follow(Track followed, int sample, Vec last) {
        return Precision.SIMULATED.round(
                centred.follow(followed, sample, last.minus(offset)).plus(offset));
    }

    @Override
    public Vec start(Track followed) {
        return Precision.SIMULATED.round(centred.start(followed).plus(offset));
    }
}
