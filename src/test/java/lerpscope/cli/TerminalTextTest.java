package lerpscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lerpscope.Call;
import lerpscope.cli.output.TerminalWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalTextTest {
    @ParameterizedTest
    @CsvSource({"IBM437, α 3° - -> ...", "US-ASCII, alpha 3 deg - -> ...", "UTF-8, α 3° – → …"})
    void symbolsAreSpeltOutOnlyWhereTheConsoleLacksThem(Charset codePage, String shown) throws IOException {
        ByteArrayOutputStream console = new ByteArrayOutputStream();
        try (Writer writer = new TerminalWriter(console, codePage)) {
            writer.write("α 3° – → …");
        }
        assertThat(console.toString(codePage)).isEqualTo(shown);
    }

    @Test
    void aNameCannotReorderALineAndKeepsItsValueInJson(@TempDir Path folder) throws IOException {
        String rightToLeft = Character.toString(0x202E);
        String name = "gu" + rightToLeft + "ard";
        Path file = Files.writeString(
                folder.resolve("game.csv"),
                Files.readString(Path.of("fixtures/recordings/export-format-1.csv"))
                        .replace("guard", name));
        assertThat(Call.line("check", file).out()).contains("gu\\u202Eard").doesNotContain(rightToLeft);
        Call json = Call.line("check --json", file);
        assertThat(json.out()).doesNotContain(rightToLeft);
        assertThat(json.json().at("/actors/0/name").asText()).isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lerpscope.com", "java -Xmx1g -jar lerpscope.jar", "java -cp classes lerpscope.Main"})
    void theArgumentsOfAWindowsCommandLineFollowTheProgram(String program) {
        assertThat(Windows.afterTheProgram(List.of((program + " check 게임.csv").split(" ", -1))))
                .containsExactly("check", "게임.csv");
    }
}
