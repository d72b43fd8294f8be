package lerpscope.document;

import java.util.List;
import java.util.Optional;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.Selection;
import lerpscope.recording.Recording;
import lerpscope.recording.TickHistory;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.setup.HistoryCache;

/** Where one side's frames come from: a simulation, a game's own drawing, or a replay of a game's ticks. */
public sealed interface SideSource permits SimulatedSide, RecordedSide, ReplayedSide {
    Settings settings();

    /** Whether a setting makes any difference to it. */
    boolean takes(Setting<?> setting);

    TickHistory history(HistoryCache cache);

    /** All that its drawing and its measures depend on, apart from the history. */
    List<?> drawnAndMeasuredBy();

    Recording draw(TickHistory history);

    RecordingAnalyzer analyzer(Recording recording);

    /** The command that makes an export of it again; empty where that needs work which only the window holds. */
    Optional<String> command(Selection selection);

    default boolean hasTravellingCamera(Recording recording) {
        return recording.camera() != null;
    }

    /** The game's file, where the side shows it as the game drew it. */
    default Optional<GameRecording> asRecorded() {
        return Optional.empty();
    }

    /** What reading its file found. */
    default List<String> notices() {
        return asRecorded().map(GameRecording::notices).orElse(List.of());
    }
}
