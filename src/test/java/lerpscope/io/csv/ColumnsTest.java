package lerpscope.io.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lerpscope.SharedFiles;
import lerpscope.guard.Progress;
import lerpscope.io.csv.columns.Column;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.recording.Vec;
import lerpscope.settings.Decimals;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ColumnsTest {
    @Test
    void aChoiceOverrulesTheGuesses() {
        Map<Column, String> chosen = Map.of(Column.TIME_MS, "t", Column.RENDER_Y, "z", Column.ACTOR, "");
        ImportedRecording read =
                Sample.of("t,id,x,y,z/0,1,1,2,3/20,2,4,5,6/").read(new ImportOptions(chosen, OptionalDouble.empty()));
        assertThat(read.columns()).containsExactlyInAnyOrder(Column.TIME_MS, Column.RENDER_X, Column.RENDER_Y);
        assertThat(read.recording().timeline().endSeconds()).isEqualTo(0.02);
        assertThat(read.recording().tracks().get(0).drawn().get(1)).isEqualTo(new Vec(4, 6));
    }

    @Test
    void framesAndARateMakeTimes() {
        ImportedRecording read =
                Sample.of("frame,x,y/50,0,0/51,1,0/").read(new ImportOptions(Map.of(), OptionalDouble.of(50)));
        assertThat(read.recording().timeline().timeNanos()).containsExactly(1_000_000_000, 1_020_000_000);
        assertThat(read.notices()).anyMatch(notice -> notice.contains("tick, sim_x and sim_y"));
    }

    @Test
    void aPreviewSaysWhenTheMappingIsEnough(@TempDir Path folder) throws IOException {
        ImportPreview preview =
                RecordingReader.preview(Files.writeString(folder.resolve("game.csv"), "기록\nt;가로;세로\n0,5;1;2\n"));
        assertThat(preview.headers()).containsExactly("t", "가로", "세로");
        assertThat(preview.rows()).containsExactly(List.of("0,5", "1", "2"));
        assertThat(preview.guessed()).isEqualTo(Map.of(Column.TIME, "t"));
        assertThat(preview.isEnough(ImportOptions.NONE)).isFalse();
        assertThat(preview.isEnough(new ImportOptions(Map.of(Column.RENDER_X, "가로"), OptionalDouble.empty())))
                .isTrue();
    }

    private static int decimalsOf(DoubleFunction<String> print) {
        String rows = IntStream.range(0, 200)
                .mapToObj(frame ->
                        frame / 100.0 + "," + print.apply(frame * 10.123456789) + "," + print.apply(50000) + "/")
                .collect(Collectors.joining());
        return Sample.of("t,x,y/" + rows)
                .read()
                .recording()
                .history()
                .precision()
                .positionDecimals();
    }

    @Test
    void precisionIsThatOfTheCoarsestMovingValues() {
        assertThat(decimalsOf(value -> Decimals.fixed(value, 2))).isEqualTo(2);
        assertThat(decimalsOf(value -> Decimals.upTo(value, 4))).isEqualTo(4);
        assertThat(decimalsOf(value ->
                        BigDecimal.valueOf(value).round(new MathContext(6)).toString()))
                .isEqualTo(2);
        assertThat(decimalsOf(value -> String.format(Locale.ROOT, "%.6e", value)))
                .isEqualTo(3);
        assertThat(decimalsOf(value -> Float.toString((float) value))).isBetween(4, 5);
    }

    @Test
    void shortTimesAreRoundedUnlessTheyAreEven() {
        assertThat(Sample.of("t,x/0,0/.017,1/.033,2/")
                        .read()
                        .recording()
                        .history()
                        .precision()
                        .timeDecimals())
                .isEqualTo(3);
        assertThat(Sample.of("t,x/0,0/.02,1/.04,2/")
                        .read()
                        .recording()
                        .history()
                        .precision()
                        .timeDecimals())
                .isEqualTo(9);
    }

    @Test
    void aRealUnityLogOpensIn3d() {
        ImportedRecording read = RecordingReader.read(
                SharedFiles.named("captures/unity-positions.csv"), ImportOptions.NONE, Progress.NONE);
        assertThat(read.columns())
                .containsExactlyInAnyOrder(Column.TIME, Column.RENDER_X, Column.RENDER_Y, Column.RENDER_Z);
        assertThat(read.recording().timeline().startSeconds()).isEqualTo(7.323537);
        assertThat(read.recording().tracks().get(0).drawn().get(1)).isEqualTo(new Vec(0, 2.0344, 0));
    }

    @Test
    void theKeptRecordingStillOpensWhole() {
        ImportedRecording read = RecordingReader.read(
                Path.of("fixtures/recordings/export-format-1.csv"), ImportOptions.NONE, Progress.NONE);
        assertThat(read.notices()).isEmpty();
        assertThat(read.columns())
                .contains(Column.KIND, Column.ALPHA_RAW, Column.EPOCH, Column.EVENT, Column.FROZEN, Column.CAMERA_X);
        assertThat(read.recording().history().rows()).isEqualTo(91);
        assertThat(read.recording().tracks().get(0).alphaAt(1)).isCloseTo(0.667, within(0.001));
        assertThat(Sample.measures(read).overall().standingJitter()).isEqualTo(38);
    }
}
