package lerpscope.ui;

import static lerpscope.game.Playthrough.Drawn.CORRECTLY;
import static lerpscope.game.Playthrough.Drawn.SLIDING;
import static lerpscope.game.Playthrough.Drawn.STALE;
import static lerpscope.game.Playthrough.Drawn.UNBLENDED;
import static lerpscope.game.Playthrough.STOPS;
import static lerpscope.game.Playthrough.TELEPORTS;
import static lerpscope.game.Playthrough.WALKS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.Clipboard;
import lerpscope.diagnosis.advice.Advice;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.game.Playthrough;
import lerpscope.recording.Engine;
import lerpscope.settings.ClockKind;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import org.junit.jupiter.api.Test;

class CompareWindowTest extends WindowFixture {
    @Test
    void aSecondRecordingIsComparedShiftedSwappedAndPutAway() throws IOException {
        open(new Playthrough(75, 4)
                .with("Player", WALKS, UNBLENDED)
                .with("Guard", STOPS, STALE)
                .writeTo(folder.resolve("before.csv")));
        open(new Playthrough(144, 6)
                .with("Player", WALKS, CORRECTLY)
                .with("Imp", TELEPORTS, SLIDING)
                .writeTo(folder.resolve("after.csv")));
        clickAnswer("Compare");
        pauseAt(0);
        assertThat(List.of(
                        text("status-no-interpolation-a"),
                        text("status-teleport-slide-b"),
                        text("status-stale-segment-a")))
                .containsExactly("✓ FIXED", "✕ NEW", "? NOT TESTED");
        assertThat(text("measures-no-interpolation-a")).isEqualTo("Stride CV 1.64 → 0.00");
        assertThat(text("reason-stale-segment-a")).isEqualTo("B has no Guard.");
        click("copy-fix-teleport-slide-b");
        assertThat(read(() -> Clipboard.getSystemClipboard().getString()))
                .contains(Advice.of(Cause.TELEPORT_SLIDE, Engine.PLAIN)
                        .code()
                        .get(0)
                        .fixed());

        enter("shift", "1.5");
        assertThat(read(bench.playback::whole).to()).isEqualTo(7.5);
        click("title-b");
        click("side-b-swap");
        assertThat(List.of(text("title-a"), text("status-no-interpolation-b"))).containsExactly("after.csv", "✕ NEW");
        click("title-a");
        click("side-a-replay-a");
        assertThat(text("title-b")).isEqualTo("Its ticks, drawn again by Lerpscope");
        assertThat(shows("shift")).isFalse();
    }

    @Test
    void theFirstFindingIsAboutTheActorInViewAndIsDimUntilItIsMeasuredAgain() {
        assertThat(text("evidence-clock-reset-a"))
                .startsWith(read(() -> bench.snapshot().getValue().charts().actorName()));
        Node findings = node("findings-body");
        assertThat(read(() -> {
                    bench.document.set(Side.A, Setting.CLOCK, ClockKind.SHARED);
                    return findings.getOpacity();
                }))
                .isLessThan(0.5);
        settle();
        assertThat(read(findings::getOpacity)).isEqualTo(1);
    }

    @Test
    void theNotesNameAControlWhereTheCommandLineHasAFlag() throws IOException {
        StringBuilder csv = new StringBuilder("time,tick,sim_x,render_x\n");
        for (int frame = 0; frame < 30; frame++) {
            csv.append(frame / 50.0).append(",1,0,").append(frame).append("\n");
        }
        open(Files.writeString(folder.resolve("one-tick.csv"), csv));
        click("notes");
        assertThat(read(() -> robot.lookup("#findings .label").queryAllAs(Label.class).stream()
                        .map(Label::getText)
                        .toList()))
                .anyMatch(text -> text.contains("under Columns and tick rate"))
                .noneMatch(text -> text.contains("--tick-rate"));
    }
}
