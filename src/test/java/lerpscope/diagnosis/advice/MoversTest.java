package lerpscope.diagnosis.advice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import lerpscope.recording.ActorDescription;
import lerpscope.recording.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MoversTest {
    private static ActorDescription described(String script, String traits) {
        return new ActorDescription(script, "res://level.tscn", "", Set.of(traits.split(" ", -1)));
    }

    private static List<Fix> fixes(Cause cause, String traits) {
        return new Movers(List.of("Thing"), Map.of("Thing", described("res://thing.gd", traits)), false)
                .fixes(cause, null, Engine.GODOT);
    }

    @ParameterizedTest
    @CsvSource({
        "CAMERA_DESYNC, camera 3d on-frames node-off project-on, get_global_transform_interpolated",
        "MOVED_BETWEEN_TICKS, 2d mouse on-frames node-on project-on, func _physics_process",
        "MOVED_BETWEEN_TICKS, 3d mouse on-frames node-on project-on, var mouse_motion := Vector2.ZERO",
        "MOVED_BETWEEN_TICKS, 3d tweened on-frames node-on project-on, goal: Vector3",
        "NO_INTERPOLATION, 2d on-ticks node-off project-on, PHYSICS_INTERPOLATION_MODE_ON",
        "NO_INTERPOLATION, 2d remote node-on project-off, buffer.append",
        "TELEPORT_SLIDE, camera 3d node-on project-on, teleport_distance := 1.0"
    })
    void theOneFixThatFitsIsGiven(Cause cause, String traits, String line) {
        assertThat(fixes(cause, traits)).singleElement().satisfies(fix -> {
            assertThat(fix.advice().also()).isEmpty();
            assertThat(fix.advice().code())
                    .singleElement()
                    .satisfies(code -> assertThat(code.fixed()).contains(line));
            assertThat(fix.places()).containsExactly("res://thing.gd (Thing)");
        });
    }

    @Test
    void whatAnAnimationMovesIsMendedInItsScene() {
        assertThat(fixes(Cause.MOVED_BETWEEN_TICKS, "2d animated node-on project-on")
                        .get(0)
                        .places())
                .containsExactly("res://level.tscn (Thing)");
    }

    @Test
    void actorsAreGroupedByScriptAndOneThatWasBarelySeenGoesWithItsKind() {
        Map<String, ActorDescription> game = Map.of(
                "Shot", described("res://shot.gd", "2d on-frames node-on project-on"),
                "Shot#2", described("res://shot.gd", "2d node-on project-on"),
                "Bat", described("res://bat.gd", "2d on-frames node-on project-on"));
        assertThat(new Movers(List.of("Shot", "Bat", "Shot#2"), game, false)
                        .fixes(Cause.MOVED_BETWEEN_TICKS, null, Engine.GODOT))
                .singleElement()
                .satisfies(fix ->
                        assertThat(fix.places()).containsExactly("res://shot.gd (2 of Shot)", "res://bat.gd (Bat)"));
    }

    @ParameterizedTest
    @EnumSource
    void aGameWithDepthGetsNoCodeFor2D(Cause cause) {
        assertThat(new Movers(List.of(), Map.of(), true)
                        .fixes(cause, null, Engine.GODOT)
                        .get(0)
                        .advice()
                        .code())
                .allSatisfy(code -> assertThat(code.fixed()).doesNotContain("Vector2", "Node2D", "Camera2D"));
    }
}
