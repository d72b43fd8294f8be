package lerpscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import lerpscope.Call;
import lerpscope.io.Version;
import lerpscope.settings.Setting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandTest {
    @TempDir
    Path folder;

    private byte[] export(String command) throws IOException {
        Path file = folder.resolve("out.csv");
        Call call = Call.line(command + " --force --out", file);
        assertThat(call.status()).as(call.err()).isZero();
        return Files.readAllBytes(file);
    }

    private List<String> lines(String command) throws IOException {
        return new String(export(command), StandardCharsets.UTF_8).lines().toList();
    }

    @Test
    void writesOneRowForEachActorOnEachFrame() throws IOException {
        List<String> lines = lines("run walk --fps 30");
        assertThat(lines).hasSize(92);
        assertThat(lines.get(0))
                .isEqualTo(
                        "\uFEFFframe,time,tick,actor,kind,sim_x,sim_y,render_x,render_y,alpha,alpha_raw,stride,epoch,event,frozen,camera_x,camera_y,settings,sim_angle,render_angle");
        assertThat(lines.get(1)).endsWith(",lerpscope " + Version.NUMBER + ": run walk --fps 30,0.000000,0.000000");
        assertThat(lines.get(5))
                .isEqualTo(
                        "4,0.133333333,2,monster-13,monster,0.160000,0.000000,0.133333,0.000000,0.666667,0.666667,0.053333,0,,0,0.000000,0.000000,,0.000000,0.000000");
    }

    @Test
    void theSameCommandWritesTheSameBytesInAGermanLocaleToo() throws IOException {
        String command = "run arena --seconds 4.5 --frame-jitter-ms 2.5 --clock per-actor";
        byte[] first = export(command);
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            assertThat(export(command)).isEqualTo(first);
        } finally {
            Locale.setDefault(usual);
        }
        assertThat(export(command + " --seed 2")).isNotEqualTo(first);
    }

    @Test
    void theCommandInTheFileMakesItAgain() throws IOException {
        String command = "run arena --bug clock-drift --seconds 5 --from 2 --to 3.5 --actor guard --actor player";
        String settingsCell = lines(command).get(1);
        assertThat(export(settingsCell.replaceFirst(".*: (run [^,]*).*", "$1"))).isEqualTo(export(command));
    }

    @Test
    void aFileThatIsThereIsKeptWithoutForce() throws IOException {
        Path file = Files.writeString(folder.resolve("mine.csv"), "precious");
        Call call = Call.line("run walk --out", file);
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains("already exists", "--force");
        assertThat(file).hasContent("precious");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "run walk --fps 9 | --fps must be a whole number from 10 to 500",
                "run walk --tick-rate 241 | from 1 to 240",
                "run walk --clock wall | one of per-actor, shared",
                "run walk --seconds NaN | --seconds must be a number",
                "run walk --actor nobody | no actor named",
                "run walk --from 9 | within 0 to 3 s",
                "run walk --colour red | Unknown option",
                "run nowhere | one of two-classic-bugs, arena",
                "run missing.toml | there is no such file",
                "run horde --seconds 3600 --fps 500 | the limit is 50,000,000"
            })
    void aWrongCallSaysWhyInALineOrTwo(String command, String reason) {
        Call call = Call.line(command + " --out", folder.resolve("never.csv"));
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains(reason);
        assertThat(call.err().lines()).hasSizeLessThanOrEqualTo(2);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void helpListsEverySettingAndVersionIsTheBuilds() {
        assertThat(Call.line("run --help").out())
                .contains(Setting.all().stream()
                        .map(setting -> "--" + setting.name())
                        .toList());
        assertThat(Call.line("--version").out()).matches("lerpscope \\d+\\.\\d+\\.\\d+\\s*");
    }

    @Test
    void sweepShowsThePerActorClockHidingAtMultiplesOfTheTickRate() throws IOException {
        JsonNode cells = Call.line("sweep walk --json").json().get("cells");
        assertThat(cells).hasSize(40);
        assertThat(cells.valueStream()
                        .filter(cell -> cell.get("clock").asText().equals("per-actor")
                                && cell.get("stride_cv").asDouble() < 0.01)
                        .map(cell -> cell.get("fps").asInt())
                        .distinct())
                .containsExactly(40, 60, 120, 240);
        assertThat(Call.line("sweep stop").out()).contains("Standing jitter at fps", "38*");
    }

    @Test
    void aFailingSweepNamesTheActorAndTheMove() throws IOException {
        String sweep = "sweep teleport --seconds 3 --teleport-threshold 12";
        assertThat(Call.line(sweep).out())
                .contains(
                        "imp's blink of 8 units a tick slides", "charger's dash of 14 units a tick is wrongly snapped")
                .doesNotContain("player");
        JsonNode first = Call.line(sweep + " --json").json().get("failures").get(0);
        assertThat(first.get("actor").asText() + " " + first.get("move").asText())
                .isEqualTo("imp blink");
        assertThat(first.get("measures").toString()).isEqualTo("[\"slides\"]");
        assertThat(Call.line("sweep walk --seconds 2 --blend none").out()).contains("'s move stutters at");
    }

    @Test
    void walkersAreSmoothUnderTheSharedClockAtEveryRateEvenWithEarlyReturn() throws IOException {
        assertThat(Call.line("sweep arena --seconds 15 --json").json().get("cells"))
                .filteredOn(cell -> cell.get("clock").asText().equals("shared"))
                .hasSize(20)
                .allMatch(cell -> cell.get("stride_cv").asDouble() < 0.02);
    }
}
