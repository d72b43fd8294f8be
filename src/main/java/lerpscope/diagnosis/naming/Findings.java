package lerpscope.diagnosis.naming;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Layer;
import lerpscope.diagnosis.advice.Movers;
import lerpscope.diagnosis.advice.Symptom;
import lerpscope.diagnosis.advice.Words;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.diagnosis.findings.Moment;
import lerpscope.recording.FrameTimeline;

/** Settles each fault's name in the light of the whole scene, and joins the faults of one cause into a finding. */
public final class Findings {

    /** A fault of under this many seconds is too brief to be sure of. */
    private static final double BRIEF_SECONDS = 1.5;

    /** A cause that lasts this many times as long as another, and could make its symptom, is that one too. */
    private static final int STRAY_RATIO = 5;

    /** Words are made for this many actors of a cause, since a game may have a hundred thousand bullets. */
    private static final int DESCRIBED_ACTORS = 500;

    /** @param fits the cause, and then any that would look the same; none where it is another fault's that is taken */
    private record Named(Fault fault, Cause cause, List<Evidence> fits) {}

    private final Movers movers;
    private final FrameTimeline timeline;
    private final int briefFrames;
    private final Map<Cause, Double> support = new EnumMap<>(Cause.class);
    private final Map<Cause, Integer> frames = new EnumMap<>(Cause.class);

    private Findings(FrameTimeline timeline, Movers movers) {
        this.timeline = timeline;
        this.movers = movers;
        briefFrames = (int) (BRIEF_SECONDS * timeline.fps());
    }

