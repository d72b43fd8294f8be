package lerpscope.replay;

import java.util.BitSet;
import lerpscope.recording.Points;
import lerpscope.recording.Vec;

/**
 * What a camera follows, a position or a rotation, on every frame of a recording.
 *
 * @param drawn as the game drew it
 * @param redrawn as it should have been drawn
 * @param aroundCuts the frames on which either drawing may be on its way through a cut
 */
record FollowedPath(Points drawn, Points redrawn, Correction correction, BitSet aroundCuts) {
    /** The way from what the game drew on one frame to what it should have drawn on another. */
    @FunctionalInterface
    interface Correction {
        Vec between(int drawnFrame, int redrawnFrame);
    }

    /** Calls back with the frames on either side of each cut. */
    void eachCut(Span span) {
        for (int first = aroundCuts.nextSetBit(1); first >= 0; ) {
            int after = aroundCuts.nextClearBit(first);
            span.between(first - 1, Math.min(after, drawn.size() - 1));
            first = aroundCuts.nextSetBit(after);
        }
    }

    @FunctionalInterface
    interface Span {
        void between(int before, int after);
    }
}
