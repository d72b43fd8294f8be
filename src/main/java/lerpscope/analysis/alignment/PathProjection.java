package lerpscope.analysis.alignment;

import lerpscope.analysis.clock.TrackClock;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.segments.PathSearch;
import lerpscope.analysis.segments.SegmentedPath;
import lerpscope.analysis.segments.TickPath;
import lerpscope.recording.Track;

/**
 * The nearest place on the tick path to each drawn position.
 *
 * @param step the step that the place is on
 * @param distance from the drawn position to it
 * @param lagTicks how long ago the simulation was there
 */
record PathProjection(int[] step, float[] distance, float[] lagTicks) {
    static PathProjection of(Track track, TrackClock clock, SegmentedPath segmented, double tolerance) {
        TickPath path = segmented.path();
        int samples = track.samples();
        PathProjection projection = new PathProjection(new int[samples], new float[samples], new float[samples]);
        PathSearch search = new PathSearch(path, segmented.steps(), tolerance);
        Indexes.each(0, samples, sample -> {
            int newest = path.pointOf(sample);
            double now = clock.now(sample);
            int likely = path.stepAt(now - segmented.roughLagTicks(), newest);
            // At rest most frames ask the same as the one before.
            if (track.drawn().movesOn(sample) || !search.wasLastAsked(likely, newest)) {
                search.find(track.drawn().get(sample), likely, newest);
            }
            projection.step[sample] = search.step();
            projection.distance[sample] = (float) search.distance();
            projection.lagTicks[sample] = (float) (now - search.tick());
        });
        return projection;
    }
}
