package lerpscope.presentation.attachment;

import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** Correct: the offset is added to the parent as drawn, so the two never part. */
public final class RigidMount implements Mount {
    @Override
    public Vec place(Track parent, int sample, Vec offset) {
        return parent.drawn().get(sample).plus(offset);
    }
}
