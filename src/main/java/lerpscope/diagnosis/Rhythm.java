package lerpscope.diagnosis;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lerpscope.measure.Analysis;
import lerpscope.measure.Figures;
import lerpscope.measure.Measure;
import lerpscope.measure.Placement;
import lerpscope.measure.TickPath;

/**
 * What the trials of one track say of how it is drawn while it moves.
 *
 * @param fits the causes that reproduce it best, the likeliest first
 * @param probes how many samples those reproduce
 * @param visible whether the fault shows in the picture, and not only in the numbers
 * @param foresees see {@link Trial#foresees}
 * @param possible the causes that it does not rule out: all, if it fails too briefly for any trial
 */
record Rhythm(List<Sighting> fits, int probes, boolean visible, boolean foresees, Set<Cause> possible) {
    static final Rhythm NONE = new Rhythm(List.of(), 0, false, false, Set.of(Cause.values()));

    /** A reproduced bug is named from half the limit on, since no noise can be mistaken for it. */
    private static final double VISIBLE_CV = Figures.STRIDE_CV_LIMIT / 2;

    /** With one frame a tick and a steady speed, a correct blend fits a chase too. Only the chase ripples this much. */
    private static final double CHASE_CV = 0.02;

    /** A teleport threshold snaps dashes of up to this length, and that is no lack of interpolation. */
    private static final double DASH_SECONDS = 0.4;

    /** An actor that never moves for this long, such as a projectile, is a poorer one to show the user. */
    private static final double GOOD_EXAMPLE_SECONDS = 3;

    static Rhythm of(Analysis analysis, Figures figures) {
        Peak uneven = Peak.of(analysis.failingSamples(Measure.STRIDE_CV).stream(), analysis::strideError);
        List<Trial> trials = Burst.of(analysis, uneven.first, uneven.worst).stream()
                .map(burst -> Trial.of(burst, Measure.STRIDE_CV.fails(figures)))
                .toList();
        boolean foresees = trials.stream().anyMatch(Trial::foresees);
        List<Cause> causes = likeliest(trials);
        if (causes.isEmpty()) {
            return new Rhythm(List.of(), 0, false, foresees, possible(trials, uneven));
        }
        Cause cause = causes.get(0);
        List<Trial> matched = matching(trials, cause);
        Double cv = figures.strideCv();
        boolean visible = cause == Cause.EXTRAPOLATION
                || (cause == Cause.CHASE_SMOOTHING && (figures.fails() || cv == null || cv > CHASE_CV))
                || (cv != null
                        ? cv > VISIBLE_CV
                        : matched.stream()
                                .allMatch(trial -> trial.correctError()
                                        > VISIBLE_CV * trial.burst().median(Probe::frame)));
        boolean onlyDashes = cause == Cause.NO_INTERPOLATION && movingSeconds(analysis) <= DASH_SECONDS;
        return new Rhythm(
                causes.stream()
                        .map(each -> sighting(each, matching(trials, each), figures, uneven))
                        .toList(),
                matched.stream()
                        .mapToInt(trial -> trial.burst().probes().size())
                        .sum(),
                visible && !onlyDashes,
                foresees,
                possible(trials, uneven));
    }

    private static Set<Cause> possible(List<Trial> trials, Peak uneven) {
        boolean triedWhereItFails = trials.stream().anyMatch(trial -> !trial.isCorrect() || uneven.count == 0);
        return !triedWhereItFails
                ? NONE.possible
                : trials.stream()
                        .flatMap(trial -> trial.matches().keySet().stream())
                        .collect(Collectors.toSet());
    }

    private static List<Trial> matching(List<Trial> trials, Cause cause) {
        return trials.stream()
                .filter(trial -> trial.matches().containsKey(cause))
                .toList();
    }

