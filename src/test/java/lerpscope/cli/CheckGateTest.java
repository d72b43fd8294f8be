package lerpscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import lerpscope.Call;
import lerpscope.diagnosis.gate.ActorPattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The flags that make {@code check} a gate for CI. */
class CheckGateTest {
    private static final Blended ALWAYS = new Blended(0, 6);
    private static final Blended NEVER = new Blended(0, 0);
    private static final int FPS = 144;
    private static final int TICK_RATE = 60;
    private static final double SPEED = 180;

    private record Blended(double fromSeconds, double untilSeconds) {
        boolean at(double seconds) {
            return seconds >= fromSeconds && seconds < untilSeconds;
        }
    }

    @TempDir
    Path folder;

    /**
     * Six seconds in which the camera follows a player, beside a slime that walks the other way, a sign that stands and
     * a ghost that is never in view. Each argument says when its actor is blended.
     */
    private Path game(Blended player, Blended slime, Blended camera) throws IOException {
        StringBuilder csv =
                new StringBuilder("frame,time,tick,actor,sim_x,sim_y,render_x,render_y,camera_x,camera_y,visible\n");
        for (int frame = 0; frame < 6 * FPS; frame++) {
            double time = (frame + 0.3) / FPS;
            int tick = (int) (time * TICK_RATE);
            double stepped = SPEED * tick / TICK_RATE;
            double blended = SPEED * (time - 1.0 / TICK_RATE);
            String row = String.format(
                    Locale.ROOT,
                    "%d,%.6f,%d,%%s,%%.5f,%%.5f,%%.5f,%%.5f,%.5f,0,%%d\n",
                    frame,
                    time,
                    tick,
                    camera.at(time) ? blended : stepped);
            double playerX = player.at(time) ? blended : stepped;
            double slimeY = slime.at(time) ? blended : stepped;
            csv.append(String.format(Locale.ROOT, row, "Level/Player", stepped, 0.0, playerX, 0.0, 1))
                    .append(String.format(Locale.ROOT, row, "Level/Enemies/Slime#2", 9.0, stepped, 9.0, slimeY, 1))
                    .append(String.format(Locale.ROOT, row, "Level/Sign", 5.0, 5.0, 5.0, 5.0, 1))
                    .append(String.format(Locale.ROOT, row, "Ghost", 7.0, -stepped, 7.0, -blended, 0));
        }
        return Files.writeString(folder.resolve("game.csv"), csv);
    }

    @ParameterizedTest
    @CsvSource({
        "Slime, Slime, true",
        "Slime, Level/Enemies/Slime, true",
        "Slime, Slime#2, true",
        "Enemies/Slime, Level/Enemies/Slime#12, true",
        "Mob/Gun, Mob#2/Gun, true",
        "Enemies/*, Level/Enemies/Boss/Arm, true",
        "bat-*, bat-1, true",
        "a.b(c), a.b(c), true",
        "Slime#2, Slime#3, false",
        "Slime#2, Slime, false",
        "Slime, KingSlime, false",
        "Slime, Slime/Eye, false",
        "slime, Slime, false",
        "a.b, axb, false"
    })
    void aPatternMatchesAWholePathOrItsLastParts(String pattern, String actor, boolean matches) {
        assertThat(new ActorPattern(pattern).matches(actor)).isEqualTo(matches);
    }

