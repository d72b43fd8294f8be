package lerpscope.io.csv.tracks;

import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;
import java.util.stream.LongStream;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.guard.UserError;
import lerpscope.io.csv.rows.ActorRows;
import lerpscope.io.csv.rows.FrameIndex;
import lerpscope.recording.Points;
import lerpscope.recording.Rotations;
import lerpscope.recording.Vec;
import org.jspecify.annotations.Nullable;

/**
 * The frames of a file, in order. Some games read the clock once for each actor, so timestamps that lie very close
 * together are joined into one frame.
 */
final class FrameSequence {
    /**
     * Without frame numbers, timestamps are one frame if they lie within this fraction of their actors' frame lengths.
     */
    private static final double SAME_FRAME_FRACTION = 0.25;

    final long[] nanos;
    final long[] numbers;
    final int[] epochs;

    private final FrameIndex frameIndex;
    private final int[] firstEntry;

    /** Also turns the index entries of each actor's rows into frames. */
    FrameSequence(FrameIndex frameIndex, Collection<ActorRows> actors, boolean numbered) {
        this.frameIndex = frameIndex;
        double[] reach = numbered ? new double[0] : reaches(actors);
        int[] frameOfEntry = new int[frameIndex.size];
        int[] firsts = new int[frameIndex.size];
        int count = 0;
        double frameReach = 0;
        for (int entry : frameIndex.inOrderOfTime()) {
            int first = firsts[Math.max(0, count - 1)];
            frameReach = numbered ? 0 : Math.min(frameReach, reach[entry]);
            boolean joins = numbered
                    ? frameIndex.numbers[entry] == frameIndex.numbers[first]
                    : Double.isFinite(frameReach) && frameIndex.nanos[entry] - frameIndex.nanos[first] < frameReach;
            if (count == 0 || !joins) {
                firsts[count++] = entry;
                frameReach = numbered ? 0 : reach[entry];
            }
            frameOfEntry[entry] = count - 1;
        }
        firstEntry = Arrays.copyOf(firsts, count);
        nanos = Arrays.stream(firstEntry)
                .mapToLong(entry -> frameIndex.nanos[entry])
                .toArray();
        epochs =
                Arrays.stream(firstEntry).map(entry -> frameIndex.epochs[entry]).toArray();
        numbers = numbered
                ? Arrays.stream(firstEntry)
                        .mapToLong(entry -> frameIndex.numbers[entry])
                        .toArray()
                : LongStream.range(0, count).toArray();
        // In most files each entry is a frame already.
        if (Indexes.any(0, frameOfEntry.length, entry -> frameOfEntry[entry] != entry)) {
            for (ActorRows actor : actors) {
                Indexes.each(0, actor.size(), row -> actor.frames[row] = frameOfEntry[actor.frames[row]]);
            }
        }
    }

    int size() {
        return nanos.length;
    }

    long lengthNanos(int frame) {
        return nanos[frame] - nanos[frame - 1];
    }

    /** An error at the first line of a frame. */
    UserError error(int frame, String why) {
        return new UserError(why).atLine(frameIndex.lines[firstEntry[frame]]);
    }

    /** A frame without a camera has the one before, or else the first. */
    @Nullable
    Points camera() {
        Optional<Vec> first = Arrays.stream(firstEntry)
                .filter(entry -> entry < frameIndex.camera.size())
                .mapToObj(frameIndex.camera::get)
                .filter(position -> !Double.isNaN(position.x()))
                .findFirst();
        if (first.isEmpty()) {
            return null;
        }
        Points camera = new Points(size());
        Vec held = first.get();
        for (int entry : firstEntry) {
            held = Double.isNaN(frameIndex.camera.get(entry).x()) ? held : frameIndex.camera.get(entry);
            camera.add(held);
        }
        return camera;
    }

    @Nullable
    Rotations cameraRotations() {
        return frameIndex.cameraRotations.reordered(firstEntry);
    }

    private double[] reaches(Collection<ActorRows> actors) {
        double[] reach = new double[frameIndex.size];
        Arrays.fill(reach, Double.POSITIVE_INFINITY);
        for (ActorRows actor : actors) {
            for (int row = 1; row < actor.size(); row++) {
                int earlier = actor.frames[row - 1];
                int later = actor.frames[row];
                double gapReach = SAME_FRAME_FRACTION * (frameIndex.nanos[later] - frameIndex.nanos[earlier]);
                reach[earlier] = Math.min(reach[earlier], gapReach);
                reach[later] = Math.min(reach[later], gapReach);
            }
        }
        return reach;
    }
}