    /** Those that match the most trials, if that is at least half of the faulty ones. */
    private static List<Cause> likeliest(List<Trial> trials) {
        int most = KnownDrawings.SIMPLEST_FIRST.stream()
                .mapToInt(cause -> matching(trials, cause).size())
                .max()
                .orElseThrow();
        long faulty = trials.stream().filter(trial -> !trial.isCorrect()).count();
        if (2L * most < faulty || most == 0) {
            return List.of();
        }
        List<Cause> tied = KnownDrawings.SIMPLEST_FIRST.stream()
                .filter(cause -> matching(trials, cause).size() == most)
                .toList();
        if (tied.contains(Cause.CLOCK_DRIFT)
                && beginsAtAnInterruption(
                        trials, matching(trials, Cause.CLOCK_DRIFT).get(0))) {
            return List.of(Cause.CLOCK_DRIFT);
        }
        // A fault in the drawing code does not come and go between trials that clearly blend.
        long blending = trials.stream().filter(Rhythm::blendsCorrectly).count();
        return tied.get(0) == Cause.NO_INTERPOLATION && blending > most ? List.of() : tied;
    }

    private static boolean blendsCorrectly(Trial trial) {
        List<Probe> probes = trial.burst().probes();
        return trial.isCorrect()
                && 3
                                * probes.stream()
                                        .filter(probe -> KnownDrawings.isFree(probe.alpha()))
                                        .count()
                        > probes.size();
    }

    /** An α pinned all the time looks constant, but was fine until a freeze or a stall. */
    private static boolean beginsAtAnInterruption(List<Trial> trials, Trial first) {
        Placement placement = first.burst().analysis().placement();
        int start = first.burst().firstSample();
        boolean blendedBefore =
                trials.stream().anyMatch(trial -> trial.burst().firstSample() < start && blendsCorrectly(trial));
        boolean pinnedAtZero = first.burst().median(Probe::alpha) < 0.5
                && first.burst().probes().stream().noneMatch(probe -> KnownDrawings.isFree(probe.alpha()));
        return (blendedBefore || pinnedAtZero)
                && IntStream.range(0, start).anyMatch(sample -> !placement.isSettled(sample));
    }

    private static double movingSeconds(Analysis analysis) {
        return longestMove(analysis.path()) / analysis.clock().rate();
    }

    private static int longestMove(TickPath path) {
        int longest = 0;
        for (int point = 1, start = 0; point < path.size(); point++) {
            start = path.stepPerTick(point) > 0 ? start : point;
            longest = Math.max(longest, path.tick(point) - path.tick(start));
        }
        return longest;
    }

    private static Sighting sighting(Cause cause, List<Trial> matched, Figures figures, Peak uneven) {
        Burst first = matched.get(0).burst();
        Analysis analysis = first.analysis();
        Trial.Match match =
                requireNonNull(matched.get(matched.size() / 2).matches().get(cause));
        Peak astray = Peak.of(analysis.failingSamples(Measure.OFF_PATH).stream(), analysis::distanceFromPath);
        boolean overshoots = cause == Cause.EXTRAPOLATION && astray.count > 0;
        Peak peak = overshoots
                ? astray
                : uneven.count > 0
                        ? uneven
                        : Peak.of(first.probes().stream().mapToInt(Probe::sample), analysis::strideError);
        double cv = Objects.requireNonNullElse(figures.strideCv(), 0.0);
        String effect = overshoots
                ? " It is up to " + Words.units(astray.size) + " off its path."
                : cv > VISIBLE_CV ? " Its strides vary by " + Words.percent(cv) + "." : "";
        int firstFrame = analysis.placement().frameOf(0);
        return new Sighting(
                cause,
                analysis.track().name(),
                firstFrame + Math.min(peak.first, first.firstSample()),
                firstFrame + peak.worst,
                (cause == Cause.EXTRAPOLATION ? astray.size : cv)
                        * Math.min(1, movingSeconds(analysis) / GOOD_EXAMPLE_SECONDS),
                true,
                analysis.track().name() + " " + match.drawing().story().get() + effect
                        + " Drawing its ticks that way gives the recording to within "
                        + Words.percent(Math.max(0.001, match.error())) + " of a step.");
    }
}
