package lerpscope.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lerpscope.Run;
import lerpscope.analysis.Verdict;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.notes.Note;
import lerpscope.recording.Events;
import lerpscope.recording.Points;
import lerpscope.recording.Recording;
import lerpscope.settings.Bug;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.setup.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each bug that the product can put into a scenario, found again in the export. */
class OwnBugsTest {
    private static Checked check(String command) {
        return Checked.exported(Run.of(command).recording());
    }

    private static Recording arena(Settings recipe, int fps) {
        Setup arena = Run.of("arena --seconds 12 --fps " + fps).setup();
        return Run.of(arena.with(Side.A, arena.a().taking(recipe, recipe.changed()::containsKey)), "")
                .recording();
    }

    private static Recording arena(Bug bug, int fps) {
        return arena(bug.putInto(Settings.DEFAULTS), fps);
    }

    /** Where a bug draws what other settings do, so that no file can tell the two apart. */
    static Stream<Arguments> lookalikes() {
        Settings constantAlpha = Bug.CONSTANT_ALPHA.putInto(Settings.DEFAULTS);
        return Stream.of(
                Arguments.of(Bug.CLOCK_RESET, 60, Settings.DEFAULTS),
                Arguments.of(Bug.CLOCK_RESET, 240, Settings.DEFAULTS),
                Arguments.of(Bug.HISTORY_PER_FRAME, 30, Settings.DEFAULTS),
                Arguments.of(Bug.TWO_WRITERS, 30, Bug.NO_INTERPOLATION.putInto(Settings.DEFAULTS)),
                Arguments.of(Bug.BLEND_IN_TICK, 60, constantAlpha),
                Arguments.of(Bug.BLEND_IN_TICK, 240, constantAlpha));
    }

    static Stream<Arguments> bugsWhereTheyShow() {
        return Stream.of(Bug.values())
                .flatMap(bug -> Stream.of(30, 50, 60, 75, 144, 240)
                        .filter(fps ->
                                lookalikes().noneMatch(same -> same.get()[0] == bug && same.get()[1].equals(fps)))
                        .map(fps -> Arguments.of(bug, fps)));
    }

    /** A replay keeps the game's ticks, so it cannot cure a fault that is in them. */
    static Stream<Arguments> bugsInTheDrawing() {
        return Stream.of(Bug.values())
                .filter(bug -> !Set.of(
                                Bug.SIMULATION_JITTER,
                                Bug.FAR_FROM_ORIGIN,
                                Bug.SNAPPED_CORRECTION,
                                Bug.PER_FRAME_MOVEMENT)
                        .contains(bug))
                .flatMap(bug -> Stream.of(Arguments.of(bug, 75), Arguments.of(bug, 144)));
    }

    @ParameterizedTest(name = "{0} at {1} fps")
    @MethodSource("bugsWhereTheyShow")
    void eachIsDiagnosedAsItselfAlone(Bug bug, int fps) {
        Checked checked = Checked.exported(arena(bug, fps));
        assertThat(checked.causes()).containsExactly(bug.id());
        assertThat(checked.diagnosis().findings().get(0).evidence().split(" ", -1))
                .hasSizeLessThanOrEqualTo(45);
    }

    @Test
    void anAlphaThatIsPinnedDuringADashIsNoTeleportThreshold() {
        Settings drifting = Bug.CLOCK_DRIFT.putInto(Settings.DEFAULTS);
        Setup arena = Run.of("arena --tick-rate 60 --fps 45 --seconds 6").setup();
        Run run = Run.of(arena.with(Side.A, arena.a().taking(drifting, drifting.changed()::containsKey)), "");

        assertThat(Checked.exported(run.recording()).causes()).containsExactly("clock-drift");
    }

    @ParameterizedTest(name = "{0} at {1} fps")
    @MethodSource("bugsInTheDrawing")
    void eachIsCuredByTheReplay(Bug bug, int fps) {
        assertThat(Checked.exported(arena(bug, fps)).replayed().diagnosis().verdict())
                .isEqualTo(Verdict.PASS);
    }

    @ParameterizedTest(name = "{0} at {1} fps")
    @MethodSource("lookalikes")
    void aLookalikeDrawsTheSamePositions(Bug bug, int fps, Settings other) {
        Points faulty = arena(bug, fps).track("player", 0).orElseThrow().drawn();
        Points same = arena(other, fps).track("player", 0).orElseThrow().drawn();

        assertThat(IntStream.range(0, faulty.size()))
                .allMatch(frame -> faulty.get(frame).distanceTo(same.get(frame)) < 1e-5);
    }

