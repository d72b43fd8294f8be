package lerpscope.diagnosis;

import java.util.Optional;
import lerpscope.measure.Analysis;
import lerpscope.measure.Figures;
import lerpscope.measure.Placement;
import lerpscope.measure.TickPath;
import lerpscope.recording.Points;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import lerpscope.settings.Decimals;

/** The sums of the least-squares fit that {@link Following} describes. Axes on which the camera rests are left out. */
final class CameraSteps {
    /** Keeps the fit solvable where two terms move alike, as at a steady speed. */
    private static final double RIDGE = 1e-9;

    private static final double WELL_EXPLAINED = 0.8;

    /** The share of its way that a camera which moves in the tick loop covers on the frames that bring a tick. */
    private static final double ON_TICKS = 0.97;

    /** A blended actor covers at least this share of its way on the other frames, if there are enough of them. */
    private static final double BETWEEN_TICKS = 0.1;

    int count;

    private final Analysis analysis;
    private final Points camera;
    private final int framesPerTick;
    private final Peak shake = new Peak();

    /** The products of last step, drawn step and tick jump with each other, and with the camera's step. */
    private final Vec[] products = {Vec.ZERO, Vec.ZERO, Vec.ZERO, Vec.ZERO};

    private double squares;
    private double squaresOnTicks;
    private double drawnWay;
    private double drawnWayBetweenTicks;
    private double distance;

    CameraSteps(Analysis analysis, Points camera, int framesPerTick) {
        this.analysis = analysis;
        this.camera = camera;
        this.framesPerTick = Math.max(1, framesPerTick);
    }

    void add(int sample) {
        Placement placement = analysis.placement();
        int frame = placement.frameOf(sample);
        Vec at = camera.get(frame);
        Vec earlier = camera.get(Math.max(0, frame - framesPerTick));
        if (at.samePlace(earlier) || !isPlain(sample)) {
            return;
        }
        Vec later = camera.get(Math.min(camera.size() - 1, frame + framesPerTick));
        Track track = analysis.track();
        Vec step = at.minus(camera.get(frame - 1));
        Vec last = camera.get(frame - 1)
                .minus(camera.get(frame - 2))
                .times(placement.frameTicks(sample) / placement.frameTicks(sample - 1));
        Vec drawn = track.drawn().get(sample).minus(track.drawn().get(sample - 1));
        Vec jump = track.actor()
                .simulated(sample)
                .minus(track.actor().simulated(sample - 1))
                .minus(drawn);
        boolean arrives = analysis.path().arrivesOn(sample);
        for (int axis = 0; axis < 3; axis++) {
            if (at.along(axis) != earlier.along(axis) && at.along(axis) != later.along(axis)) {
                Vec terms = new Vec(last.along(axis), drawn.along(axis), jump.along(axis));
                for (int row = 0; row < products.length; row++) {
                    products[row] = products[row].plus(terms.times(row < 3 ? terms.along(row) : step.along(axis)));
                }
                squares += step.along(axis) * step.along(axis);
                squaresOnTicks += arrives ? step.along(axis) * step.along(axis) : 0;
            }
        }
        drawnWay += drawn.length();
        drawnWayBetweenTicks += arrives ? 0 : drawn.length();
        distance += at.distanceTo(track.drawn().get(sample));
        shake.add(sample, step.distanceTo(drawn));
        count++;
    }

    private boolean isPlain(int sample) {
        Placement placement = analysis.placement();
        TickPath path = analysis.path();
        int point = path.pointOf(sample);
        return placement.isSettled(sample)
                && !placement.isOverdue(sample - 1)
                && point > 2
                && !(path.isCut(point) || path.isCut(point - 1) || path.isCut(point - 2))
                && placement.frameTicks(sample) > 0
                && placement.frameTicks(sample) < 4 * placement.frameTicks(sample - 1);
    }

    Following following() {
        Vec shares = solve();
        double explained = squares > 0 ? shares.dot(products[3]) / squares : 0;
        boolean onTicks = squaresOnTicks > ON_TICKS * squares && drawnWayBetweenTicks > BETWEEN_TICKS * drawnWay;
        double ripple = shares.z() * Math.sqrt(products[2].z() / squares);
        boolean followsTicks = explained > WELL_EXPLAINED
                && ripple > Figures.STRIDE_CV_LIMIT
                && Math.abs(shares.y() - shares.z()) < shares.z() / 2;
        Track track = analysis.track();
        Optional<Sighting> desync = Optional.of(shake)
                .filter(peak -> followsTicks || onTicks)
                .map(peak -> peak.sighting(
                        Cause.CAMERA_DESYNC,
                        track,
                        true,
                        "The camera follows the tick position of " + track.name() + ", not the drawn one. On screen "
                                + track.name() + " shakes "
                                + Decimals.upTo(analysis.clock().rate(), 1) + " times a second, by up to "
                                + Words.units(peak.size) + "."));

        return new Following(track, count, explained, distance / count, desync, onTicks);
    }

    /** By Cramer's rule. */
    private Vec solve() {
        double ridge = RIDGE * (products[0].x() + products[1].y() + products[2].z());
        Vec first = products[0].plus(new Vec(ridge, 0, 0));
        Vec second = products[1].plus(new Vec(0, ridge, 0));
        Vec third = products[2].plus(new Vec(0, 0, ridge));
        Vec wanted = products[3];
        return new Vec(volume(wanted, second, third), volume(first, wanted, third), volume(first, second, wanted))
                .times(1 / volume(first, second, third));
    }

    private static double volume(Vec a, Vec b, Vec c) {
        return a.dot(
                new Vec(b.y() * c.z() - b.z() * c.y(), b.z() * c.x() - b.x() * c.z(), b.x() * c.y() - b.y() * c.x()));
    }
}
