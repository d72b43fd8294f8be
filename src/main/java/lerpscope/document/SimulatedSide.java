package lerpscope.document;

import java.util.List;
import java.util.Optional;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.Selection;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.io.setup.ReproCommand;
import lerpscope.presentation.Presenter;
import lerpscope.recording.Recording;
import lerpscope.recording.TickHistory;
import lerpscope.settings.CameraMode;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.setup.HistoryCache;
import lerpscope.setup.Setup;

/** A set-up, played under the settings of one of its sides. */
record SimulatedSide(Setup setup, Side side) implements SideSource {
    @Override
    public Settings settings() {
        return setup.settings(side);
    }

    @Override
    public boolean takes(Setting<?> setting) {
        return setup.capture() == null || !(setting.equals(Setting.FPS) || setting.equals(Setting.FRAME_JITTER_MS));
    }

    @Override
    public TickHistory history(HistoryCache cache) {
        return cache.history(setup, side);
    }

    @Override
    public List<?> drawnAndMeasuredBy() {
        return List.of(settings().only(Setting.Reach.SIDE, Setting.Reach.HISTORY, Setting.Reach.MEASURES));
    }

    @Override
    public Recording draw(TickHistory history) {
        return new Presenter(history, settings()).recording();
    }

    @Override
    public RecordingAnalyzer analyzer(Recording recording) {
        return RecordingAnalyzer.of(recording, settings());
    }

    @Override
    public Optional<String> command(Selection selection) {
        return BuiltInScenarios.canBeRun(setup)
                ? Optional.of(ReproCommand.run(setup, side, selection))
                : Optional.empty();
    }

    @Override
    public boolean hasTravellingCamera(Recording recording) {
        return settings().get(Setting.CAMERA) != CameraMode.FIXED;
    }
}
