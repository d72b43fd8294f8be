package lerpscope.document;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.screen.Jitter;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.paint.chart.ChartedActor;
import lerpscope.paint.world.ViewPlane;
import lerpscope.paint.world.Viewport;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.settings.Side;
import org.jspecify.annotations.Nullable;

/**
 * One side as it is drawn, with all that has been worked out about it. Each result is made when it is first asked for,
 * by any thread, and goes when the side goes.
 */
public final class DrawnSide {
    private final Recording recording;
    private final Supplier<RecordingAnalyzer> analyzer;
    private final Supplier<Diagnosis> diagnosis;
    private final Supplier<Optional<Jitter>> camera;
    private final Map<ViewPlane, Viewport> wholeWorlds = new ConcurrentHashMap<>();

    private @Nullable ChartedActor charted;

    DrawnSide(Recording recording, Function<Recording, RecordingAnalyzer> analyzerOf) {
        this.recording = recording;
        analyzer = new Lazy<>(() -> analyzerOf.apply(recording));
        diagnosis = new Lazy<>(() -> Diagnosis.of(analyzer.get()));
        camera = new Lazy<>(() -> analyzer.get().analyzeCamera().map(TrackAnalysis::jitter));
    }

    public Recording recording() {
        return recording;
    }

    /** Of the whole recording. */
    Diagnosis diagnosis() {
        return diagnosis.get();
    }

    /** Only the last one is kept, since an analysis is several times as large as its track. */
    synchronized ChartedActor charted(Side side, Track track) {
        if (charted == null || charted.side() != side || !track.equals(charted.track())) {
            TrackAnalysis analysis = analyzer.get().analyze(track);
            charted = ChartedActor.of(side, recording, track, analysis)
                    .withViews(analyzer.get().onScreen(analysis), camera.get());
        }
        return charted;
    }

    public Viewport wholeWorld(ViewPlane plane) {
        return wholeWorlds.computeIfAbsent(plane, key -> Viewport.around(recording, plane));
    }

    /** Work that is cancelled leaves nothing behind, so the next caller starts it again. */
    private static final class Lazy<T> implements Supplier<T> {
        private final Supplier<T> make;
        private @Nullable T made;

        Lazy(Supplier<T> make) {
            this.make = make;
        }

        @Override
        public synchronized T get() {
            if (made == null) {
                made = make.get();
            }
            return made;
        }
    }
}
