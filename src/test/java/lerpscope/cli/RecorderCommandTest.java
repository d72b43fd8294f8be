package lerpscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lerpscope.Call;
import lerpscope.cli.output.ExitStatus;
import lerpscope.io.engines.Recorders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecorderCommandTest {
    @TempDir
    Path folder;

    @Test
    void replacesItsScriptOnlyByForceAndTheGamesOverridesNever() throws IOException {
        Path script = Files.writeString(folder.resolve(Recorders.GODOT.script()), "edited");
        Path overrides = Files.writeString(folder.resolve("override.cfg"), "[display]");

        assertThat(Call.line("recorder godot --out", folder).status()).isEqualTo(ExitStatus.WRONG_CALL);
        assertThat(script).hasContent("edited");

        Call forced = Call.line("recorder godot --force --out", folder);
        assertThat(forced.out()).contains("[autoload]");
        assertThat(script).content().startsWith("extends Node");
        assertThat(overrides).hasContent("[display]");
    }

    @Test
    void makesTheFolder() {
        Path assets = folder.resolve("Assets/Tools");
        assertThat(Call.line("recorder unity --out", assets).status()).isZero();
        assertThat(assets.resolve("LerpscopeRecorder.cs")).exists();
    }

    @Test
    void namesTheEnginesThatItKnows() {
        assertThat(Call.line("recorder unreal --out", folder).err()).containsIgnoringCase("godot, unity");
    }

    @Test
    void givenAUnityProjectItWritesWhereUnityCompiles(@TempDir Path project) throws IOException {
        Files.createDirectory(project.resolve("Assets"));
        Files.createDirectory(project.resolve("ProjectSettings"));
        Call.line("recorder unity --out", project);
        assertThat(project.resolve("Assets/LerpscopeRecorder.cs")).exists();
    }
}
