package lerpscope.io.engines;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import lerpscope.Call;
import lerpscope.Main;
import lerpscope.cli.output.ExitStatus;
import lerpscope.io.engines.godot.GodotProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(180)
class RecordCommandTest {
    @TempDir
    Path folder;

    private Path project;
    private Path out;

    @BeforeEach
    void copyAGame() throws IOException {
        project = TestProject.copy("features", folder.resolve("my game")).folder();
        out = folder.resolve("game.csv");
    }

    private void markAsImported() throws IOException {
        Path data = Files.createDirectory(project.resolve(".godot"));
        Files.writeString(data.resolve("global_script_class_cache.cfg"), "list=[]\n");
    }

    /** Each file with its time of change. */
    private Map<Path, String> filesOfTheProject() throws IOException {
        Map<Path, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(project)) {
            for (Path file : all.toList()) {
                files.put(file, Files.getLastModifiedTime(file).toString());
            }
        }
        return files;
    }

    @ParameterizedTest
    @CsvSource({
        "record unity, lerpscope recorder unity",
        "record godot --scene nowhere.tscn, has no scene nowhere.tscn",
        "record godot --seconds 0, --seconds must be",
        "record godot --fps 0, --fps must be",
        "record godot --wait 0, --wait must be",
        "record godot --input pom.xml, is no saved play",
        "record godot --input a --save-input a, a file of their own",
        "record godot --godot no-such-program, Cannot run no-such-program",
        "record godot --allow nonsense, --allow"
    })
    void aWrongCallIsRefusedWithItsReason(String command, String reason) {
        Call call = Call.line(command, project);
        assertThat(call.status()).isEqualTo(ExitStatus.WRONG_CALL);
        assertThat(call.err()).contains(reason);
    }

    @Test
    void aFolderThatIsNoProjectIsRefused() {
        assertThat(Call.line("record godot", folder).err()).contains("has no project.godot");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void anOldGodotIsRefusedByItsVersion() throws IOException {
        Path program = Files.writeString(folder.resolve("godot3"), "#!/bin/sh\necho 3.5.2.stable.official\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();
        assertThat(Call.line("record godot --godot", program, project).err()).contains("is Godot 3.5", "needs 4.4");
    }

    @Test
    void aProjectThatIgnoresTheLauncherIsRefused() throws IOException {
        Files.writeString(
                project.resolve("project.godot"), "[application]\nconfig/disable_project_settings_override=true\n");
        assertThat(Call.line("record godot", project).err()).contains("Disable Project Settings Override");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void csharpNeedsAGodotWithDotNet() throws IOException {
        Files.writeString(project.resolve("Game.csproj"), "<Project/>");
        Path program = Files.writeString(folder.resolve("godot"), "#!/bin/sh\necho 4.6.3.stable.official\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();
        Call call = Call.line("record godot --json --godot", program, project);
        assertThat(call.status()).isEqualTo(ExitStatus.WRONG_CALL);
        assertThat(call.json().get("run_error").asText()).contains("without .NET");
    }

    @Nested
    @EnabledIfEnvironmentVariable(named = "GODOT", matches = ".+")
    class InARealGodot {
        @Test
        void recordsChecksAndLeavesAProjectWithARecorderOfItsOwnAlone() throws IOException {
            markAsImported();
            new TestProject(project).withRecorder();
            Map<Path, String> before = filesOfTheProject();

            Call call = Call.line(
                    "record godot --headless --seconds 2 --fps 75 --json --out", out, project, "--", "unblended");

            assertThat(call.status()).isEqualTo(ExitStatus.CHECK_FAILED);
            assertThat(TestProject.causesIn(call.json())).containsExactly("no-interpolation");
            assertThat(call.json().at("/causes/0/fix").asText()).contains("Physics Interpolation");
            assertThat(call.json().get("frames").asInt()).isBetween(148, 152);
            assertThat(call.err()).containsOnlyOnce("Lerpscope is recording");
            assertThat(filesOfTheProject()).isEqualTo(before);
        }

        @Test
        void aFreshCloneIsImportedElsewhere() throws IOException {
            Map<Path, String> before = filesOfTheProject();
            Call call = Call.line(
                    "record godot --headless --seconds 2 --scene features.tscn --require Walker --out",
                    out,
                    project,
                    "--",
                    "walker");
            assertThat(call.status()).as(call.err()).isEqualTo(ExitStatus.DONE);
            assertThat(filesOfTheProject()).isEqualTo(before);
        }

        @Test
        void aGameThatDoesNotStartLeavesTheLastRecordingAndIsNotJudgedByIt() throws IOException {
            markAsImported();
            Call.line("run walk --out", out);
            String earlier = Files.readString(out);
            Call call = Call.line("record godot --headless --scene res://gone.tscn --force --out", out, project);
            assertThat(call.status()).isEqualTo(ExitStatus.WRONG_CALL);
            assertThat(call.err()).contains("did not start res://gone.tscn");
            assertThat(out).hasContent(earlier);
        }

        @Test
        @EnabledOnOs({OS.LINUX, OS.MAC})
        void anInterruptEndsTheGameAndLeavesNothingBehind() throws Exception {
            markAsImported();
            Map<Path, String> before = filesOfTheProject();
            Path temporary = Files.createDirectory(folder.resolve("tmp"));
            Process lerpscope = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-Djava.io.tmpdir=" + temporary,
                            "-cp",
                            System.getProperty("java.class.path"),
                            Main.class.getName(),
                            "record",
                            "godot",
                            project.toString(),
                            "--headless",
                            "--seconds=3600",
                            "--fps=1000",
                            "--out=" + out,
                            "--",
                            "walker")
                    .redirectErrorStream(true)
                    .start();
            try (BufferedReader output = lerpscope.inputReader(StandardCharsets.UTF_8)) {
                assertThat(output.lines().anyMatch(line -> line.startsWith("Lerpscope is recording")))
                        .isTrue();
                List<ProcessHandle> godot = lerpscope.descendants().toList();

                lerpscope.toHandle().destroy();
                lerpscope.waitFor();

                assertThat(godot).isNotEmpty().noneMatch(ProcessHandle::isAlive);
            } finally {
                lerpscope.descendants().forEach(ProcessHandle::destroyForcibly);
                lerpscope.destroyForcibly();
            }
            assertThat(temporary).isEmptyDirectory();
            assertThat(filesOfTheProject()).isEqualTo(before);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aCopyForTheImportHoldsWhatLinksLeadToAndLeavesThatAlone() throws IOException {
        Path shared = Files.writeString(folder.resolve("shared.gd"), "extends Node");
        Set<PosixFilePermission> readOnly = PosixFilePermissions.fromString("r--r--r--");
        Files.setPosixFilePermissions(shared, readOnly);
        Files.createSymbolicLink(project.resolve("relative.gd"), project.relativize(shared));
        Files.createSymbolicLink(project.resolve("absolute.gd"), shared);
        Files.createSymbolicLink(project.resolve("broken.gd"), folder.resolve("gone.gd"));
        Path copy =
                GodotProject.at(project).copyTo(folder.resolve("far/away/copy")).folder();
        assertThat(copy.resolve("relative.gd")).hasContent("extends Node");
        assertThat(Files.isSymbolicLink(copy.resolve("absolute.gd"))).isFalse();
        assertThat(Files.getPosixFilePermissions(shared)).isEqualTo(readOnly);
    }
}
