package lerpscope.diagnosis.comparison;

import static lerpscope.game.Playthrough.Drawn.CORRECTLY;
import static lerpscope.game.Playthrough.Drawn.EASED;
import static lerpscope.game.Playthrough.Drawn.OUT_OF_SIGHT;
import static lerpscope.game.Playthrough.Drawn.SLIDING;
import static lerpscope.game.Playthrough.Drawn.STALE;
import static lerpscope.game.Playthrough.Drawn.UNBLENDED;
import static lerpscope.game.Playthrough.STANDS;
import static lerpscope.game.Playthrough.STOPS;
import static lerpscope.game.Playthrough.TELEPORTS;
import static lerpscope.game.Playthrough.WALKS;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import lerpscope.Run;
import lerpscope.analysis.Verdict;
import lerpscope.diagnosis.Checked;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.document.SimulatedSource;
import lerpscope.game.CsvText;
import lerpscope.game.Playthrough;
import lerpscope.settings.Bug;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.setup.HistoryCache;
import lerpscope.setup.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FindingComparisonTest {
    private static FindingComparison compare(Playthrough before, Playthrough after) {
        return compare(Checked.ofText(before.csv()), Checked.ofText(after.csv()));
    }

    private static FindingComparison compare(Checked before, Checked after) {
        return FindingComparison.of(before.diagnosis(), after.diagnosis());
    }

    private static List<String> outcomes(FindingComparison comparison) {
        return comparison.all().stream()
                .map(compared -> compared.outcome() + " " + compared.cause().id())
                .toList();
    }

    private static Playthrough run() {
        return new Playthrough(75, 4);
    }

    @Test
    void causesAreSortedAcrossRunsOfDifferentLengthsAndFrameRates() {
        FindingComparison comparison = compare(
                new Playthrough(75, 4)
                        .with("Player", WALKS, UNBLENDED)
                        .with("Guard", STOPS, STALE)
                        .with("Imp", TELEPORTS, CORRECTLY),
                new Playthrough(144, 7)
                        .clockFrom(900)
                        .with("Player", WALKS, CORRECTLY)
                        .with("Guard", STOPS, STALE)
                        .with("Imp", TELEPORTS, SLIDING));
        assertThat(outcomes(comparison))
                .containsExactly("FIXED no-interpolation", "REMAINING stale-segment", "NEW teleport-slide");
        assertThat(comparison.summary()).isEqualTo("1 fixed, 1 still there, 1 new");
        // At 3.75 frames a tick, one stride in 3.75 is a whole step and the rest are 0, so the CV is near √2.75.
        assertThat(comparison.all().get(0).changes()).containsExactly(new MeasureChange("Stride CV", "1.64", "0.00"));
        assertThat(comparison.all().get(2).changes()).contains(new MeasureChange("Slides", "0", "4"));
    }

    static Stream<Arguments> runsThatCannotTestIt() {
        Playthrough unblended = run().with("Player", WALKS, UNBLENDED);
        Playthrough eased = run().with("Player", WALKS, EASED);
        return Stream.of(
                Arguments.of("B has no Player.", unblended, run().with("Guard", WALKS, CORRECTLY)),
                Arguments.of(
                        "Player is hidden or off screen",
                        unblended,
                        run().with("Player", WALKS, OUT_OF_SIGHT).with("Guard", WALKS, CORRECTLY)),
                Arguments.of(
                        "Player never moves in B.",
                        unblended,
                        run().with("Player", STANDS, UNBLENDED).with("Guard", WALKS, CORRECTLY)),
                Arguments.of(
                        "Player moves for only",
                        unblended,
                        run().with("Player", tick -> Math.min(tick, 12), CORRECTLY)
                                .with("Guard", WALKS, CORRECTLY)),
                Arguments.of(
                        "still in B, but does not show there at 10 fps",
                        unblended,
                        new Playthrough(10, 6).clockFrom(0.05).with("Player", WALKS, UNBLENDED)),
                Arguments.of(
                        "still in B, but does not show there at 10 fps",
                        unblended,
                        new Playthrough(10, 6).with("Player", WALKS, UNBLENDED)),
                Arguments.of(
                        "B has no more frames than ticks", eased, new Playthrough(20, 4).with("Player", WALKS, EASED)),
                Arguments.of("another fault, no-interpolation, which would hide", eased, unblended),
                Arguments.of(
                        "Guard never stops in B.",
                        run().with("Guard", STOPS, STALE),
                        run().with("Guard", WALKS, STALE).with("Player", STOPS, CORRECTLY)),
                Arguments.of(
                        "Imp never teleports in B.",
                        run().with("Imp", TELEPORTS, SLIDING),
                        run().with("Imp", WALKS, SLIDING).with("Player", TELEPORTS, CORRECTLY)),
                Arguments.of(
                        "B has no Door. It is gone from Player.",
                        run().with("Player", WALKS, UNBLENDED).with("Door", WALKS, UNBLENDED),
                        run().with("Player", WALKS, CORRECTLY)),
                Arguments.of(
                        "B has no Lift1.",
                        run().with("Lift1", WALKS, UNBLENDED),
                        run().with("Lift2", WALKS, CORRECTLY)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("runsThatCannotTestIt")
    void aCauseThatBCouldNotTestIsNotCalledFixed(String reason, Playthrough before, Playthrough after) {
        assertUntested(compare(before, after), reason);
    }

    private static void assertUntested(FindingComparison comparison, String reason) {
        assertThat(comparison.with(Outcome.FIXED)).isEmpty();
        assertThat(comparison.with(Outcome.UNTESTED))
                .singleElement()
                .satisfies(compared -> assertThat(compared.reason()).contains(reason));
    }

    private static Checked arena(Settings recipe, String flags) {
        Setup arena = Run.of("arena --seconds 12 " + flags).setup();
        return Checked.exported(Run.of(arena.with(Side.A, arena.a().taking(recipe, recipe.changed()::containsKey)), "")
                .recording());
    }

    private static Checked arena(Bug bug, String flags) {
        return arena(bug.putInto(Settings.DEFAULTS), flags);
    }

    @Test
    void aCleanRunProvesNothingWithoutTheCameraThePauseOrTheTurn() {
        assertUntested(
                compare(arena(Bug.CAMERA_DESYNC, "--fps 75"), arena(Settings.DEFAULTS, "--fps 75")),
                "B has no camera that moves.");
        assertUntested(
                compare(
                        arena(Bug.PAUSED_JITTER, "--fps 75"),
                        Checked.exported(Run.of("arena --seconds 3 --fps 75").recording())),
                "never pauses in B.");
        Checked turning = arena(Bug.LONG_WAY_ROTATION, "--fps 75");
        String csv = new String(Run.csv(turning.recording()), StandardCharsets.UTF_8).replace("_angle", "_unused");
        assertUntested(compare(turning, Checked.ofText(csv)), "never turns in B.");
    }

    @Test
    void nothingIsFixedInARunThatIsInconclusive() {
        FindingComparison comparison = FindingComparison.of(
                Checked.ofText(run().with("Player", WALKS, UNBLENDED).csv()).diagnosis(),
                Checked.ofText(run().with("Player", WALKS, CORRECTLY).csv()).diagnosis(),
                Verdict.INCONCLUSIVE);
        assertUntested(comparison, "B is inconclusive.");
    }

    @Test
    void spawnedActorsAreMatchedWhateverTheirNumbers() {
        FindingComparison comparison = compare(
                run().with("Level/Mob#7", WALKS, UNBLENDED).with("Level/Mob#9", WALKS, UNBLENDED),
                run().with("Level/Mob#2", WALKS, CORRECTLY));
        assertThat(outcomes(comparison)).containsExactly("FIXED no-interpolation");
        assertThat(comparison.all().get(0).reason()).isEmpty();
    }

    @Test
    void aFixThatMostActorsProveNamesThoseThatWereNotThere() {
        FindingComparison comparison = compare(
                run().with("Player", tick -> 3 * tick, UNBLENDED)
                        .with("Guard", WALKS, UNBLENDED)
                        .with("Arrow", tick -> Math.min(tick, 15), UNBLENDED),
                run().with("Player", WALKS, CORRECTLY).with("Guard", WALKS, CORRECTLY));
        assertThat(outcomes(comparison)).containsExactly("FIXED no-interpolation");
        assertThat(comparison.all().get(0).reason()).isEqualTo("B could not test it on Arrow.");
    }

    @Test
    void aCauseThatMovesToAnotherActorIsStillThere() {
        FindingComparison comparison = compare(
                run().with("Player", WALKS, UNBLENDED).with("Guard", WALKS, CORRECTLY),
                run().with("Player", WALKS, CORRECTLY).with("Guard", WALKS, UNBLENDED));
        assertThat(outcomes(comparison)).containsExactly("REMAINING no-interpolation");
        assertThat(comparison.all().get(0).reason()).isEqualTo("It is gone from Player. It is new on Guard.");
    }

    @Test
    void aFaultThatAFixUncoversMayBeOlder() {
        FindingComparison comparison =
                compare(run().with("Player", WALKS, UNBLENDED), run().with("Player", WALKS, EASED));
        assertThat(outcomes(comparison)).containsExactly("FIXED no-interpolation", "NEW eased-blend");
        assertThat(comparison.all().get(1).reason()).startsWith("It may be older");
    }

    @ParameterizedTest
    @EnumSource(Bug.class)
    void aBugIsFixedByItsFixAndByNoOtherFrameRateOrShorterRun(Bug bug) {
        Checked faulty = arena(bug, "--fps 144");
        Cause cause = faulty.diagnosis().findings().get(0).cause();
        Setup arena = Run.of("arena --seconds 12 --fps 144").setup();
        Settings recipe = bug.putInto(Settings.DEFAULTS);
        Setup withBug = arena.with(Side.A, arena.a().taking(recipe, recipe.changed()::containsKey));
        Checked mended = Checked.exported(new HistoryCache()
                .recording(new SimulatedSource(withBug).fixedInB(cause).setup(), Side.B));
        assertThat(compare(faulty, mended).all())
                .singleElement()
                .satisfies(compared ->
                        assertThat(compared.outcome()).as(compared.reason()).isEqualTo(Outcome.FIXED));
        assertThat(Stream.of("--fps 10", "--fps 20", "--fps 30", "--fps 60", "--seconds 1")
                        .filter(flags -> !compare(
                                        faulty,
                                        Checked.exported(Run.of(withBug, flags).recording()))
                                .with(Outcome.FIXED)
                                .isEmpty()))
                .as("runs with the bug that call it fixed")
                .isEmpty();
    }

    /** Just under the tick rate a fault shows about once a second, on the frame that runs two ticks. */
    @ParameterizedTest
    @CsvSource({
        "NO_INTERPOLATION, --fps 59, --fps 60, keep step with its ticks",
        "CLOCK_RESET, --fps 59, --fps 30, runs at 30 fps",
        "CAMERA_DESYNC, --fps 59 --seconds 12, --fps 59 --seconds 1.5, keep step with its ticks",
        "PAUSED_JITTER, --fps 30, --fps 20, runs at 20 fps"
    })
    void belowTheTickRateAFaultThatIsStillThereIsNotCalledFixed(Bug bug, String before, String after, String reason) {
        String ticks = "--tick-rate 60 --seconds 6 ";
        assertUntested(compare(arena(bug, ticks + before), arena(bug, ticks + after)), reason);
    }

    @Test
    void belowTheTickRateAFixAtTheSameFrameRateCounts() {
        String flags = "--tick-rate 60 --seconds 6 --fps 59";
        assertThat(outcomes(compare(arena(Bug.NO_INTERPOLATION, flags), arena(Settings.DEFAULTS, flags))))
                .containsExactly("FIXED no-interpolation");
    }

    /** A stall moves the frames off the ticks, and they then keep step at another α. */
    @Test
    void aBlendThatCanBeSeenNeedsNoFrameWithASecondTick() {
        String flags = "--tick-rate 60 --seconds 6 ";
        Checked blended = Checked.exported(
                Run.of("walk " + flags + "--fps 60 --stall-at 0.1 --stall-ms 8").recording());
        Checked unblended = Checked.exported(
                Run.of("walk " + flags + "--fps 59 --blend none").recording());
        assertThat(outcomes(compare(unblended, blended))).containsExactly("FIXED no-interpolation");
    }

    @ParameterizedTest
    @ValueSource(ints = {45, 70})
    void withoutTicksAnotherFrameRateMayBeTheTickRate(int fps) {
        String unblended = "--tick-rate 60 --blend none --fps ";
        assertUntested(compare(drawnOnly(unblended + fps), drawnOnly(unblended + 60)), "B runs at 60 fps");
    }

    @ParameterizedTest
    @CsvSource({"--clock per-actor, 45, 240", "--interpolator per-frame, 62, 60"})
    void withoutTicksAnUnexplainedFaultMayHideAtAnyOtherRate(String bug, int before, int after) {
        String game = "--tick-rate 30 " + bug + " --fps ";
        assertUntested(compare(drawnOnly(game + before), drawnOnly(game + after)), "B runs at " + after + " fps");
        assertThat(outcomes(compare(drawnOnly(game + before), drawnOnly("--tick-rate 30 --fps " + before))))
                .containsExactly("FIXED unexplained");
    }

    /** At 144 fps the actor stands on every twelfth frame, so probes twelve apart never see it move in floats. */
    @Test
    void withoutTicksCoarseFloatsAreStillThereAtAnotherRate() {
        String far = "--seconds 5 --tick-rate 60 --position-type float --world-offset 500000 --fps ";
        assertThat(outcomes(compare(drawnOnly(far + 165), drawnOnly(far + 144))))
                .containsExactly("REMAINING far-from-origin");
    }

    private static Checked drawnOnly(String flags) {
        return Checked.of(new CsvText(new String(Run.csv(Run.of("walk " + flags).recording()), StandardCharsets.UTF_8))
                .without("(raw_)?alpha|tick|sim_.*"));
    }

    @Test
    void stretchesThatShareTheirFramesDoNotCountThemTwice() {
        Diagnosis before =
                Checked.ofText(run().with("Player", WALKS, UNBLENDED).csv()).diagnosis();
        Diagnosis brief = Checked.ofText(run().with("Player", tick -> Math.min(tick, 14), CORRECTLY)
                        .with("Guard", WALKS, CORRECTLY)
                        .csv())
                .diagnosis();
        Diagnosis followed = new Diagnosis(
                brief.measures(),
                brief.findings(),
                brief.notes(),
                brief.situations().overlapping(brief.situations()));
        assertUntested(FindingComparison.of(before, followed), "Player moves for only");
    }
}
