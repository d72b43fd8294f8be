package lerpscope.document;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import lerpscope.presentation.blend.Jump;
import lerpscope.presentation.blend.TeleportThresholdRange;
import lerpscope.presentation.blend.TeleportThresholdRange.Bound;
import lerpscope.recording.Actor;
import lerpscope.recording.ActorKind;
import lerpscope.recording.TickLog;
import lerpscope.settings.Decimals;
import lerpscope.settings.LengthUnit;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.simulation.world.World;

/**
 * The safe thresholds in words, and the two moves that bound them.
 *
 * @param ofActor the range of the selected actor alone
 */
public record TeleportAdvice(
        TeleportThresholdRange range, String actor, TeleportThresholdRange ofActor, LengthUnit lengths) {
    public static TeleportAdvice of(
            ComparisonSnapshot snapshot, Side side, Jump.Classifier classifier, LengthUnit lengths) {
        List<Actor> actors = snapshot.recording(side).history().actors();
        String name = snapshot.charts().actorName();
        List<Actor> selected =
                actors.stream().filter(actor -> actor.name().equals(name)).toList();
        return new TeleportAdvice(
                range(snapshot, actors, classifier), name, range(snapshot, selected, classifier), lengths);
    }

    /** The designer's own blink and dash count for a player that makes none in this run. */
    private static TeleportThresholdRange range(
            ComparisonSnapshot snapshot, List<Actor> actors, Jump.Classifier classifier) {
        TeleportThresholdRange range = TeleportThresholdRange.of(actors, classifier);
        Optional<TickLog> player = actors.stream()
                .map(Actor::log)
                .filter(log -> log.kind() == ActorKind.PLAYER)
                .findFirst();
        if (player.isEmpty() || !snapshot.source().takes(Side.A, Setting.BLINK_DISTANCE)) {
            return range;
        }
        TickLog log = player.get();
        Settings settings = snapshot.source().settings(Side.A);
        for (Bound own : List.of(
                new Bound(log.name(), Jump.Type.BLINK, settings.get(Setting.BLINK_DISTANCE), OptionalInt.empty()),
                new Bound(log.name(), Jump.Type.DASH, dashStep(settings), OptionalInt.empty()))) {
            if (IntStream.range(1, log.size()).noneMatch(entry -> classifier.typeOf(log, entry) == own.type())) {
                range = range.including(own);
            }
        }
        return range;
    }

    private static double dashStep(Settings settings) {
        return settings.get(Setting.DASH_DISTANCE) / World.dashTicks(settings);
    }

    /** In units. */
    public OptionalDouble recommended() {
        return range.recommended(lengths.perUnit()).stream()
                .filter(units -> Setting.TELEPORT_THRESHOLD
                        .domain()
                        .read(Decimals.plain(units))
                        .isPresent())
                .findFirst();
    }

    /** For the button that sets the recommended threshold. */
    public String offer() {
        OptionalDouble units = recommended();
        if (units.isPresent()) {
            return "Use " + lengths.number(units.getAsDouble());
        }
        return range.shortestBlink().isEmpty() ? "No blinks" : "None";
    }

    public String headline() {
        if (range.shortestBlink().isEmpty()) {
            return "✓ Nothing blinks, so Off is safe";
        }
        return range.exists() ? "✓ Safe: " + span(range) + " " + lengths.name() : "✕ None is safe: these clash";
    }

    /** The safe thresholds, such as "2 to under 6". */
    public String span() {
        return span(range);
    }

    private String span(TeleportThresholdRange safe) {
        return lengths.number(safe.from()) + " to under " + lengths.number(safe.below());
    }

    public String longestMove() {
        return "Fastest: " + describe(range.longestMove());
    }

    public String shortestBlink() {
        return "Shortest: " + describe(range.shortestBlink());
    }

    private String describe(Optional<Bound> bound) {
        return bound.map(move -> (move.tick().isPresent() ? move.actor() + "'s " : "your ")
                        + move.type().words() + ", " + lengths.number(move.unitsPerTick()) + " a tick")
                .orElse("none");
    }

    public String hint() {
        if (range.exists()) {
            return range.shortestBlink().isEmpty()
                    ? "A threshold under the fastest move would snap it."
                    : "In this range every blink snaps, and every other move is blended.";
        }
        String alone = ofActor.exists() && ofActor.shortestBlink().isPresent()
                ? " For " + actor + " alone: " + span(ofActor) + "."
                : "";
        return "Change or mute one, or have the game mark its blinks." + alone;
    }
}
