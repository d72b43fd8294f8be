package lerpscope.ui.controls;

import java.util.List;
import lerpscope.settings.CameraDamping;
import lerpscope.settings.CameraMode;
import lerpscope.settings.CameraTurn;
import lerpscope.settings.HudMode;
import lerpscope.settings.PixelRounding;
import lerpscope.settings.Setting;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.widgets.SideTable;
import lerpscope.ui.widgets.Widgets;

/** The collapsible panels that hold only a few plain controls. */
final class SimplePanels {
    private SimplePanels() {}

    static CollapsiblePanel.Spec floors(OpenDocument document, Messages messages) {
        return new CollapsiblePanel.Spec(
                "floors",
                "Floors and HUD",
                "Unfolds what a floor load does, and what the orbs show.",
                List.of(Setting.EPOCH_RESET),
                settings -> settings.get(Setting.EPOCH_RESET) ? "reset" : "slide",
                () -> Widgets.column(
                        new SideTable("floors", 56)
                                .controls(
                                        "Reset on a load",
                                        ControlRows.toggles(document, messages, Setting.EPOCH_RESET)),
                        Widgets.label("Health and mana orbs"),
                        ControlRows.segments(document, messages, Setting.HUD, List.of(HudMode.values()))));
    }

    static CollapsiblePanel.Spec camera(OpenDocument document, Messages messages) {
        return new CollapsiblePanel.Spec(
                "camera",
                "Camera",
                "Unfolds what the camera follows, and how it rounds to pixels.",
                List.of(Setting.CAMERA),
                settings -> settings.text(Setting.CAMERA),
                () -> Widgets.column(
                        ControlRows.segments(document, messages, Setting.CAMERA, List.of(CameraMode.values())),
                        Widgets.paragraph(
                                "Drawn follows the player as drawn. Tick follows its tick position, which is a bug. "
                                        + "With Fixed, Feel follows the player with a damped camera of its own.",
                                "muted",
                                "small"),
                        Widgets.label("Damping"),
                        ControlRows.segments(
                                document, messages, Setting.CAMERA_DAMPING, List.of(CameraDamping.values())),
                        Widgets.label("Turns with the player"),
                        ControlRows.segments(document, messages, Setting.CAMERA_TURN, List.of(CameraTurn.values())),
                        Widgets.label("Rounds to pixels"),
                        ControlRows.segments(
                                document, messages, Setting.PIXEL_ROUNDING, List.of(PixelRounding.values())),
                        new SideTable("camera", 48)
                                .controls(
                                        "Pixels in one unit",
                                        ControlRows.fields(document, messages, Setting.PIXELS_PER_UNIT))
                                .controls(
                                        "Offset, units", ControlRows.fields(document, messages, Setting.CAMERA_OFFSET))
                                .controls(
                                        "Cuts with player",
                                        ControlRows.toggles(document, messages, Setting.CAMERA_CUT))));
    }

    static CollapsiblePanel.Spec world(OpenDocument document, Messages messages) {
        return new CollapsiblePanel.Spec(
                "world",
                "World and limits",
                "Unfolds the tick rate, the length of the run, the seed and the standing limit.",
                List.of(Setting.STANDING_LIMIT),
                settings -> document.setup().isEmpty()
                        ? ""
                        : settings.text(Setting.TICK_RATE) + " Hz, " + settings.text(Setting.SECONDS) + " s",
                () -> Widgets.column(
                        ControlRows.heading("World", "A and B"),
                        ControlRows.field(document, messages, "Tick rate, Hz", Setting.TICK_RATE),
                        ControlRows.field(document, messages, "Length, s", Setting.SECONDS),
                        ControlRows.field(document, messages, "Seed", Setting.SEED),
                        ControlRows.field(document, messages, "Standing limit, units", Setting.STANDING_LIMIT)));
    }
}
