package lerpscope.diagnosis;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import lerpscope.recording.Track;

/** Keeps the first and the largest of a run of samples. */
final class Peak {
    int first = -1;
    int worst = -1;
    int count;
    double size;

    static Peak of(IntStream samples, IntToDoubleFunction size) {
        Peak peak = new Peak();
        samples.forEachOrdered(sample -> peak.add(sample, size.applyAsDouble(sample)));
        return peak;
    }

    void add(int sample, double value) {
        first = count++ == 0 ? sample : first;
        if (worst < 0 || value > size) {
            worst = sample;
            size = value;
        }
    }

    Sighting sighting(Cause cause, Track track, boolean sure, String evidence) {
        int firstFrame = track.actor().firstFrame();
        return new Sighting(cause, track.name(), firstFrame + first, firstFrame + worst, size, sure, evidence);
    }
}
