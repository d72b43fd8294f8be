package lerpscope.presentation.faults;

import lerpscope.presentation.attachment.Mount;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** A bug: the child is placed before its parent is drawn, so it takes the parent of the frame before. */
public record LateMount(Mount onTime) implements Mount {
    @Override
    public Vec place(Track parent, int sample, Vec offset) {
        return onTime.place(parent, Math.max(0, sample - 1), offset);
    }

    @Override
    public Vec previousOffset(Vec offset) {
        return onTime.previousOffset(offset);
    }
}
