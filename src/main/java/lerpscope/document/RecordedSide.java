package lerpscope.document;

import java.util.List;
import java.util.Optional;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.Selection;
import lerpscope.io.setup.ReproCommand;
import lerpscope.recording.Recording;
import lerpscope.recording.TickHistory;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.setup.HistoryCache;

/** A recording as the game drew it. No setting changes that, only how it is measured. */
record RecordedSide(GameRecording game) implements SideSource {
    @Override
    public Settings settings() {
        return Settings.DEFAULTS.taking(game.replaySettings(), Setting::shared);
    }

    @Override
    public boolean takes(Setting<?> setting) {
        return setting.reach() == Setting.Reach.MEASURES;
    }

    @Override
    public TickHistory history(HistoryCache cache) {
        return game.recorded().history();
    }

    @Override
    public List<?> drawnAndMeasuredBy() {
        return List.of(settings(), game.tickRate());
    }

    @Override
    public Recording draw(TickHistory history) {
        return game.recorded();
    }

    @Override
    public RecordingAnalyzer analyzer(Recording recording) {
        return game.analyzerOf(recording);
    }

    /** No command makes a game's own drawing, so this is the one that reads it. */
    @Override
    public Optional<String> command(Selection selection) {
        return Optional.of(ReproCommand.line(game.commandWords("check")));
    }

    @Override
    public Optional<GameRecording> asRecorded() {
        return Optional.of(game);
    }
}
