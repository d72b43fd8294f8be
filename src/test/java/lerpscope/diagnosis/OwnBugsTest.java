package lerpscope.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import lerpscope.Run;
import lerpscope.analysis.Verdict;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.notes.Note;
import lerpscope.document.setup.Setup;
import lerpscope.recording.Events;
import lerpscope.recording.Recording;
import lerpscope.settings.Bug;
import lerpscope.settings.Side;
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

    static Stream<Arguments> bugsWhereTheyShow() {
        return Stream.of(Bug.values()).flatMap(bug -> Stream.of(Arguments.of(bug, 75), Arguments.of(bug, 144)));
    }

    @ParameterizedTest
    @MethodSource("bugsWhereTheyShow")
    void eachIsDiagnosedAsItselfAndCuredByTheReplay(Bug bug, int fps) {
        Setup arena = Run.of("arena --seconds 12 --fps " + fps).setup();
        Checked checked = Checked.exported(
                Run.of(arena.with(Side.A, bug.putInto(arena.a())), "").recording());
        assertThat(checked.causes()).containsExactly(bug.id());
        assertThat(checked.replayed().diagnosis().verdict()).isEqualTo(Verdict.PASS);
    }

    @Test
    void everyBugIsACause() {
        assertThat(Stream.concat(Stream.of(Bug.values()).map(Bug::id), Stream.of("unexplained")))
                .isSubsetOf(Stream.of(Cause.values()).map(Cause::id).toList());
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
                "arena --seconds 20 --late-ticks-ms 200 --delay-ticks 5",
                "arena --seconds 20 --camera drawn"
            })
    void aCorrectBlendPasses(String command) {
        Checked checked = check(command);
        assertThat(checked.causes()).isEmpty();
        assertThat(checked.diagnosis().verdict()).isEqualTo(Verdict.PASS);
    }

    @Test
    void aDashThatAThresholdSnapsIsNoLackOfInterpolation() {
        assertThat(check("teleport --teleport-threshold 7").causes()).containsExactly("snapped-dash");
    }

    @Test
    void whatCouldNotShowIsSaid() {
        Checked hidden = check("walk --clock per-actor --fps 60");
        assertThat(hidden.diagnosis().verdict()).isEqualTo(Verdict.PASS);
        assertThat(String.join(" ", hidden.notes("untested")))
                .contains("clock-reset could not show", "No actor stops", "No actor teleports");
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
