package lerpscope.diagnosis.ranking;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lerpscope.analysis.channels.Channel;
import lerpscope.analysis.metrics.Measure;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Words;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Extent;
import lerpscope.recording.FrameTimeline;

/** Joins neighbouring windows and actors into one finding for each cause, and only then puts it into words. */
final class Findings {
    /** Spans less than this many seconds apart are one, since an actor's brief rest does not end its fault. */
    private static final double JOIN_SECONDS = 1;

    /** An actor that shows a fault for less than this many seconds, such as a projectile, is a poorer example. */
    private static final double GOOD_EXAMPLE_SECONDS = 3;

    /** Words are made for this many tracks of a cause, since a game may have a hundred thousand bullets. */
    private static final int DESCRIBED_TRACKS = 500;

    /** What one track shows of one cause, with the words for its worst window. */
    private record Example(
            TrackEvidence track, Extent extent, Evidence.Description description, double fitError, boolean shakes) {
        String evidence() {
            return description.of(track.subject(), extent, track.measures().values());
        }

        Example plus(Example other) {
            // A scrap of a window can be the worst, and yet too short to say how the fault looks.
            boolean isBetterExample = other.shakes == shakes ? other.extent.size() > extent.size() : other.shakes;
            Example worse = isBetterExample ? other : this;
            return new Example(track, extent.plus(other.extent), worse.description, worse.fitError, worse.shakes);
        }
    }

    /** All that is known of one cause. */
    private static final class Tally {
        final Map<String, List<Extent>> extentsOfActors = new LinkedHashMap<>();
        final List<Example> examples = new ArrayList<>();
    }

    private final FrameTimeline timeline;
    private final Map<Cause, Tally> tallies = new EnumMap<>(Cause.class);
    private final Map<Measure, List<Example>> unexplained = new EnumMap<>(Measure.class);

    Findings(FrameTimeline timeline) {
        this.timeline = timeline;
    }

    /** Tracks must come one after another. */
    void add(Episode episode) {
        Cause cause = causeOf(episode);
        boolean isVisible = episode.isVisible();
        for (Rivals.Win win : episode.wins()) {
            if (win.evidence().visible() || !isVisible) {
                addActor(cause, episode.track(), win.evidence().extent());
                append(
                        tally(cause).examples,
                        new Example(
                                episode.track(),
                                win.evidence().extent(),
                                win.window().introduce(describe(episode, win)),
                                win.evidence().fitError(),
                                win.window().shake() != null));
            }
        }
    }

    /** The episode's cause also accounts for a failing measure beside it. */
    void widen(Episode episode, Extent extent) {
        addActor(causeOf(episode), episode.track(), extent);
    }

    void addActor(Cause cause, TrackEvidence track, Extent extent) {
        tally(cause)
                .extentsOfActors
                .computeIfAbsent(track.actor(), actor -> new ArrayList<>())
                .add(extent);
    }

    void addUnexplained(TrackEvidence track, WindowEvidence window, Measure measure, Extent extent) {
        addActor(Cause.UNEXPLAINED, track, extent);
        append(
                unexplained.computeIfAbsent(measure, key -> new ArrayList<>()),
                new Example(
                        track,
                        extent,
                        window.introduce(Unexplained.describe(measure)),
                        Double.NaN,
                        window.shake() != null));
    }

    List<Finding> merged() {
        return tallies.entrySet().stream()
                .map(entry -> finding(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparing((Finding finding) -> finding.cause() == Cause.UNEXPLAINED)
                        .thenComparing(finding -> -finding.actors().size()))
                .toList();
    }

    private static Cause causeOf(Episode episode) {
        return episode.isUndecided() ? Cause.UNEXPLAINED : episode.detector().cause();
    }

    private static Evidence.Description describe(Episode episode, Rivals.Win win) {
        if (episode.isUndecided()) {
            return Unexplained.describeUndecided(
                    Stream.concat(Stream.of(win.detector().cause()), win.lookalikes().stream())
                            .toList());
        }
        return (actor, extent, values) -> win.evidence().description().of(actor, extent, values)
                + (win.lookalikes().isEmpty()
                        ? ""
                        : " At these rates " + Words.ids(win.lookalikes(), "or") + " would look the same.");
    }

    private Tally tally(Cause cause) {
        return tallies.computeIfAbsent(cause, key -> new Tally());
    }

    @SuppressWarnings("ReferenceEquality") // Two tracks are never equal, and comparing their windows would be slow.
    private static void append(List<Example> examples, Example example) {
        int last = examples.size() - 1;
        if (last >= 0 && examples.get(last).track == example.track) {
            examples.set(last, examples.get(last).plus(example));
        } else {
            examples.add(example);
        }
    }

    private Finding finding(Cause cause, Tally tally) {
        // Sizes of different measures cannot be compared, so the first measure that fails gives the example.
        List<Example> examples =
                tally.examples.isEmpty() ? unexplained.values().iterator().next() : tally.examples;
        List<Example> worstFirst = examples.stream()
                .sorted(Comparator.comparing(
                                (Example example) -> example.track.subject().channel() == Channel.POSITION)
                        .thenComparingDouble(this::severity)
                        .reversed())
                .limit(DESCRIBED_TRACKS)
                .toList();
        Example worst = worstFirst.get(0);
        Map<String, Finding.Example> ofActors = new HashMap<>();
        worstFirst.forEach(example -> ofActors.computeIfAbsent(
                example.track.actor(),
                actor -> new Finding.Example(example.extent.worstFrame(), example.evidence(), example.fitError)));
        Map<String, List<Finding.Span>> actorSpans = new LinkedHashMap<>();
        tally.extentsOfActors.forEach((actor, extents) -> actorSpans.put(actor, spans(extents)));
        return new Finding(
                cause,
                List.copyOf(actorSpans.keySet()),
                joined(actorSpans.values().stream().flatMap(List::stream).toList()),
                Collections.unmodifiableMap(actorSpans),
                worst.extent.worstFrame(),
                worst.track.actor(),
                worst.evidence(),
                worst.fitError,
                Collections.unmodifiableMap(ofActors));
    }

    private double severity(Example example) {
        return example.extent.size()
                * Math.min(1, example.track.measures().coverage().movingSeconds() / GOOD_EXAMPLE_SECONDS + 0.01);
    }

    private List<Finding.Span> spans(List<Extent> extents) {
        return joined(extents.stream()
                .map(extent -> new Finding.Span(extent.firstFrame(), extent.lastFrame()))
                .toList());
    }

    private List<Finding.Span> joined(List<Finding.Span> parts) {
        List<Finding.Span> sorted = new ArrayList<>(parts);
        sorted.sort(Comparator.comparingInt(Finding.Span::firstFrame));
        List<Finding.Span> spans = new ArrayList<>();
        sorted.forEach(part -> join(spans, part));
        return List.copyOf(spans);
    }

    private void join(List<Finding.Span> spans, Finding.Span part) {
        Finding.Span last = spans.isEmpty() ? null : spans.get(spans.size() - 1);
        if (last != null && timeline.seconds(part.firstFrame()) - timeline.seconds(last.lastFrame()) < JOIN_SECONDS) {
            spans.set(
                    spans.size() - 1,
                    new Finding.Span(last.firstFrame(), Math.max(last.lastFrame(), part.lastFrame())));
        } else {
            spans.add(part);
        }
    }
}
