package lerpscope.presentation.faults;

import lerpscope.presentation.blend.Facing;
import lerpscope.presentation.camera.CameraRotation;
import lerpscope.recording.Actor;
import lerpscope.recording.Track;

/** A bug: the view takes the simulated rotation, so the world turns in steps, one for each tick. */
public final class TickCameraRotation implements CameraRotation {
    @Override
    public Facing follow(Track followed, int sample, Facing last) {
        Actor actor = followed.actor();
        return followed.frozen().get(sample) ? last : Facing.of(actor.log().rotations(), actor.newestEntry()[sample]);
    }
}
