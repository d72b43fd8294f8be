package lerpscope.io;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import lerpscope.Call;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.ranking.Finding;
import lerpscope.document.setup.RecordingCache;
import lerpscope.document.setup.Setup;
import lerpscope.document.source.OpenedDocument;
import lerpscope.guard.Progress;
import lerpscope.io.setup.SetupFile;
import lerpscope.recording.Events;
import lerpscope.recording.Recording;
import lerpscope.report.ReportReader;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that users stored with a release. They are never made again: each must go on opening as it did. */
class StoredFilesTest {
    @TempDir
    Path folder;

    @Test
    void aRecordingOfFormat1() throws IOException {
        JsonNode check = Call.line("check --json fixtures/recordings/export-format-1.csv")
                .json();
        assertThat(check.get("frames").asInt()).isEqualTo(91);
        assertThat(check.get("standing_jitter").asInt()).isEqualTo(38);
        assertThat(check.at("/causes/0/id").asText()).isEqualTo("stale-segment");
    }

    @Test
    void aSetUpOfFormat1() {
        SetupFile file = SetupFile.read(Path.of("fixtures/setups/played-format-1.toml"));
        Setup setup = file.setup();
        assertThat(setup.a().get(Setting.HITSTOP_MS)).isEqualTo(233);
        assertThat(setup.b().get(Setting.TELEPORT_THRESHOLD)).isEqualTo(12);
        assertThat(file.view().actor()).isEqualTo("player");
        Recording played = new RecordingCache().recording(setup, Side.A);
        assertThat(played.history().ticksWith(Events.TELEPORT)).hasSize(1);
        assertThat(played.timeline().lengthNanos(2)).isEqualTo(18_000_000);
    }

    @Test
    void aReportOfFormat1OnAGame() {
        OpenedDocument opened = ReportReader.read(Path.of("fixtures/reports/game-format-1.zip"), Progress.NONE);
        Recording recording = opened.source().recording(Side.A, new RecordingCache());
        assertThat(opened.view().actor()).isEqualTo("guard");
        assertThat(opened.source().has(Side.B)).isTrue();
        assertThat(Diagnosis.of(opened.source().analyzer(Side.A, recording)).findings())
                .extracting(Finding::cause)
                .containsExactly(Cause.STALE_SEGMENT);
    }
}