    @Test
    void requiredActorsThatMovedAndWereJudgedPass() throws IOException {
        Call call = Call.line(
                "check --json --require Player --require Enemies/* --require camera", game(ALWAYS, ALWAYS, ALWAYS));
        assertThat(call.status()).isZero();
        assertThat(call.json().get("required").findValuesAsText("met")).containsExactly("true", "true", "true");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--require Plyer | \"Plyer\" is required, but no actor has that name. The file has Level/Player,",
                "--require Player --require Sign | \"Sign\" is required, but it never moves.",
                "--require Ghost | it is hidden or off screen whenever it moves.",
                "--require Slime --ignore Enemies/* | it is also ignored.",
                "--require camera --ignore camera | it is also ignored."
            })
    void aRequiredActorThatWasNotJudgedIsInconclusiveAndSaysWhy(String flags, String reason) throws IOException {
        Call call = Call.line("check " + flags, game(ALWAYS, ALWAYS, ALWAYS));
        assertThat(call.status()).isEqualTo(3);
        assertThat(call.out()).startsWith("INCONCLUSIVE").contains(reason);
    }

    @Test
    void aRequiredActorThatMovesTooBrieflyIsNotCoveredByTheOthers() throws IOException {
        Path file = game(ALWAYS, ALWAYS, ALWAYS);
        StringBuilder csv = new StringBuilder();
        for (String row : Files.readAllLines(file)) {
            csv.append(row).append('\n');
            if (row.matches("10[0-5],.*Player.*")) {
                csv.append(row.replace("Player", "Spark")).append('\n');
            }
        }
        Files.writeString(file, csv);
        assertThat(Call.line("check", file).status()).isZero();
        Call call = Call.line("check --require Spark", file);
        assertThat(call.status()).isEqualTo(3);
        assertThat(call.out()).contains("none of its motion was judged, because the actor moves on too few frames");
    }

    @Test
    void aFaultFailsEvenWhereARequiredActorIsMissing() throws IOException {
        Call call = Call.line("check --require Boss", game(ALWAYS, NEVER, ALWAYS));
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.out()).contains("\"Boss\" is required", "no-interpolation");
    }

    @Test
    void anIgnoredActorIsLeftOutOfCausesMeasuresAndCoverage() throws IOException {
        Path file = game(ALWAYS, NEVER, ALWAYS);
        JsonNode all = Call.line("check --json", file).json();
        JsonNode rest = Call.line("check --json --ignore Slime", file).json();
        assertThat(all.get("verdict").asText()).isEqualTo("fail");
        assertThat(rest.get("verdict").asText()).isEqualTo("pass");
        assertThat(rest.get("stride_cv").asDouble()).isLessThan(.01);
        assertThat(rest.get("actors").findValuesAsText("name")).doesNotContain("Level/Enemies/Slime#2");
        assertThat(rest.at("/coverage/moving_seconds").asDouble())
                .isLessThan(all.at("/coverage/moving_seconds").asDouble() - 5);
        assertThat(rest.get("notes").findValuesAsText("text")).contains("Left out: Level/Enemies/Slime#2.");
    }

    @Test
    void aNameToIgnoreThatMatchesNothingIsPointedOut() throws IOException {
        Call call = Call.line("check --ignore slime", game(ALWAYS, NEVER, ALWAYS));
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.out())
                .contains("\"slime\" is to be ignored, but no actor has that name. The file has Level/Enemies/Slime#2");
    }

    @Test
    void ignoringEveryActorIsNoPass() throws IOException {
        assertThat(Call.line("check --ignore *", game(ALWAYS, NEVER, ALWAYS)).status())
                .isEqualTo(3);
    }

    @Test
    void onlyIgnoringTheCameraHidesItsFault() throws IOException {
        Path file = game(ALWAYS, ALWAYS, NEVER);
        assertThat(Call.line("check --ignore Player --ignore c*", file).out())
                .startsWith("FAIL")
                .contains("camera-desync", "Add --ignore camera");
        assertThat(Call.line("check --ignore camera", file).status()).isZero();
    }

    @Test
    void anIgnoredActorThatShakesTheWholeViewCountsUntilTheCameraIsIgnoredToo() throws IOException {
        Path file = game(NEVER, ALWAYS, NEVER);
        assertThat(Call.line("check --ignore Player", file).out())
                .startsWith("FAIL")
                .contains("The camera follows Level/Player");
        assertThat(Call.line("check --ignore camera", file).status()).isEqualTo(1);
        assertThat(Call.line("check --ignore Player --ignore camera", file).status())
                .isZero();
    }

    @Test
    void aRangeSkipsAFaultOutsideItAndKeepsTheFilesOwnTimes() throws IOException {
        Path file = game(ALWAYS, new Blended(2, 4), ALWAYS);
        assertThat(Call.line("check --from 2.1 --to 3.99", file).status()).isZero();
        JsonNode late = Call.line("check --json --from 2.1", file).json();
        assertThat(late.get("verdict").asText()).isEqualTo("fail");
        assertThat(late.at("/causes/0/spans/0/from").asDouble()).isBetween(3.9, 4.6);
    }

    /** The slime rests from 1.2 to 1.6 s, so the step that it is drawn over again comes before each of these ranges. */
    @ParameterizedTest
    @CsvSource({"1.4, 4.4", "1.4, 2.5", "1.55, 3"})
    void aRangeThatStartsInARestNamesTheSameCauses(String from, String to) throws IOException {
        JsonNode result = Call.line(
                        "check --json --from " + from + " --to " + to,
                        Path.of("fixtures/recordings/godot-platformer.csv"))
                .json();

        assertThat(result.get("causes").findValuesAsText("id")).containsExactly("no-interpolation", "stale-segment");
    }

    @ParameterizedTest
    @CsvSource({
        "--from 3 --to 2, --from the smaller",
        "--from NaN, numbers of seconds",
        "--from 60, lie within",
        "--engine gamemaker, 'one of godot, unity'",
        "--require=, needs an actor's name"
    })
    void aWrongFlagIsRefused(String flags, String message) throws IOException {
        Call call = Call.line("check " + flags, game(ALWAYS, ALWAYS, ALWAYS));
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains(message);
    }
}
