package lerpscope.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.Selection;
import lerpscope.io.setup.ReproCommand;
import lerpscope.recording.Recording;
import lerpscope.recording.TickHistory;
import lerpscope.replay.Replay;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.setup.HistoryCache;

/** A game's ticks, drawn again under the settings of its replay. */
record ReplayedSide(GameRecording game, Replay replay) implements SideSource {
    @Override
    public Settings settings() {
        return game.replaySettings();
    }

    @Override
    public boolean takes(Setting<?> setting) {
        return setting.reach() == Setting.Reach.MEASURES || Replay.takes(setting);
    }

    @Override
    public TickHistory history(HistoryCache cache) {
        return replay.history();
    }

    @Override
    public List<?> drawnAndMeasuredBy() {
        return List.of(settings(), game.tickRate(), game.hits());
    }

    @Override
    public Recording draw(TickHistory history) {
        return replay.draw(settings(), game.hits());
    }

    @Override
    public RecordingAnalyzer analyzer(Recording recording) {
        return game.analyzerOf(recording);
    }

    @Override
    public Optional<String> command(Selection selection) {
        if (!game.hits().equals(replay.loggedHits())) {
            return Optional.empty();
        }
        List<String> words = new ArrayList<>(game.commandWords("replay"));
        words.addAll(settings().flags(settings().differences(replay.defaults())));
        words.addAll(ReproCommand.flags(selection));
        return Optional.of(ReproCommand.line(words));
    }
}
