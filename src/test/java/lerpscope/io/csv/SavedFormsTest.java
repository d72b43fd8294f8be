package lerpscope.io.csv;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.TextNode;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import lerpscope.Run;
import lerpscope.analysis.Measures;
import lerpscope.analysis.Verdict;
import lerpscope.guard.Progress;
import lerpscope.io.AtomicFileWriter;
import lerpscope.io.csv.columns.Column;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which people and programs save one and the same recording. */
class SavedFormsTest {
    private static final Sample CLEAN = Sample.export("arena --fps 30 --seconds 2 --clock per-actor")
            .only("frame,time,tick,actor,sim_x,sim_y,render_x,render_y");

    private static Object[] form(String name, UnaryOperator<String> change) {
        return new Object[] {name, new Sample(change.apply(CLEAN.text()))};
    }

    static Stream<Object[]> forms() {
        String pair = "(-?\\d+\\.\\d+),(-?\\d+\\.\\d+)";
        String vectors = "frame,time,tick,actor,sim,position";
        return Stream.of(
                form("semicolons", text -> text.replace(',', ';').replace('.', ',')),
                form("quoted decimal commas", text -> text.replaceAll("(-?\\d+)\\.(\\d+)", "\"$1,$2\"")),
                form("sep line", text -> "sep=;\r\n" + text.replace(',', ';').replace("\n", "\r\n")),
                form("tabs", text -> text.replace(',', '\t')),
                form("spaces and quotes", text -> text.replaceAll("[^,\n]+", " \"$0\" ")),
                form("empty rows", text -> "\n" + text.replace("\n3,", "\n\n,,,,,,,\n# a remark\n3,")),
                form("title", text -> "My \"game\", build 7\n# time,x\n,,\n" + text),
                form("no last line break", String::strip),
                form("exponents", text -> text.replaceAll("(\\d+)\\.(\\d{6})\\b", "$1$2E-6")),
                form(
                        "usual names",
                        text -> CLEAN.withHeader("Frame,T,Tick,Entity,Physics X,Physics Y,pos.x,pos.y")
                                .text()),
                form(
                        "vectors",
                        text -> new Sample(text.replaceAll(pair, "\"($1, $2, 0.000000)\""))
                                .withHeader(vectors)
                                .text()),
                form(
                        "bare vectors",
                        text -> new Sample(text.replaceAll(pair, "($1, $2)"))
                                .withHeader(vectors)
                                .text()),
                form(
                        "sorted by actor",
                        text -> CLEAN.withRows(rows -> rows.sorted(Comparator.comparing(row -> row.split(",", -1)[3])))
                                .text()),
                form(
                        "no frame column",
                        text -> CLEAN.only("render_y,render_x,sim_y,sim_x,actor,tick,time")
                                .text()),
                form(
                        "milliseconds",
                        text -> CLEAN.withCells(cells -> cells[1] = new BigDecimal(cells[1])
                                        .movePointRight(3)
                                        .toPlainString())
                                .text()
                                .replace("time", "Time (ms)")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forms")
    void measuresAsTheCleanFileDoes(String name, Sample saved) {
        Measures clean = CLEAN.measures();
        assertThat(clean.verdict()).isEqualTo(Verdict.FAIL);
        Measures measures = saved.measures();
        assertThat(measures.frames()).as(name).isEqualTo(clean.frames());
        assertThat(measures.actors()).containsExactlyInAnyOrderElementsOf(clean.actors());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "x-windows-949"})
    void koreanNamesAndHeadersSurvive(String charset) {
        Sample korean =
                new Sample(CLEAN.text().replace("player", "용감한 주인공")).withHeader("프레임,시간,tick,이름,sim_x,sim_y,가로,세로");
        Map<Column, String> columns =
                Map.of(Column.TIME, "시간", Column.ACTOR, "이름", Column.RENDER_X, "가로", Column.RENDER_Y, "세로");
        ImportedRecording read = Sample.read(
                korean.text().getBytes(Charset.forName(charset)), new ImportOptions(columns, OptionalDouble.empty()));
        assertThat(read.recording().track("용감한 주인공", 0)).isPresent();
        assertThat(Sample.measures(read).overall()).isEqualTo(CLEAN.measures().overall());
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+a", "-b", "@c", "'=d", "#e", "(1", "a, \"b\"", "한글"})
    void aNameComesBackFromAnExportUnchanged(String name, @TempDir Path folder) {
        Recording recording = Run.ofToml("seconds = 1\n[[actor]]\nname = " + new TextNode(name), "")
                .recording();
        Path file = folder.resolve("names.csv");
        AtomicFileWriter.write(
                file, AtomicFileWriter.Existing.KEEP, RecordingWriter.csv(recording, "run", Progress.NONE));
        assertThat(RecordingReader.read(file, ImportOptions.NONE, Progress.NONE)
                        .recording()
                        .tracks())
                .extracting(Track::name)
                .containsExactly(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"t;x/0.5;1,352.57/", "t;x/0,5;1.352,57/", "t;x/0,5;1 352,57/"})
    void groupedThousandsAreReadWhereTheyAreBeyondDoubt(String rows) {
        assertThat(Sample.of(rows)
                        .read()
                        .recording()
                        .tracks()
                        .get(0)
                        .drawn()
                        .get(0)
                        .x())
                .isEqualTo(1352.57);
    }

    @Test
    void controlCharactersInANameBecomeSpaces() {
        Sample sample = Sample.of("time,render_x,render_y,actor_name/0,0,0,\"a/b\"/0.1,1,0,a\tb\0/");
        assertThat(sample.read().recording().tracks()).extracting(Track::name).containsExactly("a b");
    }

    @Test
    void aLastRowIsDroppedWhereverACrashCutsIt() {
        String text = CLEAN.text().strip();
        long rows = CLEAN.read().recording().history().rows();
        for (int length = text.lastIndexOf('\n') + 2; length < text.length(); length++) {
            for (String padding : List.of("", "\0\0\0")) {
                ImportedRecording read = new Sample(text.substring(0, length) + padding).read();
                assertThat(read.recording().history().rows())
                        .as("cut at %d", length)
                        .isEqualTo(rows - 1);
                assertThat(read.notices()).singleElement().asString().contains("line " + (rows + 1), "cut off");
            }
        }
    }
}
