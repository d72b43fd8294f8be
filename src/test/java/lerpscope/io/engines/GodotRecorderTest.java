package lerpscope.io.engines;

import static lerpscope.io.engines.TestProject.actorsIn;
import static lerpscope.io.engines.TestProject.causesIn;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lerpscope.Call;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the Godot recorder promises, in a real Godot. */
@EnabledIfEnvironmentVariable(named = "GODOT", matches = ".+")
@Timeout(120)
class GodotRecorderTest {
    @TempDir
    Path folder;

    private TestProject features() throws Exception {
        return TestProject.copy("features", folder.resolve("game")).withRecorder();
    }

    private JsonNode play(String scene) throws Exception {
        return features().play(75, 200, Map.of(), scene);
    }

    @ParameterizedTest
    @CsvSource({
        "2d, engine,",
        "3d, engine,",
        "2d, script,",
        "3d, script,",
        "2d, none, no-interpolation",
        "3d, none, no-interpolation",
        "2d, no-reset, teleport-slide",
        "3d, no-reset, teleport-slide",
        "2d, stale, stale-segment",
        "3d, stale, stale-segment"
    })
    void namesTheFaultOfAGameThatKnowsNothingOfIt(String space, String drawing, String cause) throws Exception {
        JsonNode check = TestProject.copy("walkers", folder.resolve("game"))
                .withRecorder()
                .play(75, 1000, Map.of(), space, drawing);
        assertThat(causesIn(check)).isEqualTo(cause == null ? List.of() : List.of(cause));
        assertThat(check.get("verdict").asText()).isEqualTo(cause == null ? "pass" : "fail");
        assertThat(check.get("tick_rate").asDouble()).isEqualTo(20);
        assertThat(actorsIn(check)).contains("=Room0/=용사, _A_", "=Room1/=용사, _A_");
    }

    @ParameterizedTest
    @CsvSource({
        "spawns, pass, , Mobs/Mob Mobs/Mob#2 Mobs/Mob#3",
        "groups, pass, , Asked",
        "drawn_by_metadata, fail, stale-segment, Body",
        "drawn_by_a_follower, fail, stale-segment, Body (scenery)",
        "first_move_is_a_teleport, fail, teleport-slide, Walker Door",
        "placed_props, pass, , Walker",
        "only_hidden_motion, inconclusive, , Walker",
        "camera_flight, pass, , (scenery)",
        "interpolation_switched_on, pass, , Walker",
        "view_over_a_background, pass, , Screen/SubViewportContainer/SubViewport/Walker",
        "game_listens_to_the_tree, pass, , Enemies/Walker"
    })
    void recordsTheRightActors(String scene, String verdict, String cause, String actors) throws Exception {
        JsonNode check = play(scene);
        assertThat(actorsIn(check)).containsExactlyInAnyOrder(actors.split(" ", -1));
        assertThat(check.get("verdict").asText()).isEqualTo(verdict);
        assertThat(causesIn(check)).isEqualTo(cause == null ? List.of() : List.of(cause));
    }

    @Test
    void aNodeThatLeavesWhileItIsOnTrialAsASmootherCausesNoError() throws Exception {
        assertThat(actorsIn(play("short_lived_smoothers"))).anyMatch(name -> name.startsWith("Spark"));
    }

    @Test
    void saysWhatItCannotSeeAndNothingOfTheWallClock() throws Exception {
        assertThat(String.join("\n", play("unseen_drawing").get("notes").findValuesAsText("text")))
                .contains("_draw() of Swarm", "MultiMesh of Grass", "particles of Sparks")
                .doesNotContain("wall_time");
    }

    @Test
    void loadsWithEveryWarningAnErrorAndBesideAGlobalClassOfEachOfItsNames() throws Exception {
        TestProject game = TestProject.copy("features", folder.resolve("game"));
        Files.writeString(game.folder().resolve("features.gd"), "extends Node2D\n");
        Files.writeString(game.folder().resolve("warnings.gd"), """
                extends SceneTree
                func _initialize():
                \tfor setting in ProjectSettings.get_property_list():
                \t\tif setting.name.begins_with("debug/gdscript/warnings/") and setting.type == TYPE_INT:
                \t\t\tprint(setting.name.trim_prefix("debug/"), "=2")
                \tquit()
                """);
        String warnings = game.run(List.of("--script", "warnings.gd"), Map.of())
                .lines()
                .filter(line -> line.endsWith("=2"))
                .collect(Collectors.joining("\n"));
        assertThat(warnings).contains("untyped_declaration");
        Files.writeString(game.folder().resolve("project.godot"), "[debug]\n" + warnings, StandardOpenOption.APPEND);
        String classes = Pattern.compile("(?:var|const|signal|for|class) (?:Lerpscope)?(\\w+)")
                .matcher(Recorders.GODOT.source())
                .results()
                .map(name -> """
                        {"base": &"Node2D", "class": &"%s", "icon": "", "is_abstract": false, "is_tool": false, \
                        "language": &"GDScript", "path": "res://features.gd"}""".formatted(name.group(1)))
                .distinct()
                .collect(Collectors.joining(", "));
        assertThat(classes).contains("\"Actor\"", "\"frame\"");
        Path data = Files.createDirectory(game.folder().resolve(".godot"));
        Files.writeString(data.resolve("global_script_class_cache.cfg"), "list=[" + classes + "]\n");

        assertThat(game.withRecorder().play(75, 20, Map.of()).get("frames").asInt())
                .isEqualTo(20);
        assertThat(Call.line("record godot --headless --seconds 1 --out", folder.resolve("run.csv"), game.folder())
                        .err())
                .contains("Lerpscope is recording")
                .doesNotContain("ERROR");
    }

    @Test
    void recordsAnExportedGameThatHasTheRecorderAsAnAutoload() throws Exception {
        TestProject game = features();
        Path overrides = game.folder().resolve("override.cfg");
        Files.writeString(
                game.folder().resolve("project.godot"), Files.readString(overrides), StandardOpenOption.APPEND);
        Files.delete(overrides);
        Files.writeString(game.folder().resolve("export_presets.cfg"), """
                [preset.0]
                name="Linux"
                platform="Linux"
                runnable=true
                export_filter="all_resources"
                include_filter=""
                exclude_filter=""
                [preset.0.options]
                """);
        TestProject exported = new TestProject(Files.createDirectory(folder.resolve("export")));
        game.run(
                List.of(
                        "--export-pack",
                        "Linux",
                        exported.folder().resolve("game.pck").toString()),
                Map.of());

        exported.run(
                List.of("--main-pack", "game.pck", "--fixed-fps", "75", "--quit-after", "150", "--", "unblended"),
                Map.of());

        assertThat(causesIn(Call.line("check --json", exported.recording()).json()))
                .containsExactly("no-interpolation");
    }
}
