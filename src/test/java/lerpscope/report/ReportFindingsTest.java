package lerpscope.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.regex.Pattern;
import lerpscope.analysis.HandMadeGame;
import lerpscope.analysis.Selection;
import lerpscope.diagnosis.Checked;
import lerpscope.diagnosis.GeneratedCase;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.GameRecording;
import lerpscope.document.RecordingPair;
import lerpscope.document.SideCache;
import lerpscope.document.Source;
import lerpscope.game.Script;
import lerpscope.guard.Progress;
import lerpscope.io.csv.ImportedRecording;
import lerpscope.io.csv.RecordingReader;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.recording.Engine;
import lerpscope.setup.InitialView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A report names what {@code check} names, and holds an excerpt that shows it. */
class ReportFindingsTest {
    private static ComparisonSnapshot open(Path file) {
        ImportedRecording imported = RecordingReader.read(file, ImportOptions.NONE, Progress.NONE);
        GameRecording game = GameRecording.of("game.csv", imported, ImportOptions.NONE, OptionalDouble.empty());
        return ComparisonSnapshot.draw(new ComparisonSnapshot.Request(game, false, "", 0), new SideCache());
    }

    private static String markdown(Path file, Selection selection) {
        return new ReportDraft(open(file), selection, InitialView.NONE, Engine.PLAIN)
                .about(ReportSubject.WORST)
                .markdown(new ReporterNotes("", "", ""));
    }

