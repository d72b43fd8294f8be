package lerpscope.io.setup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShellQuotingTest {
    @ParameterizedTest
    @ValueSource(strings = {"Enemies/*", "my game.csv", "@Node2D@7", "Mob#7", "it's", "a&b", "C:\\games\\run.csv"})
    void usualNamesGetDoubleQuotesOnEverySystem(String word) {
        for (ShellQuoting quoting : ShellQuoting.values()) {
            assertThat(quoting.quote(word)).isEqualTo('"' + word + '"');
        }
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @ValueSource(
            strings = {"walk", "", "a b", "it's $HOME", "`echo x`", "say \"no\"; echo x", "a\\b", "a\\\\b", "a\\", "*"})
    void shGivesTheWordBack(String word) throws Exception {
        Process shell = new ProcessBuilder("sh", "-c", "printf '[%s]' " + ShellQuoting.POSIX.quote(word)).start();
        assertThat(new String(shell.getInputStream().readAllBytes(), UTF_8)).isEqualTo("[" + word + "]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"$(calc) & calc | \"`$(calc) & calc\"", "a\" & calc | \"a\"\" & calc\"", "a”;calc | \"a`”;calc\""})
    void onWindowsNoNameLeavesItsQuotes(String word, String quoted) {
        assertThat(ShellQuoting.WINDOWS.quote(word)).isEqualTo(quoted);
    }
}