    /** Those on the most actors first, and the unexplained last. */
    public static List<Finding> of(List<Fault> faults, FrameTimeline timeline, Movers movers) {
        Findings findings = new Findings(timeline, movers);
        Riders riders = new Riders(movers.game(), faults);
        return findings
                .name(faults.stream().filter(fault -> !riders.isCarriers(fault)).toList())
                .stream()
                .collect(Collectors.groupingBy(Named::cause, () -> new EnumMap<>(Cause.class), Collectors.toList()))
                .entrySet()
                .stream()
                .map(entry -> findings.finding(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparing((Finding finding) -> finding.cause() == Cause.UNEXPLAINED)
                        .thenComparing(finding -> -finding.actors().size()))
                .toList();
    }

    private List<Named> name(List<Fault> faults) {
        faults.forEach(fault -> fault.candidates()
                .forEach(evidence -> support.merge(evidence.cause(), evidence.support(), Double::sum)));
        List<Named> own = faults.stream().map(this::byItself).toList();
        List<Named> explained =
                own.stream().filter(named -> named.cause != Cause.UNEXPLAINED).toList();
        explained.forEach(named -> frames.merge(named.cause, named.fault.frames(), Integer::sum));
        Map<String, List<Named>> byActor =
                explained.stream().collect(Collectors.groupingBy(named -> named.fault.actor()));
        List<Named> longest = List.copyOf(explained.stream()
                .collect(Collectors.toMap(
                        Named::cause,
                        named -> named,
                        BinaryOperator.maxBy(Comparator.comparingInt(named -> named.fault.frames())),
                        () -> new EnumMap<>(Cause.class)))
                .values());
        return own.stream()
                .map(named -> partOf(named, byActor.getOrDefault(named.fault.actor(), List.of()))
                        .or(() -> partOf(named, longest))
                        .map(whole -> new Named(named.fault, whole.cause, List.of()))
                        .orElse(named))
                .toList();
    }

    /** A tie goes to the cause that the scene shows most. Under heavy rounding a tie is too little to go on. */
    private Named byItself(Fault fault) {
        List<Evidence> fits = Examiner.leaders(
                fault.candidates().stream()
                        .filter(evidence -> support.getOrDefault(evidence.cause(), 0.0) >= Evidence.PROOF)
                        .toList(),
                evidence -> support.getOrDefault(evidence.cause(), 0.0));
        boolean isUndecided = fits.isEmpty() || (fits.size() > 1 && fits.get(0).blurred());
        return new Named(fault, isUndecided ? Cause.UNEXPLAINED : fits.get(0).cause(), fits);
    }

    /** One fault gets one name, so what another fault can account for is taken for a part of that one. */
    private Optional<Named> partOf(Named part, List<Named> wholes) {
        return wholes.stream()
                .filter(whole -> whole.cause != part.cause && accountsFor(whole, part))
                .min(Comparator.comparingInt((Named whole) -> whole.fault.framesFrom(part.fault))
                        .thenComparing(whole -> -framesOf(whole.cause)));
    }

    private boolean accountsFor(Named whole, Named part) {
        Fault fault = part.fault;
        boolean isSameActor = whole.fault.actor().equals(fault.actor());
        boolean isBeside = isSameActor && whole.fault.framesFrom(fault) <= briefFrames;
        boolean isBrief = fault.frames() <= briefFrames;
        boolean isSameLayer =
                fault.layer() == null || whole.fault.layer() == null || fault.layer() == whole.fault.layer();
        if (!whole.cause.symptoms().contains(fault.symptom())) {
            return false;
        }
        if (part.cause != Cause.UNEXPLAINED) {
            boolean isItsOtherSymptom =
                    isSameLayer && whole.fault.symptom() == Symptom.STUTTER && fault.symptom() != Symptom.STUTTER;
            return isBeside
                    && (isItsOtherSymptom || (isBrief && framesOf(whole.cause) >= STRAY_RATIO * framesOf(part.cause)));
        }
        if (fault.symptom() != whole.fault.symptom()) {
            return isBeside
                    || (isBrief
                            && isSameLayer
                            && (isSameActor || whole.cause.symptoms().get(0) == Symptom.STUTTER));
        }
        // What rides on a jittering thing, or is pushed by it, has its beat at the same time.
        boolean sharesItsBeat = fault.layer() == Layer.SIMULATION
                && whole.fault.framesFrom(fault) == 0
                && Math.abs(fault.appearance().perSecond()
                                - whole.fault.appearance().perSecond())
                        < whole.fault.appearance().perSecond() / 2;
        return (!fault.fitsNoCause() || sharesItsBeat) && (isSameLayer || (isBeside && isBrief));
    }

    private int framesOf(Cause cause) {
        return frames.getOrDefault(cause, 0);
    }

    private Finding finding(Cause cause, List<Named> all) {
        Map<String, List<Finding.Span>> actorSpans = new LinkedHashMap<>();
        all.forEach(named -> actorSpans
                .computeIfAbsent(named.fault.actor(), actor -> new ArrayList<>())
                .add(new Finding.Span(
                        Moment.of(timeline, named.fault.span().firstFrame()),
                        Moment.of(timeline, named.fault.span().lastFrame()))));
        Map<String, Finding.Example> examples = new LinkedHashMap<>();
        List<Named> worstFirst = all.stream()
                .filter(named -> cause == Cause.UNEXPLAINED || !named.fits.isEmpty())
                .sorted(Comparator.comparing(
                                (Named named) -> named.fault.appearance().isInDegrees())
                        .thenComparingDouble(
                                named -> -named.fault.appearance().size() * Math.sqrt(named.fault.frames())))
                .toList();
        for (int index = 0; index < worstFirst.size() && examples.size() < DESCRIBED_ACTORS; index++) {
            Named named = worstFirst.get(index);
            examples.computeIfAbsent(named.fault.actor(), actor -> example(named));
        }
        return Finding.of(
                cause,
                actorSpans,
                examples.isEmpty()
                        ? example(all.get(0))
                        : examples.values().iterator().next(),
                examples,
                movers.named((worstFirst.isEmpty() ? all : worstFirst)
                        .stream().map(named -> named.fault.mover()).distinct().toList()));
    }

    private Finding.Example example(Named named) {
        Fault fault = named.fault;
        return new Finding.Example(
                fault.actor(),
                Moment.of(timeline, fault.frame()),
                fault.appearance(),
                named.cause.layer(fault.layer()),
                why(named),
                named.fits.isEmpty() ? Double.NaN : named.fits.get(0).fitError());
    }

    private static String why(Named named) {
        List<Cause> causes = named.fits.stream().map(Evidence::cause).distinct().toList();
        Layer layer = named.fault.layer();
        if (causes.isEmpty()) {
            return layer == null
                    ? "With tick, sim_x and sim_y, the file could tell where that comes in."
                    : layer.sign();
        }
        if (named.cause == Cause.UNEXPLAINED) {
            return "The file is too coarse to tell " + Words.ids(causes, "and") + " apart: log more decimals.";
        }
        return named.fits.get(0).why().get()
                + (causes.size() == 1
                        ? ""
                        : " Here " + Words.ids(causes.subList(1, causes.size()), "or") + " would look the same.");
    }
}
