package lerpscope.io.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import lerpscope.Run;
import lerpscope.guard.UserError;
import lerpscope.settings.Side;
import lerpscope.setup.HistoryCache;
import lerpscope.setup.InitialView;
import lerpscope.setup.Setup;
import lerpscope.simulation.world.PlayerInput;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SetupFileTest {
    private static final String WALKER = "[[actor]]\nname = \"walker\"\nat = [0, 0]\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"\u00A0", "\u200B", "\u3000"})
    void anInvisibleCharacterIsNamedAsTheCause(String character) {
        assertThatThrownBy(() -> SetupFile.parse("format" + character + "= 2\n" + WALKER, "pasted.toml"))
                .hasMessageContainingAll("line 1", "invisible character");
    }

    private static byte[] csv(Setup setup, Side side) {
        return Run.csv(new HistoryCache().recording(setup, side));
    }

    @ParameterizedTest
    @ValueSource(strings = {"arena", "walk", "stop", "horde", "hitstop", "fight", "teleport", "floors"})
    void aSavedSetUpExportsTheSameBytesOnBothSides(String scenario) throws IOException {
        Setup setup = Run.of(
                        scenario + " --seconds 3 --frame-jitter-ms 1.25 --teleport-threshold 7.3 --hitstop-mode world")
                .setup()
                .withInputs(List.of(
                        new PlayerInput(.35, Set.of(PlayerInput.Key.RIGHT, PlayerInput.Key.BLINK)),
                        new PlayerInput(1.2, Set.of())));
        Setup opened = SetupFile.parse(SetupWriter.toml(setup, InitialView.NONE), "saved.toml")
                .setup();
        for (Side side : Side.values()) {
            assertThat(csv(opened, side)).isEqualTo(csv(setup, side));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "fps = 900 | fps | from 10 to 500",
                "fpz = 60 | fpz | fps",
                "clock = \"wall\" | clock | per-actor, shared",
                "format = 4 | format | newer release",
                "[a]/fps = 30 | a.fps | shared by A and B",
                "[b]/hitstop-ms = \"long\" | b.hitstop-ms | from 0 to 500",
                "[window]/range = [2, 1] | window.range | later end",
                "inputs = [{ at = 1, keys = [\"jump\"] }] | keys | blink",
                "fps = = 3 | line 1 | TOML"
            })
    void aMistakeNamesTheKeyAndWhatIsAllowed(String lines, String key, String allowed) throws IOException {
        Path file = Files.writeString(folder.resolve("mine.toml"), lines.replace('/', '\n') + "\n" + WALKER);
        assertThatThrownBy(() -> SetupFile.read(file))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("mine.toml", key, allowed);
    }
}
