package lerpscope.presentation.attachment;

import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** Places an attached actor on its parent. */
public interface Mount {
    /** Where it is drawn, given the sample of the parent that it takes. */
    Vec place(Track parent, int sample, Vec offset);

    /** The offset that the previous end of its blend has. */
    default Vec previousOffset(Vec offset) {
        return offset;
    }
}
