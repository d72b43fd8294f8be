package lerpscope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.text.Text;
import lerpscope.Call;
import lerpscope.document.RecordingPair;
import lerpscope.guard.Progress;
import lerpscope.io.csv.RecordingReader;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.paint.chart.ChartKind;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.settings.Decimals;
import lerpscope.settings.Side;
import lerpscope.setup.BlendVariant;
import org.junit.jupiter.api.Test;

class FilesWindowTest extends WindowFixture {
    private void exportBoth(Path chosen) {
        chosenFiles.add(chosen);
        click("export");
        click("export-side-both");
        click("export-confirm");
    }

    @Test
    void anExportReadBackHasTheMeasuresOnScreen() throws IOException {
        exportBoth(folder.resolve("arena"));
        assertThat(text("message")).isEqualTo("Wrote arena-a.csv and arena-b.csv.");
        Call a = Call.of("check", folder.resolve("arena-a.csv"), "--json");
        assertThat(a.status()).isEqualTo(1);
        assertThat(a.json().get("actors"))
                .filteredOn(actor -> actor.get("name").asText().equals("monster-13"))
                .singleElement()
                .satisfies(selected -> assertThat(text("chip-stride-cv-a"))
                        .endsWith(Decimals.fixed(selected.get("stride_cv").asDouble(), 2)));
        assertThat(Call.of("check", folder.resolve("arena-b.csv")).status()).isZero();
    }

    @Test
    void showMeChartsACameraThatTurnsOnTheTick() throws IOException {
        Path file = folder.resolve("turning.csv");
        Call.of(
                "run",
                "arena",
                "--seconds",
                "10",
                "--fps",
                "144",
                "--camera",
                "drawn",
                "--camera-turn",
                "tick",
                "--out",
                file);
        open(file);
        click("show-camera-desync-a");
        assertThat(read(() -> bench.framing.throughCamera.get())).isTrue();
        assertThat(read(() -> List.copyOf(bench.view.charts))).contains(ChartKind.CAMERA_TURN);
        assertThat(read(() -> bench.snapshot().getValue().charts().actorName())).isEqualTo("player");
    }

    @Test
    void aRangeOfOneActorIsExportedWithItsLeadIn() throws IOException {
        onUi(() -> bench.playback.select(new TimeSpan(2, 3)));
        chosenFiles.add(folder.resolve("part.csv"));
        click("export");
        click("export-actors-chosen");
        click("export-confirm");
        JsonNode checked =
                Call.of("check", folder.resolve("part.csv"), "--json").json();
        assertThat(checked.get("actors").findValuesAsText("name")).containsExactly("monster-13");
        assertThat(checked.get("frames").asInt()).isBetween(35, 40);
        assertThat(checked.get("stride_cv").asDouble()).isCloseTo(.27, within(.02));
    }

    @Test
    void aRangeOfAShiftedRecordingIsExportedInItsOwnTime() throws IOException {
        Path run = folder.resolve("run.csv");
        Call.line("run walk --seconds 5 --fps 30 --out", run);
        onUi(() -> window.documents.compare(run, run));
        waitUntil(() -> bench.snapshot().getValue().source() instanceof RecordingPair);
        settle();
        onUi(() -> bench.document.change(((RecordingPair) bench.source().getValue()).shifted(1)));
        settle();
        onUi(() -> bench.playback.select(new TimeSpan(2, 3)));

        exportBoth(folder.resolve("part"));

        assertThat(Stream.of("part-a.csv", "part-b.csv")
                        .map(name -> RecordingReader.read(folder.resolve(name), ImportOptions.NONE, Progress.NONE)
                                .recording()
                                .timeline()
                                .endSeconds())
                        .map(Math::round))
                .containsExactly(3L, 2L);
    }

    @Test
    void aCardOpensTheReportOnItsOwnFinding() {
        open(Path.of("fixtures/recordings/godot-platformer.csv"));

        click("title-stale-segment-a");
        click("report-stale-segment-a");

        ComboBox<String> actor = node("report-actor");
        assertThat(read(actor::getValue)).isEqualTo("slime");
    }

