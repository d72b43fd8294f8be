package lerpscope.document.follow;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.comparison.SpawnedActors;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.diagnosis.notes.ActorSituations;
import lerpscope.diagnosis.notes.Situations;
import lerpscope.document.Assessment;
import lerpscope.recording.FrameTimeline;

/**
 * The findings of a run that is still going: those of its newest stretch, joined with those of the stretches before.
 * Only a stretch that has reached its full length is remembered, since more frames can put a first impression right.
 */
final class RunFindings {
    /** A stretch starts and ends in the middle of things, so what shows only this near to an end is left to its neighbour. */
    private static final double EDGE_SECONDS = 0.5;

    /** A finding keeps its words for this long, so that they can be read. */
    private static final long STEADY_NANOS = 5_000_000_000L;

    private static final Situations NO_SITUATIONS = new Situations(Set.of(), Map.of(), Set.of());
    private static final int MOST_KINDS = 2000;

    /** Only so many are kept of a finding, so that an hour of faults takes no more room than a minute. */
    private static final int MOST_ACTORS = 200;

    private static final int MOST_SPANS = 20;

    private final Map<Cause, Finding> earlier = new LinkedHashMap<>();

    /** In the order in which they first showed, so that a new finding pushes no other aside. */
    private Map<Cause, Finding> shown = Map.of();

    /** When each finding that is shown got its words. */
    private final Map<Cause, Long> wordedAtNanos = new EnumMap<>(Cause.class);

    private List<Finding> settledInStretch = List.of();

    /** What the run has put to the test, without which a fault could not be called fixed. */
    private Situations earlierSituations = NO_SITUATIONS;

    private Situations situations = NO_SITUATIONS;

    /** Call before the start of the stretch moves on. */
    void keepStretch() {
        settledInStretch.forEach(this::keep);
        earlierSituations = byKind(situations);
        settledInStretch = List.of();
    }

    /** Takes the findings of the whole run so far in place of all that it knew. */
    void startFrom(Assessment whole) {
        earlier.clear();
        situations = whole.diagnosis().situations();
        earlierSituations = byKind(situations);
        settledInStretch = List.of();
        whole.diagnosis().findings().forEach(this::keep);
    }

    /** Runs are compared by kinds of actor, so the bullets of an hour need only one entry. */
    private static Situations byKind(Situations all) {
        Map<String, ActorSituations> kinds = new HashMap<>();
        all.actors().forEach((name, own) -> {
            if (kinds.size() < MOST_KINDS) {
                kinds.merge(SpawnedActors.kindOf(name), own, ActorSituations::plus);
            }
        });
        return new Situations(all.scene(), kinds, all.hiddenCauses());
    }

    private void keep(Finding finding) {
        Finding both = followedBy(earlier.getOrDefault(finding.cause(), finding), finding);
        Map<String, List<Finding.Span>> kept = new LinkedHashMap<>();
        both.actorSpans().forEach((actor, spans) -> {
            if (kept.size() < MOST_ACTORS || actor.equals(both.worstActor())) {
                kept.put(actor, spans.subList(0, Math.min(MOST_SPANS, spans.size())));
            }
        });
        earlier.put(both.cause(), Finding.of(both.cause(), kept, both.worst(), Map.of(), both.movers()));
    }

    /** The spans of both, told by the later one's example. */
    private static Finding followedBy(Finding first, Finding later) {
        Map<String, List<Finding.Span>> both = new LinkedHashMap<>(first.actorSpans());
        later.actorSpans()
                .forEach((actor, spans) -> both.merge(
                        actor,
                        spans,
                        (these, those) ->
                                Stream.concat(these.stream(), those.stream()).toList()));
        return Finding.of(later.cause(), both, later.worst(), Map.of(), later.movers());
    }

    /** The stretch's measures, with the findings of the whole run. */
    Assessment joinedWith(Assessment stretch, boolean isFromStart) {
        if (isFromStart) {
            earlier.clear();
            earlierSituations = NO_SITUATIONS;
        }
        FrameTimeline timeline = stretch.measured().timeline();
        List<Finding> found = stretch.diagnosis().findings().stream()
                .filter(finding -> isFromStart || finding.last().seconds() > timeline.startSeconds() + EDGE_SECONDS)
                .toList();
        settledInStretch = found.stream()
                .filter(finding -> finding.first().seconds() < timeline.endSeconds() - EDGE_SECONDS)
                .toList();
        Map<Cause, Finding> all = new LinkedHashMap<>(earlier);
        found.forEach(finding -> all.merge(finding.cause(), finding, RunFindings::followedBy));
        shown = steadied(all, timeline.timeNanos()[timeline.size() - 1]);
        situations = earlierSituations.overlapping(byKind(stretch.diagnosis().situations()));
        Diagnosis own = stretch.diagnosis();
        return new Assessment(
                stretch.measured(),
                new Diagnosis(own.measures(), List.copyOf(shown.values()), own.notes(), situations),
                0);
    }

    private Map<Cause, Finding> steadied(Map<Cause, Finding> all, long nowNanos) {
        Map<Cause, Finding> steady = new LinkedHashMap<>();
        Stream.concat(shown.keySet().stream(), all.keySet().stream())
                .distinct()
                .filter(all::containsKey)
                .forEach(cause -> {
                    Finding before = shown.get(cause);

                    Finding now = requireNonNull(all.get(cause));
                    if (before == null || nowNanos - wordedAtNanos.getOrDefault(cause, nowNanos) >= STEADY_NANOS) {
                        wordedAtNanos.put(cause, nowNanos);
                        before = now;
                    }
                    steady.put(cause, Finding.of(cause, now.actorSpans(), before.worst(), Map.of(), now.movers()));
                });
        return steady;
    }
}
