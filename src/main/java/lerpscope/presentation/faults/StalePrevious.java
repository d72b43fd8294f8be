package lerpscope.presentation.faults;

import lerpscope.presentation.blend.Interpolator;
import lerpscope.presentation.blend.Pose;

/** A bug: the previous pose is stored only at a spawn or a cut, so every blend starts from there. */
public final class StalePrevious extends Interpolator {
    @Override
    public boolean accept(Pose pose) {
        next = pose;
        return true;
    }
}
