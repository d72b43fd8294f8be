package lerpscope.ui.controls;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import lerpscope.document.SimulatedSource;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.setup.Setup;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.widgets.SideTable;
import lerpscope.ui.widgets.Widgets;

/** Uneven frames, stalls, pauses, late ticks and real captures, and what each side does about them. */
final class PacingPanel {
    private static final double USUAL_STALL_MS = 500;

    private PacingPanel() {}

    static CollapsiblePanel.Spec spec(
            OpenDocument document, Playback playback, Messages messages, Documents documents) {
        return new CollapsiblePanel.Spec(
                "pacing",
                "Frame pacing",
                "Unfolds uneven frames, stalls, late ticks and captures of real frame times.",
                List.of(Setting.DELAY_TICKS),
                settings -> summary(document, settings),
                () -> content(document, playback, messages, documents));
    }

    private static String summary(OpenDocument document, Settings settings) {
        if (document.setup().isEmpty()) {
            return "delay " + settings.text(Setting.DELAY_TICKS);
        }
        Stream<String> troubles = Stream.of(
                        Map.entry(Setting.FRAME_JITTER_MS, "jitter"),
                        Map.entry(Setting.STALL_MS, "stall"),
                        Map.entry(Setting.PAUSE_MS, "pause"),
                        Map.entry(Setting.LATE_TICKS_MS, "late ticks"))
                .filter(trouble -> settings.get(trouble.getKey()) > 0)
                .map(Map.Entry::getValue);
        String all = Stream.concat(document.setup().map(Setup::capture).map(capture -> "capture").stream(), troubles)
                .collect(Collectors.joining(", "));
        return all.isEmpty() ? "even" : all;
    }

    private static Node content(OpenDocument document, Playback playback, Messages messages, Documents documents) {
        Button stallHere = Widgets.button(
                "stall-here",
                "Stall at the playhead",
                "Moves the stall to the playhead, and gives it a length if it has none.",
                () -> document.change(
                        Side.A,
                        settings -> settings.with(Setting.STALL_AT, Math.rint(playback.seconds() * 1000) / 1000)
                                .with(
                                        Setting.STALL_MS,
                                        settings.get(Setting.STALL_MS) > 0
                                                ? settings.get(Setting.STALL_MS)
                                                : USUAL_STALL_MS)));
        Node shared = Widgets.column(
                ControlRows.heading("Frames and ticks", "A and B"),
                ControlRows.field(document, messages, "Jitter, ms", Setting.FRAME_JITTER_MS),
                ControlRows.pair(document, messages, "Stall", Setting.STALL_MS, "ms at", Setting.STALL_AT, "s"),
                Widgets.growing(stallHere),
                ControlRows.pair(document, messages, "Pause", Setting.PAUSE_MS, "ms at", Setting.PAUSE_AT, "s"),
                ControlRows.field(document, messages, "Late ticks, ms", Setting.LATE_TICKS_MS),
                captureButton(document, documents));
        return Widgets.column(
                ControlRows.onlyIfTaken(document, Setting.STALL_MS, shared),
                new SideTable("pacing", 48)
                        .controls("Max catch-up", ControlRows.fields(document, messages, Setting.MAX_CATCH_UP))
                        .controls("Delay, ticks", ControlRows.fields(document, messages, Setting.DELAY_TICKS)));
    }

    private static Node captureButton(OpenDocument document, Documents documents) {
        Button button = Widgets.button(
                "capture",
                "",
                "Drives the scenario with frame times from PresentMon, OCAT, CapFrameX or MangoHud.",
                () -> document.setup()
                        .filter(setup -> setup.capture() != null)
                        .ifPresentOrElse(
                                setup -> document.change(new SimulatedSource(setup.withCapture(null))),
                                documents::chooseCapture));
        Widgets.watch(
                () -> button.setText(document.setup()
                        .map(Setup::capture)
                        .map(capture -> "Remove " + capture.fileName())
                        .orElse("Use a capture…")),
                document.source());
        return Widgets.growing(button);
    }
}
