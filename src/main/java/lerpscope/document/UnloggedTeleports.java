package lerpscope.document;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.presentation.blend.Jump;
import lerpscope.recording.TickLog;
import lerpscope.settings.Side;

/** Most games log no events, so a move that the analysis takes for a teleport counts as a blink. */
public final class UnloggedTeleports implements Jump.Classifier {
    private record Teleport(String actor, int tick) {}

    private final Set<Teleport> teleports;

    public UnloggedTeleports(GameRecording game) {
        teleports = game.analyzer(Side.A, game.recorded()).eachTrack(UnloggedTeleports::teleportsOf).stream()
                .flatMap(List::stream)
                .collect(Collectors.toSet());
    }

    private static List<Teleport> teleportsOf(TrackAnalysis analysis) {
        PathAlignment alignment = analysis.alignment();
        if (alignment == null) {
            return List.of();
        }
        return IntStream.range(1, alignment.path().size())
                .filter(alignment.steps()::isTeleport)
                .mapToObj(step ->
                        new Teleport(analysis.track().name(), alignment.path().tick(step)))
                .toList();
    }

    @Override
    public Jump.Type typeOf(TickLog log, int entry) {
        Jump.Type logged = Jump.BY_EVENTS.typeOf(log, entry);
        return logged == Jump.Type.MOVE && teleports.contains(new Teleport(log.name(), log.ticks()[entry]))
                ? Jump.Type.BLINK
                : logged;
    }
}
