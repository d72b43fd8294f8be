package lerpscope.simulation.world;

import lerpscope.recording.Angles;
import lerpscope.recording.Vec;

/** Which way an actor faces, in degrees from +x towards +y, and the way it is turning to. */
final class Heading {
    private final double degreesPerTick;
    private double degrees;
    private double wanted;

    Heading(double degrees, double degreesPerTick) {
        this.degrees = degrees;
        this.degreesPerTick = degreesPerTick;
        wanted = degrees;
    }

    double degrees() {
        return degrees;
    }

    /** Starts to turn towards a direction. A step of nothing has none, and changes nothing. */
    void aimAlong(Vec step) {
        if (step.length() > 0) {
            wanted = Math.toDegrees(Math.atan2(step.y(), step.x()));
        }
    }

    void snapAlong(Vec step) {
        aimAlong(step);
        degrees = wanted;
    }

    /** Turns at once, whatever the turn rate. */
    void turnBy(double turn) {
        degrees += turn;
        wanted = degrees;
    }

    /** Does one tick of turning, the short way round. */
    void advance() {
        double left = Angles.logged(wanted - degrees);
        degrees = Math.abs(left) <= degreesPerTick ? wanted : degrees + Math.copySign(degreesPerTick, left);
    }
}
