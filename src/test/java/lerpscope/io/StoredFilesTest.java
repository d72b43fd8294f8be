package lerpscope.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import lerpscope.Call;
import lerpscope.analysis.HitCost;
import lerpscope.analysis.ShownHit;
import lerpscope.diagnosis.Checked;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.comparison.ComparedFinding;
import lerpscope.diagnosis.comparison.FindingComparison;
import lerpscope.diagnosis.comparison.Outcome;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.document.OpenedDocument;
import lerpscope.document.SideCache;
import lerpscope.document.SimulatedSource;
import lerpscope.document.Source;
import lerpscope.guard.Progress;
import lerpscope.io.setup.ReplaySetup;
import lerpscope.io.setup.SetupFile;
import lerpscope.recording.Attack;
import lerpscope.recording.Engine;
import lerpscope.recording.Events;
import lerpscope.recording.HitKind;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import lerpscope.report.ReportReader;
import lerpscope.report.ReporterNotes;
import lerpscope.settings.CameraTurn;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.setup.HistoryCache;
import lerpscope.setup.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
    void anExportOfFormat2WithAnglesAndPixels() {
        Checked export = Checked.of(Path.of("fixtures/recordings/export-format-2.csv"));
        Track walker = export.recording().tracks().get(0);
        assertThat(export.recording().timeline().size()).isEqualTo(61);
        assertThat(walker.onScreen().pixels().get(0)).isEqualTo(new Vec(315, 180));
        assertThat(walker.rotations().holdsAngles()).isTrue();
        assertThat(export.recording().cameraRotations().size()).isEqualTo(61);
        assertThat(export.diagnosis().measures().overall().screenShakeText()).isEqualTo("1 px");
    }

    @Test
    void aGodotRecordingOfFormat2() throws IOException {
        JsonNode check = Call.line("check --json fixtures/recordings/godot-recorder-format-2.csv")
                .json();
        assertThat(check.get("verdict").asText()).isEqualTo("pass");
        assertThat(check.get("engine").asText()).isEqualTo("godot");
        assertThat(check.get("frames").asInt()).isEqualTo(113);
        assertThat(check.get("actors").findValuesAsText("name")).contains("Player", "Lift");
    }

    @Test
    void aGodotRecordingOfFormat2In3d() throws IOException {
        JsonNode check = Call.line("check --json fixtures/recordings/godot-recorder-3d-format-2.csv")
                .json();
        assertThat(check.at("/causes/0/id").asText()).isEqualTo("no-interpolation");
        // One frame in five stands still, so the CV of strides and of turns is near the root of 1/4.
        assertThat(check.get("stride_cv").asDouble()).isBetween(0.45, 0.55);
        assertThat(check.get("turn_cv").asDouble()).isBetween(0.45, 0.55);
        assertThat(check.get("notes").findValuesAsText("text")).anyMatch(text -> text.contains("particles of Sparks"));
    }

    @Test
    void aGodotRecordingOfFormat3ThatDescribesItsActors() throws IOException {
        JsonNode check = Call.line("check --json fixtures/recordings/godot-recorder-format-3.csv")
                .json();
        assertThat(check.at("/causes/0/id").asText()).isEqualTo("teleport-slide");
        assertThat(check.at("/causes/0/fixes/0/files/0/file").asText()).isEqualTo("res://player.gd");
    }

    @Test
    void aSetUpOfFormat1() {
        SetupFile file = SetupFile.read(Path.of("fixtures/setups/played-format-1.toml"));
        Setup setup = file.setup();
        assertThat(setup.a().get(Setting.HITSTOP_MS)).isEqualTo(233);
        assertThat(setup.b().get(Setting.TELEPORT_THRESHOLD)).isEqualTo(12);
        assertThat(file.view().actor()).isEqualTo("player");
        Recording played = new HistoryCache().recording(setup, Side.A);
        assertThat(played.history().ticksWith(Events.TELEPORT)).hasSize(1);
        assertThat(played.timeline().lengthNanos(2)).isEqualTo(18_000_000);
    }

    /** The digests are of the first 17 columns that the release exported: all but the command. */
    @ParameterizedTest
    @CsvSource({
        "a, f0b28229998cfd138813f783bb5390e22c4e5b1647906fd3c37424f7848cb119",
        "b, 223a051ab055c504051e2a3fa29d587778dbb1d7cbf27690d7c3db6556991dc3"
    })
    void aSetUpOfFormat1MovesExactlyAsItDid(String side, String digest) throws IOException, NoSuchAlgorithmException {
        Path export = folder.resolve("export.csv");
        Call.line("run fixtures/setups/played-format-1.toml --side " + side + " --out", export);
        MessageDigest sha = MessageDigest.getInstance("SHA-256");
        for (String line : Files.readAllLines(export)) {
            String motion = String.join(",", List.of(line.split(",", -1)).subList(0, 17));
            sha.update((motion + "\n").getBytes(StandardCharsets.UTF_8));
        }
        assertThat(HexFormat.of().formatHex(sha.digest())).isEqualTo(digest);
    }

    @Test
    void aSetUpOfFormat2() {
        SetupFile file = SetupFile.read(Path.of("fixtures/setups/duel-format-2.toml"));
        Recording a = new HistoryCache().recording(file.setup(), Side.A);
        Recording b = new HistoryCache().recording(file.setup(), Side.B);
        assertThat(file.view().inFeel()).isTrue();
        assertThat(file.setup().a().get(Setting.PIXELS_PER_UNIT)).isEqualTo(64);
        assertThat(a.tracks()).extracting(Track::name).containsExactly("player", "lantern", "brute");
        assertThat(a.history().fight().attacks())
                .extracting(Attack::attacker, Attack::kind, Attack::lands)
                .containsExactly(
                        tuple("brute", HitKind.HEAVY, false),
                        tuple("player", HitKind.LIGHT, true),
                        tuple("player", HitKind.HEAVY, true),
                        tuple("player", HitKind.KILL, true));
        assertThat(ShownHit.all(a, 0).stream().map(HitCost::of))
                .extracting(HitCost::attackerFrames, HitCost::victimFrames, HitCost::jumpUnits)
                .containsExactly(tuple(3, 5, 0.0), tuple(7, 9, 0.0), tuple(14, 16, 0.0));
        assertThat(ShownHit.all(b, 0).stream().map(HitCost::of))
                .extracting(HitCost::victimFrames)
                .containsExactly(3, 3, 3);
        ShownHit first = ShownHit.all(a, 0).get(0);
        assertThat(first.victim().drawn().get(first.frame()).y()).isEqualTo(0.12);
        assertThat(a.camera().get(first.frame()).x()).isEqualTo(0.08);
    }

    @Test
    void aSetUpOfFormat3WithAShakeForEachKindOfHit() {
        Setup setup =
                SetupFile.read(Path.of("fixtures/setups/duel-format-3.toml")).setup();
        assertThat(setup.a().get(Setting.VICTIM_SHAKE_HEAVY)).hasValue(0.2);
        assertThat(setup.a().get(Setting.VICTIM_SHAKE_KILL)).isEmpty();
        assertThat(setup.a().get(Setting.CAMERA_SHAKE_KILL)).hasValue(0.3);
        assertThat(new HistoryCache().recording(setup, Side.A).timeline().lengthNanos(2))
                .isEqualTo(18_000_000);
    }

    @Test
    void aSetUpOfFormat3ForAGamesRecording() {
        Path file = Path.of("fixtures/setups/marked-hit-format-3.toml");
        ReplaySetup setup = ReplaySetup.read(file).orElseThrow();
        assertThat(setup.recordingBeside(file)).hasFileName("godot-recorder-format-3.csv");
        assertThat(setup.hits())
                .extracting(Attack::tick, Attack::kind, Attack::victim)
                .containsExactly(tuple(60, HitKind.HEAVY, "Player"));
        assertThat(setup.settings().get(Setting.HITSTOP_HEAVY_MS)).hasValue(150);
        assertThat(setup.view().inFeel()).isTrue();
    }

    @Test
    void aReportOfFormat1OnAGame() {
        OpenedDocument opened = ReportReader.read(Path.of("fixtures/reports/game-format-1.zip"), Progress.NONE)
                .document();
        Recording recording = new SideCache().drawn(opened.source(), Side.A).recording();
        assertThat(ReportReader.read(Path.of("fixtures/reports/game-format-1.zip"), Progress.NONE)
                        .details()
                        .notes())
                .isEqualTo(new ReporterNotes("The guard shakes on the spot", "", ""));
        assertThat(ReportReader.read(Path.of("fixtures/reports/game-format-1.zip"), Progress.NONE)
                        .details()
                        .cause())
                .contains(Cause.STALE_SEGMENT);
        assertThat(opened.view().actor()).isEqualTo("guard");
        assertThat(opened.source().has(Side.B)).isTrue();
        assertThat(Diagnosis.of(opened.source().analyzer(Side.A, recording)).findings())
                .extracting(Finding::cause)
                .containsExactly(Cause.STALE_SEGMENT);
    }

    @Test
    void aReportOfFormat2OnAGame() {
        Path file = Path.of("fixtures/reports/game-format-2.zip");
        OpenedDocument opened = ReportReader.read(file, Progress.NONE).document();
        Recording recording = new SideCache().drawn(opened.source(), Side.A).recording();
        assertThat(ReportReader.read(file, Progress.NONE).details().notes())
                .isEqualTo(new ReporterNotes("The player stutters", "0.3", ""));
        assertThat(opened.view().actor()).isEqualTo("Player");
        assertThat(opened.view().rangeSeconds()).containsExactly(1.0, 1.15);
        assertThat(recording.timeline().size()).isEqualTo(16);
        assertThat(recording.madeWith().engine()).isEqualTo(Engine.GODOT);
        assertThat(opened.source().settings(Side.B).get(Setting.CAMERA_TURN)).isEqualTo(CameraTurn.DRAWN);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aReportOnAScenario(int format) {
        OpenedDocument opened = ReportReader.read(
                        Path.of("fixtures/reports/scenario-format-" + format + ".zip"), Progress.NONE)
                .document();
        Setup reported = ((SimulatedSource) opened.source()).setup();
        Setup duel = SetupFile.read(Path.of("fixtures/setups/duel-format-" + format + ".toml"))
                .setup();
        assertThat(opened.view().rangeSeconds()).containsExactly(0.5, 0.6);
        assertThat(reported.scenario()).isEqualTo(duel.scenario());
        assertThat(reported.inputs()).isEqualTo(duel.inputs());
        assertThat(reported.a().differences(duel.a())).isEmpty();
        assertThat(reported.b().differences(duel.b())).isEmpty();
    }

    @Test
    void aReportOfFormat2OnTwoRecordings() {
        Path file = Path.of("fixtures/reports/before-and-after-format-2.zip");
        Source opened = ReportReader.read(file, Progress.NONE).document().source();
        List<Diagnosis> sides = Stream.of(Side.values())
                .map(side -> Diagnosis.of(opened.analyzer(
                        side, new SideCache().drawn(opened, side).recording())))
                .toList();

        assertThat(ReportReader.read(file, Progress.NONE).details().notes())
                .isEqualTo(
                        new ReporterNotes("The guard stands still now, see #123", "1.4.2", "1. Walk <east>\n2. Stop"));
        assertThat(FindingComparison.of(sides.get(0), sides.get(1)).all())
                .extracting(ComparedFinding::outcome, ComparedFinding::cause)
                .containsExactly(tuple(Outcome.FIXED, Cause.STALE_SEGMENT));
    }
}
