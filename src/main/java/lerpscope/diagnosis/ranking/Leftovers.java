package lerpscope.diagnosis.ranking;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import lerpscope.analysis.metrics.Measure;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Extent;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.recording.FrameTimeline;

/** Gives each failing measure of each window to the cause that explains it, or else calls it unexplained. */
final class Leftovers {
    /** Each end of a fault has one mixed window that no model draws. This many in a row are a fault of their own. */
    private static final int UNFITTED_WINDOWS = 3;

    /** A move too brief to be fitted is put down to a cause that the same actor shows within this many windows. */
    private static final int OWN_CAUSE_WINDOWS = 10;

    /** Or to one that another actor shows within this many seconds. */
    private static final double OTHERS_CAUSE_SECONDS = 1;

    private record Shown(Detector detector, double fromSeconds, double toSeconds) {}

    private final List<Shown> inScene;
    private final FrameTimeline timeline;

    Leftovers(List<Episode> named, FrameTimeline timeline) {
        this.timeline = timeline;
        inScene = named.stream()
                .filter(episode -> !episode.isUndecided())
                .map(episode -> new Shown(
                        episode.detector(),
                        timeline.seconds(episode.extent().firstFrame()),
                        timeline.seconds(episode.extent().lastFrame())))
                .sorted(Comparator.comparingDouble((Shown shown) -> shown.fromSeconds - shown.toSeconds)
                        .thenComparing(shown -> shown.detector.cause()))
                .toList();
    }

    void assign(TrackEvidence track, List<Episode> own, Findings findings) {
        List<WindowEvidence> failing = track.windows().stream()
                .filter(window -> !window.failures().isEmpty())
                .toList();
        BitSet unfitted = new BitSet();
        failing.forEach(window -> unfitted.set(window.index(), window.unfitted()));
        for (int from = 0, until = 1; from < failing.size(); from = until++) {
            while (until < failing.size()
                    && failing.get(until).index() == failing.get(until - 1).index() + 1) {
                until++;
            }
            List<WindowEvidence> stretch = failing.subList(from, until);
            stretch.forEach(window -> {
                boolean ownFault = unfitted.nextClearBit(window.index()) - unfitted.previousClearBit(window.index())
                        > UNFITTED_WINDOWS;
                window.failures().forEach((measure, extent) -> {
                    Optional<Episode> episode = ownEpisode(own, stretch, window, measure, ownFault);
                    if (episode.isPresent()) {
                        findings.widen(episode.get(), extent);
                        return;
                    }
                    Optional<Detector> shared = stretch.size() < UNFITTED_WINDOWS
                            ? sharedCause(measure, extent, window.unfitted())
                            : Optional.empty();
                    shared.ifPresentOrElse(
                            detector -> findings.addActor(detector.cause(), track, extent),
                            () -> findings.addUnexplained(track, window, measure, extent));
                });
            });
        }
    }

    /** The nearest of the track's own episodes that explains the measure, and reaches the window. */
    private static Optional<Episode> ownEpisode(
            List<Episode> own, List<WindowEvidence> stretch, WindowEvidence window, Measure measure, boolean ownFault) {
        int first = stretch.get(0).index();
        int last = stretch.get(stretch.size() - 1).index();
        int reach = window.unfitted() ? 2 * Episode.NEIGHBOUR_WINDOWS : OWN_CAUSE_WINDOWS;
        Episode nearest = null;
        for (Episode episode : own) {
            if (nearest != null && episode.distanceTo(window.index()) >= nearest.distanceTo(window.index())) {
                continue;
            }
            // Models say nothing of causes that are seen directly, such as late ticks.
            boolean reaches = (ownFault && !episode.detector().isLastResort())
                    ? episode.detector().symptom() != Symptom.WRONG_BLEND && episode.distanceTo(window.index()) == 0
                    : episode.firstIndex() - reach <= last && episode.lastIndex() + reach >= first;
            if (reaches && episode.detector().explains().contains(measure)) {
                nearest = episode;
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** A window that no model draws can share a cause only as that starts or ends, when it is part healthy. */
    private Optional<Detector> sharedCause(Measure measure, Extent extent, boolean unfitted) {
        double seconds = timeline.seconds(extent.worstFrame());
        return inScene.stream()
                .filter(shown -> shown.detector.explains().contains(measure))
                .filter(shown -> Math.min(Math.abs(seconds - shown.fromSeconds), Math.abs(seconds - shown.toSeconds))
                                <= OTHERS_CAUSE_SECONDS
                        || (!unfitted && seconds >= shown.fromSeconds && seconds <= shown.toSeconds))
                .map(Shown::detector)
                .findFirst();
    }
}