    private static List<String> namedIn(String markdown) {
        return Pattern.compile("\\*\\* \\(`([a-z-]+)`\\)")
                .matcher(markdown)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    /** A stale segment from 5 s to 7 s, and no blend from 50 s to 52 s. */
    private static Path twoFaultsFarApart(Path folder) throws IOException {
        HandMadeGame game = new HandMadeGame()
                .lasting(60)
                .moving(tick -> tick - Math.max(0, Math.min(20, tick - 50)))
                .drawing(frame -> frame.isBetween(5.1, 7.1)
                        ? 49 + frame.alpha()
                        : frame.isBetween(50, 52) ? frame.current() : frame.correct());
        return Files.writeString(folder.resolve("game.csv"), game.csv().text());
    }

    @Test
    void onGeneratedGamesWithABriefFault(@TempDir Path folder) {
        List<GeneratedCase> cases =
                GeneratedCase.faulty(3).filter(GeneratedCase::shows).toList();
        assertThat(cases).hasSizeGreaterThan(15).allSatisfy(each -> {
            double at = new Random(each.name().hashCode()).nextDouble(1, 12);
            Path file =
                    Files.writeString(folder.resolve("game.csv"), each.game().csv(new Script(15, at, at + 2)));
            String markdown = markdown(file, Selection.ALL);
            assertThat(namedIn(markdown))
                    .as(each.name())
                    .isEqualTo(Checked.of(file).causes());
            assertThat(markdown).as(each.name()).doesNotContain("The excerpt holds less");
        });
    }

    @Test
    void theExcerptGrowsToHoldFindingsThatAreFarApart(@TempDir Path folder) throws IOException {
        String markdown = markdown(twoFaultsFarApart(folder), Selection.ALL);
        assertThat(namedIn(markdown)).containsExactlyInAnyOrder("stale-segment", "no-interpolation");
        assertThat(markdown).doesNotContain("The excerpt holds less");
    }

    /** The camera keeps the player in place, so only a bird, gone before the fault, tells that a unit is 10 px. */
    @Test
    void theExcerptGrowsToHoldWhatTellsThePixelScale(@TempDir Path folder) throws IOException {
        StringBuilder csv = new StringBuilder("time,tick,actor,sim_x,sim_y,x,y,camera_x,camera_y,screen_x,screen_y\n");
        for (int frame = 0; frame < 144 * 20; frame++) {
            double seconds = frame / 144.0;
            int tick = (int) (seconds * 20);
            double camera = 5 * seconds - 0.25;
            double player = seconds > 15 ? 0.25 * tick : camera;
            String row = "%.6f,%d,%s,%.6f,0,%.6f,0,%.6f,0,%.3f,300\n";
            csv.append(String.format(
                    Locale.ROOT, row, seconds, tick, "player", 0.25 * tick, player, camera, 10 * (player - camera)));
            if (seconds < 12) {
                csv.append(String.format(
                        Locale.ROOT, row, seconds, tick, "bird", 0.5 * tick, 2 * camera, camera, 10 * camera));
            }
        }
        String markdown = markdown(Files.writeString(folder.resolve("game.csv"), csv), Selection.ALL);
        assertThat(markdown).containsPattern("## player stutters by [0-9.]+ px");
    }

    @Test
    void thePicturesFollowTheChosenActorToItsOwnFault() {
        ReportDraft draft = new ReportDraft(
                open(Path.of("fixtures/recordings/godot-platformer.csv")),
                Selection.ALL,
                InitialView.NONE,
                Engine.PLAIN);
        Report worst = draft.about(ReportSubject.WORST);
        Report ofSlime = draft.about(new ReportSubject(null, "slime"));

        assertThat(worst.subject().actor()).isEqualTo("barrel");
        assertThat(ofSlime.subject()).isEqualTo(new ReportSubject(Cause.STALE_SEGMENT, "slime"));
        assertThat(ofSlime.chartsPng()).isNotEqualTo(worst.chartsPng());
        String markdown = ofSlime.markdown(ReporterNotes.NOBODY);
        assertThat(markdown).contains("Pictured: slime: Stale segment at rest");
        assertThat(namedIn(markdown)).startsWith("stale-segment").contains("no-interpolation");
    }

    @Test
    void beforeAndAfterArePicturedWhileBothRun(@TempDir Path folder) throws IOException {
        HandMadeGame before = new HandMadeGame()
                .lasting(40)
                .drawing(frame -> frame.isBetween(2, 4) || frame.isBetween(30, 38) ? frame.current() : frame.correct())
                .moving(tick -> tick + 3 * Math.max(0, tick - 200));
        GameRecording a = (GameRecording)
                open(Files.writeString(folder.resolve("a.csv"), before.csv().text()))
                        .source();
        GameRecording b = (GameRecording) open(Files.writeString(
                        folder.resolve("b.csv"),
                        new HandMadeGame().lasting(8).csv().text()))
                .source();

        assertThat(picturedSeconds(a)).isGreaterThan(29);
        assertThat(picturedSeconds(RecordingPair.of(a, b))).isBetween(1.5, 4.5);
    }

    private static double picturedSeconds(Source source) {
        ComparisonSnapshot shown =
                ComparisonSnapshot.draw(new ComparisonSnapshot.Request(source, true, "", 0), new SideCache());
        return ReportFocus.of(
                        new ReportDraft(shown, Selection.ALL, InitialView.NONE, Engine.PLAIN), ReportSubject.WORST)
                .seconds();
    }

    @Test
    void beforeAndAfterOfARangeSaysThatItsCausesAreOfThatRange(@TempDir Path folder) throws IOException {
        GameRecording game = (GameRecording) open(twoFaultsFarApart(folder)).source();
        ComparisonSnapshot pair = ComparisonSnapshot.draw(
                new ComparisonSnapshot.Request(RecordingPair.of(game, game), true, "", 0), new SideCache());

        String markdown = new ReportDraft(pair, new Selection(48, 54, List.of()), InitialView.NONE, Engine.PLAIN)
                .about(ReportSubject.WORST)
                .markdown(new ReporterNotes("", "", ""));

        assertThat(markdown)
                .contains("`no-interpolation`", "and the causes are of the chosen range")
                .doesNotContain("`stale-segment`");
    }

    @Test
    void aChosenRangeHasItsOwnVerdictAndTellsOfTheRest(@TempDir Path folder) throws IOException {
        String markdown = markdown(twoFaultsFarApart(folder), new Selection(20, 25, List.of()));
        assertThat(namedIn(markdown)).isEmpty();
        assertThat(markdown)
                .contains(
                        "Verdict: **pass** (the whole run: fail)",
                        "Outside the excerpt: no-interpolation, at 50.01 to");
    }
}
