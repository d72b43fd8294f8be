package lerpscope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lerpscope.Call;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    @TempDir
    Path folder;

    private Path export(String command) {
        Path file = folder.resolve("take.csv");
        assertThat(Call.line("run " + command + " --force --out", file).status())
                .isZero();
        return file;
    }

    @Test
    void jsonHasTheVerdictTheMeasuresAndTheCause() throws IOException {
        Call call = Call.line("check --json", export("walk --fps 30 --clock per-actor"));
        JsonNode json = call.json();
        assertThat(call.status()).isEqualTo(1);
        assertThat(json.fieldNames())
                .toIterable()
                .contains(
                        "verdict",
                        "frames",
                        "fps",
                        "tick_rate",
                        "stride_cv",
                        "standing_jitter",
                        "off_path",
                        "slides",
                        "causes",
                        "notes",
                        "actors");
        assertThat(json.get("verdict").asText()).isEqualTo("fail");
        assertThat(json.get("frames").asInt()).isEqualTo(91);
        assertThat(json.get("stride_cv").asDouble()).isCloseTo(.27, within(.02));
        assertThat(json.at("/causes/0/id").asText()).isEqualTo("clock-reset");
        assertThat(json.at("/causes/0/actors/0").asText()).isEqualTo("monster-13");
        assertThat(json.at("/causes/0/fix").asText()).contains("shared clock");
    }

    @Test
    void theOutputSaysWhenAFaultShowsAndHowMuchWasJudged() throws IOException {
        Path file = export("stop --fps 30 --interpolator early-return");
        JsonNode json = Call.line("check --json", file).json();
        assertThat(json.at("/coverage/judged_seconds").asDouble()).isCloseTo(3, within(.05));
        assertThat(json.at("/coverage/not_judged")).isEmpty();
        assertThat(json.at("/causes/0/spans/0/from").asDouble()).isCloseTo(1.1, within(.05));
        assertThat(Call.line("check", file).out())
                .contains("Checked all 3.0 s of movement, all actors together.", "When:     1.10 to 2.90 s");
    }

    @Test
    void allowWaivesOnlyItsOwnCause() {
        Path file = export("walk --bug no-interpolation");
        assertThat(Call.line("check --allow no-interpolation", file).status()).isZero();
        assertThat(Call.line("check --allow clock-reset", file).status()).isEqualTo(1);
        assertThat(Call.line("check --allow nonsense", file).status()).isEqualTo(2);
    }

    @Test
    void measuringNothingIsNeverAPass() throws IOException {
        Path file = Files.writeString(folder.resolve("still.csv"), "time,x,y\n0,1,1\n0.1,1,1\n");
        Call call = Call.line("check --json", file);
        assertThat(call.status()).isEqualTo(3);
        assertThat(call.json().get("stride_cv").isNull()).isTrue();
    }

    @Test
    void replayPrintsTheMeasuresBeforeAndAfterAndItsFilePasses() {
        Path replayed = folder.resolve("replayed.csv");
        Call call = Call.line("replay --out", replayed, export("stop --fps 30 --interpolator early-return"));
        assertThat(call.out()).contains("38 → 0", "50 ms");
        assertThat(Call.line("check", replayed).status()).isZero();
    }

    @Test
    void replayTakesSettingsThatPutABugIn() {
        Path replayed = folder.resolve("replayed.csv");
        Call.line("replay --blend eased --from 1 --out", replayed, export("walk"));
        assertThat(Call.line("check", replayed).out()).contains("eased-blend");
    }

    @Test
    void aTickCounterThatJumpsIsReplayedAsACut() throws IOException {
        Path file = Files.writeString(
                folder.resolve("jump.csv"),
                "time,tick,sim_x,render_x\n0,0,0,0\n0.1,1,1,0\n0.2,900000000,2,1\n0.3,900000001,3,2\n");
        assertThat(Call.line("replay --tick-rate 10 --out", folder.resolve("out.csv"), file)
                        .out())
                .contains("Wrote 4 rows");
    }

    @Test
    void aFileWithoutSimulatedPositionsCannotBeReplayed() throws IOException {
        Path file = Files.writeString(folder.resolve("drawn.csv"), "time,x,y\n0,1,1\n0.1,2,1\n");
        Call call = Call.line("replay --out", folder.resolve("out.csv"), file);
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains("drawn.csv", "no simulated positions");
        assertThat(folder.resolve("out.csv")).doesNotExist();
    }
}
