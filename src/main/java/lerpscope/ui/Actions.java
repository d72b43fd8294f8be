package lerpscope.ui;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import lerpscope.io.engines.Recorders;
import lerpscope.settings.ClockKind;
import lerpscope.settings.InterpolatorKind;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.ui.dialogs.HelpDialog;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.widgets.Action;

/** The one table of commands. It feeds menus, keys, buttons and tooltips. */
final class Actions {

    private final Map<String, Action> table = new LinkedHashMap<>();
    private final OpenDocument document;
    private final Messages messages;

    Actions(
            OpenDocument document,
            Playback playback,
            Messages messages,
            Documents documents,
            ExportActions exportActions,
            Stage stage,
            List<Action> ofViews) {
        this.document = document;
        this.messages = messages;
        BooleanSupplier always = () -> true;
        BooleanSupplier hasVariant = () -> document.source().getValue().takes(document.editedSide.get(), Setting.CLOCK);

        DocumentActions.of(document, documents, stage).forEach(action -> table.put(action.id(), action));
        add(
                "export",
                "Export CSV…",
                "Shortcut+E",
                "Writes A, B or both as CSV.",
                always,
                EditGestures.afterTyping(stage, exportActions::exportCsv));
        add(
                "report",
                "Bug report…",
                "Shortcut+R",
                "Makes one zip of the selected range, or else the worst few seconds.",
                always,
                EditGestures.afterTyping(stage, exportActions::report));
        add(
                "hand-over",
                "Hand over…",
                "",
                "Saves a GIF of the hit at real speed, and beside it the values in milliseconds and frames.",
                () -> document.source().getValue().takes(Side.B, Setting.HITSTOP_MS),
                EditGestures.afterTyping(stage, exportActions::handOver));
        add(
                "copy-values",
                "Copy the values",
                "",
                "Copies the chosen values as text, to hand to a programmer.",
                always,
                EditGestures.afterTyping(stage, exportActions::copyValues));
        add(
                "copy-summary",
                "Copy the summary",
                "",
                "Copies the bug report's text.",
                always,
                EditGestures.afterTyping(stage, exportActions::copySummary));
        add(
                "copy-charts",
                "Copy the charts as an image",
                "",
                "Copies the charts as they are on screen.",
                always,
                exportActions::copyCharts);
        add(
                "recorder-godot",
                "Save the Godot recorder…",
                "",
                "Writes the script that makes a Godot game save recordings.",
                always,
                () -> exportActions.saveRecorder(Recorders.GODOT));
        add(
                "recorder-unity",
                "Save the Unity recorder…",
                "",
                "Writes the component that makes a Unity game save recordings.",
                always,
                () -> exportActions.saveRecorder(Recorders.UNITY));

        add(
                "play",
                "Play or pause",
                "Space",
                "Plays or pauses.",
                always,
                () -> playback.playing.set(!playback.playing.get()));
        add("frame-back", "Previous frame", "Left", "Steps back one frame.", always, () -> playback.stepFrames(-1));
        add("frame-on", "Next frame", "Right", "Steps forward one frame.", always, () -> playback.stepFrames(1));
        add("tick-back", "Previous tick", "Shift+Left", "Steps back one tick.", always, () -> playback.stepTick(false));
        add("tick-on", "Next tick", "Shift+Right", "Steps forward one tick.", always, () -> playback.stepTick(true));
        add(
                "start",
                "To the start",
                "Home",
                "Goes to the first frame.",
                always,
                () -> playback.seek(playback.whole().from()));
        add("end", "To the end", "End", "Pauses on the last frame.", always, playback::goToEnd);
        add(
                "clear-range",
                "Stop looping",
                "Esc",
                "Plays and measures the whole run again.",
                () -> playback.loop().isPresent(),
                playback::stopLooping);
        add(
                "flip-clock",
                "Flip the clock",
                "1",
                "Swaps the per-actor and the shared clock.",
                hasVariant,
                () -> flip(Setting.CLOCK, ClockKind.PER_ACTOR));
        add(
                "flip-interpolator",
                "Flip the interpolator",
                "2",
                "Swaps early return and always shift.",
                hasVariant,
                () -> flip(Setting.INTERPOLATOR, InterpolatorKind.EARLY_RETURN));
        add(
                "reset",
                "Reset the values",
                "",
                "Returns A and B to the scenario's own values.",
                always,
                documents.reset::run);

        ofViews.forEach(action -> table.put(action.id(), action));
        add("help", "Keys and mouse", "F1", "Lists the keys.", always, () -> HelpDialog.show(stage, table.values()));
    }

    private void add(String id, String title, String keys, String help, BooleanSupplier enabled, Runnable run) {
        table.put(id, new Action(id, title, keys, help, enabled, run));
    }

    private <T> void flip(Setting<T> setting, T bug) {
        Side side = document.editedSide.get();
        document.set(side, setting, document.settings(side).get(setting).equals(bug) ? setting.defaultValue() : bug);
        messages.tell(side + "'s " + setting.name() + " is now "
                + document.settings(side).text(setting) + ".");
    }

    Action get(String id) {
        return requireNonNull(table.get(id), id);
    }

    Optional<Action> matching(KeyEvent event) {
        return table.values().stream().filter(action -> action.matches(event)).findFirst();
    }
}