    @Test
    void noFileIsReplacedWithoutAskingAndAFailedWriteSaysWhy() throws IOException {
        Path precious = Files.writeString(folder.resolve("arena-b.csv"), "precious");
        exportBoth(folder.resolve("arena.csv"));
        clickAnswer("Cancel");
        assertThat(precious).hasContent("precious");
        assertThat(folder.resolve("arena-a.csv")).doesNotExist();

        exportBoth(folder.resolve("gone/arena.csv"));
        assertThat(text("message")).contains("its folder does not exist");
    }

    @Test
    void aRecordingOpensAsAWithItsCauseAndItsReplayAsB() {
        Path file = folder.resolve("game.csv");
        Call.line("run stop --fps 30 --interpolator early-return --out", file);
        open(file);
        assertThat(List.of(text("title-a"), text("title-b")))
                .containsExactly("As the game drew it", "Its ticks, drawn again by Lerpscope");
        assertThat(List.of(text("chip-standing-jitter-a"), text("chip-stride-cv-b")))
                .containsExactly("✕ Moves at rest: 38 frames", "✓ Even: stride CV 0.00");
        assertThat(shows("fps-field")).isFalse();

        click("blend");
        click("blend-none");
        assertThat(text("chip-stride-cv-b")).startsWith("✕");
        click("fix-stale-segment-a");
        assertThat(text("chip-stride-cv-b")).startsWith("✓");
        assertThat(read(bench.playback.looped::get).orElseThrow().from()).isGreaterThan(1);
    }

    @Test
    void unknownColumnsAreMappedOnceAndThenRemembered() throws IOException {
        Path file = Files.writeString(
                folder.resolve("게임.csv"),
                IntStream.range(0, 60)
                        .mapToObj(frame -> frame / 50.0 + "," + frame * 0.125)
                        .collect(Collectors.joining("\n", "시각,가로\n", "\n")));
        open(file);
        assertThat(read(node("columns-open")::isDisabled)).isTrue();
        assertThat(text("columns-status")).contains("Still missing", "Drawn x", "Time");
        click("column-0");
        click("holds-group-frame");
        click("holds-time");
        assertThat(text("column-0")).isEqualTo("Time, s");
        assertThat(text("columns-status")).contains("Drawn x").doesNotContain("Time");
        click("column-1");
        click("holds-group-render_x");
        click("holds-render_x");
        click("columns-open");
        assertThat(charted(ChartKind.STRIDE, Side.A, 5)).containsOnly(.125);

        openScenario("walk");
        open(file);
        assertThat(text("scenario")).isEqualTo("게임.csv");
    }

    @Test
    void aBrokenFileIsAMessageAndTheWorkOnScreenStays() throws IOException {
        open(Files.writeString(folder.resolve("mine.toml"), "fps = 5\n[[actor]]\nname = \"a\"\n"));
        assertThat(text("message")).contains("mine.toml", "fps must be a whole number from 10 to 500");
        assertThat(text("scenario")).isEqualTo("Arena");
    }

    @Test
    void aCaptureDrivesTheFrames() throws IOException {
        chosenFiles.add(Files.writeString(
                folder.resolve("capture.csv"),
                "Application,ProcessID,SwapChainAddress,MsBetweenPresents\n"
                        + "game.exe,1,0x1,10\ngame.exe,1,0x1,30\n".repeat(10)));
        click("fold-pacing");
        click("capture");
        assertThat(text("rate")).startsWith("Target 50 fps");
        assertThat(read(node("fps-field")::isDisabled)).isTrue();
    }