    @Test
    void everyCauseHasABug() {
        assertThat(Stream.concat(Stream.of(Bug.values()).map(Bug::id), Stream.of("unexplained")))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(Cause.values()).map(Cause::id).toList());
    }

    @ParameterizedTest
    @CsvSource({
        "walk --clock per-actor --fps 30, clock-reset",
        "walk --clock per-actor --fps 144, clock-reset",
        "walk --clock tick-timer --fps 75, clock-reset",
        "arena --clock per-actor --interpolator early-return --fps 30, clock-reset",
        "stop --interpolator early-return --fps 30, stale-segment",
        "stop --interpolator early-return --fps 165, stale-segment",
        "hitstop --hitstop-recovery none, clock-drift",
        "arena --interpolator store-once --fps 110 --seconds 30 --seed 5, stale-previous",
        "arena --late-ticks-ms 200, late-ticks",
        "arena --camera tick, camera-desync",
        "arena --seconds 12 --camera drawn --camera-turn tick, camera-desync",
        "teleport --teleport-signal on --camera drawn --camera-cut off, teleport-slide",
        "floors --epoch-reset off, teleport-slide",
        "teleport, teleport-slide"
    })
    void aSwitchIsNamedByItsCause(String command, String cause) {
        assertThat(check(command).causes()).containsExactly(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "arena",
                "walk",
                "stop",
                "hitstop",
                "hitstop --hitstop-mode actors",
                "hitstop --hitstop-mode world",
                "floors",
                "teleport --teleport-signal on",
                "horde --seconds 10",
                "teleport --teleport-signal on --camera drawn",
                "arena --seconds 12 --camera drawn --camera-turn drawn --frame-jitter-ms 8",
                "arena --seconds 12 --camera drawn --camera-offset 1.1 --pixel-rounding once",
                "arena --seconds 12 --camera drawn --camera-offset 1.1 --pixel-rounding in-step",
                "arena --seconds 12 --camera drawn --camera-damping by-time --pixel-rounding in-step",
                "arena --seconds 12 --camera drawn --camera-damping by-time --frame-jitter-ms 8",
                "arena --seconds 60",
                "arena --seconds 12 --player-motion frame",
                "arena --seconds 12 --world-offset 500000",
                "arena --seconds 20 --late-ticks-ms 200 --delay-ticks 5",
                "arena --seconds 20 --camera drawn",
                "arena --teleport-signal on --tick-rate 2 --fps 90 --seconds 12 --clock accumulator --late-ticks-ms 242 --delay-ticks 2"
            })
    void aCorrectBlendPasses(String command) {
        Checked checked = check(command);
        assertThat(checked.causes()).isEmpty();
        assertThat(checked.diagnosis().verdict()).isEqualTo(Verdict.PASS);
    }

    @Test
    void aDashThatAThresholdSnapsIsNoLackOfInterpolation() {
        assertThat(check("teleport --teleport-threshold 7").causes()).containsExactly("snapped-dash");
        assertThat(check("teleport --teleport-threshold 12").actorsWith("snapped-dash"))
                .containsExactly("charger");
    }

    @Test
    void whatCouldNotShowIsSaid() {
        Checked hidden = check("walk --clock per-actor --fps 60");
        assertThat(hidden.diagnosis().verdict()).isEqualTo(Verdict.PASS);
        assertThat(String.join(" ", hidden.notes("untested")))
                .contains("not tested for clock-reset", "No actor stops", "No actor teleports");
    }

    @Test
    void stallsAndUnevenFramesAreNotesAndNoFault() {
        Checked checked = check("arena --seconds 10 --fps 60 --frame-jitter-ms 6 --stall-ms 300");
        assertThat(checked.diagnosis().verdict()).isEqualTo(Verdict.PASS);
        assertThat(checked.diagnosis().notes()).extracting(Note::id).contains("stall", "uneven-frames");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--blend none", "--interpolator per-frame"})
    void aReplayBlendsTheTurnsOfAGameThatBlendedNothing(String fault) {
        assertThat(check("arena " + fault).replayed().recording().history().ticksWith(Events.TELEPORT))
                .isEmpty();
    }

    @Test
    void aReplayedCameraFollowsTheActorAsRedrawn() {
        Recording replayed =
                check("arena --seconds 10 --camera tick").replayed().recording();
        assertThat(replayed.camera().get(100))
                .isEqualTo(replayed.track("player", 0).orElseThrow().drawn().get(100));
        assertThat(replayed.camera().get(100)).isNotEqualTo(replayed.camera().get(101));
    }
}
