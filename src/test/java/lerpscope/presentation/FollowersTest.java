package lerpscope.presentation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lerpscope.Run;
import lerpscope.guard.UserError;
import lerpscope.recording.Actor;
import lerpscope.recording.Points;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What takes its place from another actor: an attached actor, the camera, and so the pixels of the screen. */
class FollowersTest {
    /** 0.1 units a tick, and four frames to each. */
    private static final String CARRIER = """
            seconds = 2
            fps = 80
            [[actor]]
            name = "lamp"
            parent = "hero"
            at = [0, -1]
            [[actor]]
            name = "hero"
            kind = "player"
            script = [{ do = "walk", to = [90, 0], speed = 2 }]
            """;

    /** From the hero to the lamp, on the frames of one tick. */
    private static double[] gaps(String flags, int axis) {
        Run run = Run.ofToml(CARRIER, flags);
        return IntStream.range(21, 25)
                .mapToDouble(frame -> run.track("lamp")
                        .drawn()
                        .get(frame)
                        .minus(run.track("hero").drawn().get(frame))
                        .along(axis))
                .toArray();
    }

    private static Stream<Double> heroPixels(String flags) {
        Points pixels = Run.ofToml(CARRIER, "--camera drawn --camera-offset 1.1 " + flags)
                .track("hero")
                .onScreen()
                .pixels();
        return IntStream.range(0, pixels.size())
                .mapToObj(frame -> pixels.get(frame).x());
    }

    @Test
    void anAttachedActorKeepsItsOffsetHoweverItsParentIsDrawn() {
        assertThat(gaps("--blend eased", 0)).containsOnly(0);
        assertThat(gaps("--blend eased", 1)).containsOnly(-1);
    }

    @Test
    void withMixedSpacesItStreaksOutOfItsParentOnEachTick() {
        assertThat(gaps("--blend-space mixed", 1)).containsExactly(-.25, -.5, -.75, -1);
        Run run = Run.ofToml(CARRIER, "--blend-space mixed");
        Presenter.Ends ends = new Presenter(
                        run.recording().history(), run.setup().a())
                .ends(run.track("lamp").actor());
        assertThat(List.of(ends.from().get(21), ends.to().get(21))).containsExactly(new Vec(.4, 0), new Vec(.5, -1));
    }

    @Test
    void lateFollowersAreOneFrameBehind() {
        Run run = Run.ofToml(CARRIER, "--follow-order before --camera drawn");

        assertThat(gaps("--follow-order before", 0)).containsOnly(new double[] {-.025}, within(1e-6));
        assertThat(run.recording().camera().get(30))
                .isEqualTo(run.track("hero").drawn().get(29));
    }

    @Test
    void aFollowedSpriteKeepsItsPixelUnlessItIsRoundedApartFromTheCamera() {
        assertThat(heroPixels("--pixel-rounding once")).containsOnly(302.0);
        assertThat(heroPixels("--pixel-rounding apart")).containsOnly(302.0, 303.0);
        assertThat(Run.ofToml(CARRIER, "").track("hero").onScreen().pixels()).isNull();
    }

    @Test
    void aSpriteThatLeavesTheScreenIsHidden() {
        // The right edge is 3.2 units from the middle, which the hero is drawn at after 1.6 s and a tick.
        assertThat(Run.ofToml(CARRIER, "--pixel-rounding once --pixels-per-unit 100")
                        .track("hero")
                        .onScreen()
                        .hidden()
                        .nextSetBit(0))
                .isEqualTo(132);
    }

    @Test
    void anAttachedActorDiesAndComesBackWithItsParent() {
        List<Actor> actors = Run.ofToml("""
                seconds = 2
                [[actor]]
                name = "imp"
                respawn = 1
                script = [{ do = "wait", seconds = 0.5 }, { do = "die" }]
                [[actor]]
                name = "hat"
                parent = "imp"
                """, "").recording().history().actors();

        assertThat(actors).extracting(Actor::name).containsExactly("imp", "hat", "imp-2", "hat-2");
        assertThat(actors.get(1).endFrame()).isEqualTo(actors.get(0).endFrame());
        assertThat(actors.get(3).firstFrame()).isEqualTo(actors.get(2).firstFrame());
    }

    @Test
    void itGoesToTheNextFloorWithThePlayer() {
        Track lamp = Run.ofToml(CARRIER.replace("script = [", "script = [{ do = \"load\" }, "), "")
                .track("lamp");

        assertThat(lamp.samples()).isEqualTo(161);
        assertThat(lamp.drawn().get(5)).isEqualTo(new Vec(60, -1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "parent = \"nobody\" | actor[3].parent",
                "parent = \"lamp\" | no parent itself",
                "parent = \"hero\"/count = 2 | unknown key actor[3].count",
                "parent = \"hero\"/kind = \"player\" | monster or projectile"
            })
    void anAttachmentThatCannotWorkIsRefused(String lines, String message) {
        assertThatThrownBy(() -> Run.ofToml(CARRIER + "[[actor]]\nname = \"moth\"\n" + lines.replace('/', '\n'), ""))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(message);
    }
}