    @Test
    void aReportIsPreviewedAndOpensAsTheSameView() {
        switchTo(BlendVariant.INTERPOLATOR_BUG);
        onUi(() -> bench.select("guard"));
        onUi(() -> bench.playback.select(new TimeSpan(2, 4)));
        click("report");
        TextField title = node("report-title");
        TextArea description = node("report-description");
        onUi(() -> {
            title.setText("Guards shake");
            description.setText("1. Stop\n![a](picture.png)");
        });

        assertThat(previewedWords())
                .startsWith("Guards shake", "Stop")
                .contains("stale-segment")
                .anyMatch(words -> words.contains("2 to 4 s"))
                .anyMatch(words -> words.contains("![a](picture.png)"));
        Path zip = folder.resolve("report.zip");
        chosenFiles.add(zip);
        click("report-save");
        String jitter = text("chip-standing-jitter-a");

        double zoom = read(bench.framing::unitsAcross);
        openScenario("walk");
        open(zip);
        assertThat(List.of(text("opened-title"), text("opened-description")))
                .containsExactly("Guards shake", "1. Stop\n![a](picture.png)");
        assertThat(read(bench.framing::unitsAcross)).isCloseTo(zoom, within(1e-4));
        assertThat(read(bench.playback.selection::get)).contains(new TimeSpan(2, 4));
        assertThat(text("title-a")).isEqualTo("Shared clock, early return");
        assertThat(text("chip-standing-jitter-a")).isEqualTo(jitter);

        openScenario("walk");
        assertThat(shows("opened-title")).isFalse();
    }

    @Test
    void aGamesReportOpensWithItsReportersWordsInSight() {
        Path zip = folder.resolve("game.zip");
        Call.line("report fixtures/recordings/godot-platformer.csv --title Stutter --out", zip);
        open(zip);
        assertThat(shows("opened-title")).isTrue();
    }

    @Test
    void anOpenedReportHasItsOwnNameAndLeadsWithItsOwnCause() {
        Path game = Path.of("fixtures/recordings/godot-platformer.csv");
        Path zip = folder.resolve("slime.zip");
        Call.of("report", game, "--cause", "stale-segment", "--out", zip);

        open(zip);
        assertThat(read(() -> bench.source().getValue().name())).isEqualTo("slime.zip");
        assertThat(List.of(shows("why-stale-segment-a"), shows("why-no-interpolation-a")))
                .containsExactly(true, false);

        openScenario("walk");
        open(game);
        assertThat(List.of(shows("why-stale-segment-a"), shows("why-no-interpolation-a")))
                .containsExactly(false, true);
    }

    private List<String> previewedWords() {
        return read(() -> robot.lookup("#report-preview .words").queryAllAs(Text.class).stream()
                .sorted(Comparator.comparingDouble(
                        words -> words.localToScene(words.getLayoutBounds()).getMinY()))
                .map(Text::getText)
                .toList());
    }

    @Test
    void aReportIsAboutTheSelectedActorUntilAnotherFindingIsChosen() {
        open(Path.of("fixtures/recordings/godot-platformer.csv"));
        onUi(() -> bench.select("slime"));
        click("report");
        ComboBox<String> finding = node("report-finding");
        ComboBox<String> actor = node("report-actor");
        assertThat(read(() -> List.of(finding.getValue(), actor.getValue())))
                .containsExactly("Stale segment at rest", "slime");

        onUi(() -> finding.setValue("No interpolation"));
        waitUntil(() -> actor.getValue().equals("barrel"));

        assertThat(previewedWords()).startsWith("Jitter of barrel: no interpolation");
        ImageView animation = node("report-animation");
        waitUntil(() -> animation.getImage() != null);
        int[] first = pixels("report-animation");
        while (Arrays.equals(first, pixels("report-animation"))
                && !Thread.currentThread().isInterrupted()) {
            robot.sleep(50);
        }
        assertThat(pixels("report-animation")).isNotEqualTo(first);
    }

    @Test
    void theSummaryAndTheChartsGoToTheClipboard() {
        click("menu-edit");
        click("menu-copy-summary");
        assertThat(read(() -> Clipboard.getSystemClipboard().getString())).contains("Verdict: **fail**", "clock-reset");
        click("menu-edit");
        click("menu-copy-charts");
        assertThat(read(() -> Clipboard.getSystemClipboard().getImage().getWidth()))
                .isGreaterThan(700);
    }
}
