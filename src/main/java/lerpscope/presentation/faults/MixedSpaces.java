package lerpscope.presentation.faults;

import lerpscope.presentation.attachment.Mount;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/**
 * A bug: the newest end of the blend is the child's world position, but the previous end is its parent's. On each tick
 * the child streaks out from the parent again.
 */
public final class MixedSpaces implements Mount {
    @Override
    public Vec place(Track parent, int sample, Vec offset) {
        return parent.drawn().get(sample).plus(previousOffset(offset).towards(offset, parent.alphaAt(sample)));
    }

    @Override
    public Vec previousOffset(Vec offset) {
        return Vec.ZERO;
    }
}
