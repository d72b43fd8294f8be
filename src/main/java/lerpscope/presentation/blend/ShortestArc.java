package lerpscope.presentation.blend;

/** Correct: from 179 degrees, -179 is taken as 181. */
public final class ShortestArc implements Arc {
    @Override
    public Facing target(Facing before, Facing logged) {
        return logged.closestTo(before);
    }
}
