package lerpscope.presentation.faults;

import lerpscope.presentation.blend.Arc;
import lerpscope.presentation.blend.Facing;

/** A bug: angles are blended as plain numbers, so from 179 degrees to -179 the actor spins nearly a whole turn. */
public final class LongWayRotation implements Arc {
    @Override
    public Facing target(Facing before, Facing logged) {
        return logged;
    }
}
