package lerpscope.io.csv.tracks;

import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;
import java.util.stream.LongStream;
import lerpscope.guard.UserError;
import lerpscope.io.csv.rows.ActorRows;
import lerpscope.io.csv.rows.Stamps;
import lerpscope.recording.Points;
import lerpscope.recording.Vec;
import org.jspecify.annotations.Nullable;

/** The frames of a file, in order: its stamps, with those joined that actors took one by one during the same frame. */
final class Frames {
    /** Without frame numbers, stamps are one frame if they lie within this share of their actors' own frames. */
    private static final double SAME_FRAME_FRACTION = 0.25;

    final long[] nanos;
    final long[] numbers;
    final int[] epochs;

    private final Stamps stamps;
    private final int[] firstStamp;

    /** Also turns the stamps of each actor's rows into frames. */
    Frames(Stamps stamps, Collection<ActorRows> actors, boolean numbered) {
        this.stamps = stamps;
        double[] reach = numbered ? new double[0] : reaches(actors);
        int[] frameOfStamp = new int[stamps.size];
        int[] firsts = new int[stamps.size];
        int count = 0;
        double frameReach = 0;
        for (int stamp : stamps.inOrderOfTime()) {
            int first = firsts[Math.max(0, count - 1)];
            frameReach = numbered ? 0 : Math.min(frameReach, reach[stamp]);
            boolean joins = numbered
                    ? stamps.numbers[stamp] == stamps.numbers[first]
                    : Double.isFinite(frameReach) && stamps.nanos[stamp] - stamps.nanos[first] < frameReach;
            if (count == 0 || !joins) {
                firsts[count++] = stamp;
                frameReach = numbered ? 0 : reach[stamp];
            }
            frameOfStamp[stamp] = count - 1;
        }
        firstStamp = Arrays.copyOf(firsts, count);
        nanos = Arrays.stream(firstStamp)
                .mapToLong(stamp -> stamps.nanos[stamp])
                .toArray();
        epochs = Arrays.stream(firstStamp).map(stamp -> stamps.epochs[stamp]).toArray();
        numbers = numbered
                ? Arrays.stream(firstStamp)
                        .mapToLong(stamp -> stamps.numbers[stamp])
                        .toArray()
                : LongStream.range(0, count).toArray();
        for (ActorRows actor : actors) {
            for (int row = 0; row < actor.size(); row++) {
                actor.frames[row] = frameOfStamp[actor.frames[row]];
            }
        }
    }

    int size() {
        return nanos.length;
    }

    long lengthNanos(int frame) {
        return nanos[frame] - nanos[frame - 1];
    }

    /** A refusal at the first line of a frame. */
    UserError error(int frame, String why) {
        return new UserError(why).at("line " + stamps.lines[firstStamp[frame]]);
    }

    /** A frame without a camera has the one before, or else the first. */
    @Nullable
    Points camera() {
        Optional<Vec> first = Arrays.stream(firstStamp)
                .filter(stamp -> stamp < stamps.camera.size())
                .mapToObj(stamps.camera::get)
                .filter(position -> !Double.isNaN(position.x()))
                .findFirst();
        if (first.isEmpty()) {
            return null;
        }
        Points camera = new Points(size());
        Vec held = first.get();
        for (int stamp : firstStamp) {
            held = Double.isNaN(stamps.camera.get(stamp).x()) ? held : stamps.camera.get(stamp);
            camera.add(held);
        }
        return camera;
    }

    private double[] reaches(Collection<ActorRows> actors) {
        double[] reach = new double[stamps.size];
        Arrays.fill(reach, Double.POSITIVE_INFINITY);
        for (ActorRows actor : actors) {
            for (int row = 1; row < actor.size(); row++) {
                int earlier = actor.frames[row - 1];
                int later = actor.frames[row];
                double gapReach = SAME_FRAME_FRACTION * (stamps.nanos[later] - stamps.nanos[earlier]);
                reach[earlier] = Math.min(reach[earlier], gapReach);
                reach[later] = Math.min(reach[later], gapReach);
            }
        }
        return reach;
    }
}
