package lerpscope.diagnosis.advice;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import lerpscope.recording.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AdviceTest {
    @ParameterizedTest
    @EnumSource
    void everyCauseHasAFixAndEveryNamedOneHasCode(Engine engine) {
        for (Cause cause : Cause.values()) {
            Advice advice = Advice.of(cause, engine);
            assertThat(advice.engine()).isIn(engine, Engine.PLAIN);
            assertThat(advice.fix()).as(cause.id()).endsWith(".");
            assertThat(advice.code().isEmpty()).as(cause.id()).isEqualTo(cause == Cause.UNEXPLAINED);
            assertThat(advice.code())
                    .allSatisfy(
                            change -> assertThat(change.fixed()).isNotBlank().isNotEqualTo(change.faulty()));
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "PLAIN")
    void whateverIsSaidOfAnEngineHasASource(Engine engine) {
        AdviceFile.of(engine).root().properties().stream()
                .filter(entry -> entry.getValue().isObject())
                .forEach(entry -> assertThat(entry.getValue().path("sources"))
                        .as(entry.getKey())
                        .isNotEmpty()
                        .noneMatch(source -> source.asText().isBlank()));
    }

    /** A mistyped key would otherwise fall back to plain code, or drop a warning, without a word. */
    @ParameterizedTest
    @EnumSource
    void theFilesHaveOnlyKnownKeys(Engine engine) {
        JsonNode root = AdviceFile.of(engine).root();
        List<String> ids = Stream.concat(
                        Arrays.stream(Cause.values()).map(Cause::id),
                        Arrays.stream(Layer.values()).map(Layer::id))
                .toList();
        assertThat(root.fieldNames())
                .toIterable()
                .isSubsetOf(Stream.concat(ids.stream(), Stream.of("language", "built_in_blend", "has_3d_twins", "case"))
                        .toList());
        for (String id : ids) {
            assertThat(root.path(id).fieldNames())
                    .toIterable()
                    .isSubsetOf("fix", "also", "sources", "code", "hand_blended");
            for (JsonNode code : root.path(id).path("code")) {
                assertThat(code.fieldNames()).toIterable().isSubsetOf("where", "when", "language", "faulty", "fixed");
            }
        }
        List<String> followUps = root.path("case").findValues("then").stream()
                .flatMap(JsonNode::valueStream)
                .map(JsonNode::asText)
                .toList();
        for (JsonNode each : root.path("case")) {
            assertThat(each.fieldNames())
                    .toIterable()
                    .contains("for", "when", "sources")
                    .isSubsetOf("for", "when", "then", "of_the_project", "fix", "also", "sources", "code");
            assertThat(each.get("for").valueStream().map(JsonNode::asText))
                    .allMatch(key -> ids.contains(key) || followUps.contains(key));
        }
    }

    @ParameterizedTest
    @EnumSource
    void anUnnamedFaultGetsTheUsualCausesOfItsLayer(Layer layer) {
        assertThat(Fix.inFull(Movers.UNKNOWN.fixes(Cause.UNEXPLAINED, layer, Engine.PLAIN)))
                .contains("Usual causes");
    }

    @Test
    void godotHasItsOwnWordsForEveryCause() {
        assertThat(Cause.values())
                .allMatch(cause -> Movers.UNKNOWN
                                .fixes(cause, Layer.BLEND, Engine.GODOT)
                                .get(0)
                                .advice()
                                .engine()
                        == Engine.GODOT);
    }

    @Test
    void godotsSettingComesWithAllThatItWouldBreak() {
        Advice advice = Advice.of(Cause.NO_INTERPOLATION, Engine.GODOT);
        assertThat(advice.code().get(0).fixed()).isEqualTo("[physics]\ncommon/physics_interpolation=true");
        assertThat(advice.inFull())
                .contains(
                        "Physics > Common > Physics Interpolation",
                        " _process",
                        "Tween",
                        "AnimationPlayer",
                        "physics_interpolation_mode",
                        "reset_physics_interpolation()",
                        "add_child",
                        "add-on");
    }

    @Test
    void anEngineWithNothingOfItsOwnGetsThePlainCode() {
        assertThat(Advice.of(Cause.REVERSED_BLEND, Engine.UNREAL))
                .isEqualTo(Advice.of(Cause.REVERSED_BLEND, Engine.PLAIN));
    }

    @Test
    void onlyAFaultOfAHandMadeBlendPointsToTheEnginesOwn() {
        assertThat(Advice.of(Cause.REVERSED_BLEND, Engine.UNITY).inFull()).contains("Swap the ends", "Rigidbody");
        assertThat(Advice.of(Cause.FAR_FROM_ORIGIN, Engine.UNITY).also()).isEmpty();
    }
}
