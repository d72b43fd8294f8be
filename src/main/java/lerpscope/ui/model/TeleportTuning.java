package lerpscope.ui.model;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lerpscope.document.source.ComparisonSnapshot;
import lerpscope.presentation.blend.Jump;
import lerpscope.presentation.blend.TeleportThresholdRange;
import lerpscope.recording.Actor;
import lerpscope.recording.ActorKind;
import lerpscope.recording.TickHistory;
import lerpscope.settings.Decimals;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.simulation.world.World;

/** A designer's question about teleports: which threshold catches our blink but not our dash? */
public final class TeleportTuning {
    public static final double RECOMMENDED_THRESHOLD = 12;

    /** One jump, with what each side makes of it. */
    public record Row(Jump jump, double seconds, Map<Side, Jump> bySide) {
        /** A move that a side does not list was blended there. */
        public Jump on(Side side) {
            return bySide.getOrDefault(
                    side, new Jump(jump.actor(), jump.tick(), jump.type(), jump.unitsPerTick(), false));
        }
    }

    private TeleportTuning() {}

    /** The sides whose cuts come from settings: not a game's own drawing. */
    public static List<Side> sides(ComparisonSnapshot snapshot) {
        return snapshot.sides().stream()
                .filter(side -> snapshot.source().takes(side, Setting.TELEPORT_THRESHOLD))
                .toList();
    }

    public static List<Row> rows(ComparisonSnapshot snapshot) {
        Map<String, Row> rows = new LinkedHashMap<>();
        for (Side side : sides(snapshot)) {
            TickHistory history = snapshot.recording(side).history();
            for (Jump jump : Jump.all(history, snapshot.source().settings(side))) {
                rows.computeIfAbsent(
                                jump.tick() + " " + jump.actor(),
                                key -> new Row(
                                        jump,
                                        history.timeline().seconds(history.firstFrameWith(jump.tick())),
                                        new EnumMap<>(Side.class)))
                        .bySide
                        .put(side, jump);
            }
        }
        return rows.values().stream()
                .sorted(Comparator.comparingDouble(Row::seconds))
                .toList();
    }

    /** The thresholds that get every jump right, for the selected actor and for all. */
    public static List<String> advice(ComparisonSnapshot snapshot) {
        return sides(snapshot).stream()
                .limit(1)
                .flatMap(side -> {
                    List<Actor> actors = snapshot.recording(side).history().actors();
                    String name = snapshot.charts().actorName();
                    return Stream.of(
                            name + ": "
                                    + describe(range(
                                            snapshot,
                                            actors.stream()
                                                    .filter(actor ->
                                                            actor.name().equals(name))
                                                    .toList())),
                            "All actors: " + describe(range(snapshot, actors)));
                })
                .toList();
    }

    /** The designer's own blink and dash count for the player, whether or not this run has them. */
    private static TeleportThresholdRange range(ComparisonSnapshot snapshot, List<Actor> actors) {
        Settings settings = snapshot.source().settings(Side.A);
        TeleportThresholdRange seen = TeleportThresholdRange.of(actors);
        boolean hasOwnMoves = snapshot.source().takes(Side.A, Setting.BLINK_DISTANCE)
                && actors.stream().anyMatch(actor -> actor.log().kind() == ActorKind.PLAYER);
        return hasOwnMoves ? seen.including(dashStep(settings), settings.get(Setting.BLINK_DISTANCE)) : seen;
    }

    private static double dashStep(Settings settings) {
        return settings.get(Setting.DASH_DISTANCE) / World.dashTicks(settings);
    }

    private static String describe(TeleportThresholdRange range) {
        // Rounded towards the inside of the range, so that the figure shown is itself right.
        String move = Decimals.upTo(Math.ceil(range.longestMove() * 100 - 1e-6) / 100, 2);
        String blink = Decimals.upTo(Math.floor(range.shortestBlink() * 100 + 1e-6) / 100, 2);
        if (Double.isInfinite(range.shortestBlink())) {
            return "no blinks, so off or at least " + move + " is right.";
        }
        return range.exists()
                ? "any threshold from " + move + " to under " + blink + " is right."
                : "no threshold is right, as a blink of " + blink + " is no longer than a move of " + move
                        + ". Use the signal.";
    }

    public static String ownMovesPerTick(Settings settings) {
        int ticks = World.dashTicks(settings);
        return "Blink " + Decimals.upTo(settings.get(Setting.BLINK_DISTANCE), 2) + " units a tick. Dash "
                + Decimals.upTo(dashStep(settings), 2) + " units a tick, for " + ticks
                + (ticks == 1 ? " tick." : " ticks.");
    }
}
