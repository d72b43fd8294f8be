package lerpscope.io.csv;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lerpscope.Call;
import lerpscope.Run;
import lerpscope.analysis.Selection;
import lerpscope.document.GameRecording;
import lerpscope.guard.Progress;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.recording.Engine;
import lerpscope.recording.EngineLabel;
import lerpscope.recording.Recording;
import lerpscope.report.ReportReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineColumnTest {
    private static final EngineLabel GODOT = new EngineLabel("godot 4.6.3");

    private static Recording read(String rows) {
        return Sample.of(rows).read().recording();
    }

    private static Recording walk(EngineLabel engine) {
        return Run.of("walk --fps 50").recording().withEngine(engine);
    }

    @ParameterizedTest
    @CsvSource({
        "godot 4.6.3, GODOT",
        "Unity 6000.0.1f1, UNITY",
        "UNREAL Engine 5.4, UNREAL",
        "bevy, BEVY",
        "Phaser3, PHASER",
        "libGDX 1.13.5, LIBGDX",
        "my godot fork, PLAIN",
        "4500, PLAIN",
        "'', PLAIN"
    })
    void theFirstWordNamesTheEngine(String cell, Engine engine) {
        Recording recording = read("time,x,y,engine/0,0,0," + cell + "/0.1,1,0,/0.2,2,0,/");

        assertThat(recording.madeWith().engine()).isEqualTo(engine);
        assertThat(recording.madeWith().text()).isEqualTo(cell);
    }

    @Test
    void theFirstFilledCellCountsEvenOnARowThatIsLeftOut() {
        assertThat(read("time,x,y,engine/0,0,0, /0.1,,,godot 4.6.3/0.1,1,0,unity/0.2,2,0,/")
                        .madeWith())
                .isEqualTo(GODOT);
    }

    @Test
    void laterRowsMayStopShortOfIt() {
        Recording recording = read("time,x,y,event,engine/0,0,0,,godot 4.6.3/0.1,1,0/0.2,2,0,/");

        assertThat(recording.madeWith()).isEqualTo(GODOT);
        assertThat(recording.timeline().size()).isEqualTo(3);
    }

    @Test
    void aGameWithTwoColumnsOfThatNameIsStillRead() {
        assertThat(read("time,x,y,engine,engine/0,0,0,90,80/0.1,1,0,91,81/0.2,2,0,92,82/")
                        .madeWith())
                .isEqualTo(EngineLabel.NONE);
    }

    @Test
    void aLabelIsOneShortLine() {
        assertThat(EngineLabel.of(" godot\n4\t" + "x".repeat(500)).text())
                .startsWith("godot 4 x")
                .hasSize(80);
    }

    @Test
    void anExcerptIsExportedWithItOnTheFirstRowAndAsText() {
        EngineLabel formula = new EngineLabel("=1+1");
        byte[] csv = Run.csv(new Selection(1, 2, List.of()).of(walk(formula)));
        List<String> lines = new String(csv, StandardCharsets.UTF_8).lines().toList();

        assertThat(lines.get(0)).endsWith(",engine");
        assertThat(lines.get(1)).endsWith(",'=1+1");
        assertThat(lines.get(2)).endsWith(",");
        assertThat(Sample.read(csv, ImportOptions.NONE).recording().madeWith()).isEqualTo(formula);
    }

    @Test
    void aSimulationIsExportedWithoutIt() {
        assertThat(Sample.export("walk").text().lines().findFirst().orElseThrow())
                .doesNotContain("engine");
    }

    @Test
    void aReplayAndAReportKeepIt(@TempDir Path folder) throws IOException {
        Path game = Files.write(folder.resolve("game.csv"), Run.csv(walk(GODOT)));
        Path replay = folder.resolve("replay.csv");
        Path report = folder.resolve("report.zip");

        Call.of("replay", game, "--out", replay);
        Call.of("report", game, "--out", report);

        assertThat(RecordingReader.read(replay, ImportOptions.NONE, Progress.NONE)
                        .recording()
                        .madeWith())
                .isEqualTo(GODOT);
        GameRecording reported = (GameRecording)
                ReportReader.read(report, Progress.NONE).document().source();
        assertThat(reported.recorded().madeWith()).isEqualTo(GODOT);
    }
}
