package lerpscope.ui.model.lanes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lerpscope.analysis.ActorMeasures;
import lerpscope.analysis.Selection;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.analysis.metrics.Shake;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.document.Assessment;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.guard.Progress;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.paint.lanes.FaultMark;
import lerpscope.paint.lanes.Lane;
import lerpscope.recording.Actor;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.settings.Numbering;
import lerpscope.settings.Side;
import org.jspecify.annotations.Nullable;

/** Makes the lanes from what was found on each side. Actors are matched by name. */
final class ActorLanes {
    /** One side's whole run. */
    private record Measured(Side side, Assessment assessment, boolean cameraMoves) {
        TimeSpan span(int firstFrame, int lastFrame) {
            return new TimeSpan(assessment.seconds(firstFrame), assessment.seconds(lastFrame));
        }
    }

    /** All that is known of one name. */
    private static final class Tally {
        final String name;
        final boolean isCamera;
        final List<Lane.Life> lives = new ArrayList<>(2);
        final List<FaultMark> faults = new ArrayList<>(0);

        @Nullable
        ActorMeasures measures;

        int firstFindingAbout = Integer.MAX_VALUE;
        double secondsAtFault;

        Tally(String name, boolean isCamera) {
            this.name = name;
            this.isCamera = isCamera;
        }

        Lane lane() {
            lives.sort(Comparator.comparingDouble(life -> life.span().from()));
            faults.sort(Comparator.comparingDouble(fault -> fault.span().from()));
            String figure = measures == null ? "" : figure(measures);
            return new Lane(
                    name,
                    isCamera,
                    faults.isEmpty() || figure.startsWith("✕") ? figure : "✕ fault",
                    List.copyOf(lives),
                    List.copyOf(faults),
                    List.of());
        }
    }

    /** The actors that the findings are about, then the others by how long they are at fault, then by their measures. */
    private static final Comparator<Tally> WORST_FIRST = Comparator.comparingInt(
                    (Tally tally) -> tally.firstFindingAbout)
            .thenComparing(tally -> tally.faults.isEmpty())
            .thenComparingDouble(tally -> -tally.secondsAtFault)
            .thenComparing(tally -> tally.measures == null)
            .thenComparing((one, other) -> one.measures == null || other.measures == null
                    ? 0
                    : ActorMeasures.WORST_FIRST.compare(one.measures, other.measures));

    private final Map<String, Tally> tallies = new LinkedHashMap<>();
    private int findingsSeen;

    private ActorLanes() {}

    /** Worst first. A kind stands where its worst actor would. */
    static List<Lane> of(ComparisonSnapshot snapshot) {
        List<Measured> sides = snapshot.assess(Selection.ALL).entrySet().stream()
                .map(side -> new Measured(side.getKey(), side.getValue(), snapshot.hasMovingCamera(side.getKey())))
                .toList();
        ActorLanes lanes = new ActorLanes();
        sides.forEach(lanes::addActors);
        sides.forEach(lanes::addCameras);
        sides.forEach(lanes::addFaults);
        Map<String, List<Lane>> kinds = new LinkedHashMap<>();
        for (Tally tally : lanes.tallies.values().stream().sorted(WORST_FIRST).toList()) {
            Progress.stopIfCancelled();
            // No actor's kind starts with a line break, so a camera always has a lane of its own.
            kinds.computeIfAbsent(
                            tally.isCamera ? "\n" + tally.name : Numbering.without(tally.name),
                            kind -> new ArrayList<>(1))
                    .add(tally.lane());
        }
        return kinds.entrySet().stream()
                .map(kind -> kind.getValue().size() == 1
                        ? kind.getValue().get(0)
                        : Lane.ofKind(kind.getKey(), kind.getValue()))
                .toList();
    }

    private void addActors(Measured side) {
        side.assessment.measured().shownTracks().forEach(track -> addLife(side, track, false));
        for (ActorMeasures measures : side.assessment.diagnosis().measures().actors()) {
            Tally tally = tallies.get(measures.name());
            if (tally != null
                    && (tally.measures == null || ActorMeasures.WORST_FIRST.compare(measures, tally.measures) < 0)) {
                tally.measures = measures;
            }
        }
    }

    private void addCameras(Measured side) {
        Recording recording = side.assessment.measured();
        recording.otherCameras().forEach(camera -> addLife(side, camera, true));
        if (side.cameraMoves) {
            tally(Recording.CAMERA, true)
                    .lives
                    .add(new Lane.Life(
                            side.side, side.span(0, recording.timeline().size() - 1)));
        }
    }

    private void addLife(Measured side, Track track, boolean isCamera) {
        Actor actor = track.actor();
        tally(track.name(), isCamera)
                .lives
                .add(new Lane.Life(side.side, side.span(actor.firstFrame(), actor.endFrame() - 1)));
    }

    private Tally tally(String name, boolean isCamera) {
        return tallies.computeIfAbsent(name, key -> new Tally(name, isCamera));
    }

    private void addFaults(Measured side) {
        for (Finding finding : side.assessment.diagnosis().findings()) {
            int rank = findingsSeen++;
            finding.actorSpans().forEach((actor, spans) -> {
                // In a file that is being followed, the actor of an earlier fault may be gone from the frames that are
                // held.
                Tally tally = tally(actor, actor.equals(Recording.CAMERA));
                if (actor.equals(finding.worstActor())) {
                    tally.firstFindingAbout = Math.min(tally.firstFindingAbout, rank);
                }
                for (Finding.Span seen : spans) {
                    TimeSpan span =
                            new TimeSpan(side.assessment.seconds(seen.first()), side.assessment.seconds(seen.last()));
                    tally.faults.add(
                            new FaultMark(side.side, actor, finding.cause().title(), span));
                    tally.secondsAtFault += span.length();
                }
            });
        }
    }

    private static String figure(ActorMeasures actor) {
        MetricValues values = actor.values();
        for (Measure measure : List.of(Measure.STANDING_JITTER, Measure.SLIDES, Measure.STRIDE_CV, Measure.OFF_PATH)) {
            if (measure.fails(values)) {
                return "✕ " + figure(measure, values);
            }
        }
        Double turnCv = values.turnCv();
        if (turnCv != null && turnCv > Tolerances.STRIDE_CV_LIMIT) {
            return "turn CV " + values.turnCvText();
        }
        Shake shake = values.screenShake();
        if (shake != null && shake.inPixels() && shake.size() > 0) {
            return shake.sizeText() + " shake";
        }
        return !actor.moves() ? "at rest" : values.strideCv() == null ? "" : figure(Measure.STRIDE_CV, values);
    }

    private static String figure(Measure measure, MetricValues values) {
        String number = measure.text(values);
        return switch (measure) {
            case STRIDE_CV -> "CV " + number;
            case STANDING_JITTER -> number + " at rest";
            case OFF_PATH -> number + " off path";
            case SLIDES -> number + " slid";
        };
    }
}
