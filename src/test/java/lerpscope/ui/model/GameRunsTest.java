package lerpscope.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.prefs.BackingStoreException;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.document.RecordingPair;
import lerpscope.ui.model.files.GameChoice;
import lerpscope.ui.model.findings.FindingCardContent;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class GameRunsTest {
    @TempDir
    Path folder;

    private ModelFixture model;

    @BeforeEach
    void open() {
        model = new ModelFixture("walk");
    }

    @AfterEach
    void close() throws BackingStoreException {
        model.close();
    }

    @Test
    void aGameThatCannotBeRunSaysWhyInTheWindowsTerms() throws IOException {
        Files.writeString(folder.resolve("project.godot"), "");
        model.chosenGame = Optional.of(new GameChoice(folder.toString(), "no-such-godot", "", ""));

        model.documents.games.chooseAndRecord();
        model.runUntil(model.documents.games::isIdle);

        assertThat(model.bench.messages.current().getValue().text())
                .contains("Cannot run no-such-godot")
                .doesNotContain("--godot");
        assertThat(model.documents.games.hasAPlay().getValue()).isFalse();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    @EnabledIfEnvironmentVariable(named = "GODOT", matches = ".+")
    void aRunAfterAFixIsSetBesideTheFirst() throws IOException {
        Path game = folder.resolve("commute");
        FileUtils.copyDirectory(new File("fixtures/games/commute"), game.toFile());
        Path godot = Files.writeString(
                folder.resolve("godot-without-a-window"),
                "#!/bin/sh\nexec \"$GODOT\" --headless --fixed-fps 144 --quit-after 600 \"$@\"\n");
        assertThat(godot.toFile().setExecutable(true)).isTrue();
        model.chosenGame = Optional.of(new GameChoice(game.toString(), godot.toString(), "", ""));

        model.documents.games.chooseAndRecord();
        untilTheCardsSay(card -> card.finding().cause() == Cause.TELEPORT_SLIDE);

        Files.writeString(game.resolve("player.gd"), "\t\treset_physics_interpolation()\n", StandardOpenOption.APPEND);
        model.documents.games.runAgain();
        untilTheCardsSay(FindingCardContent::isFixed);
        assertThat(model.bench.source().getValue()).isInstanceOf(RecordingPair.class);

        model.documents.open(Path.of("fixtures/recordings/godot-platformer.csv"));
        model.settle();
        model.documents.games.runAgain();
        model.runUntil(() -> model.documents.games.isIdle() && model.documents.showsARun.get());
        assertThat(model.bench.source().getValue().name())
                .as("not beside another game")
                .isEqualTo("run-3.csv");
    }

    private void untilTheCardsSay(Predicate<FindingCardContent> expected) {
        model.runUntil(() -> model.documents.games.isIdle()
                && model.bench.findings.listing().getValue().cards().stream().anyMatch(expected));
    }
}
