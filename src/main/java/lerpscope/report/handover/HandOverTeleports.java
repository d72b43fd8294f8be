package lerpscope.report.handover;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import lerpscope.diagnosis.advice.Words;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.SimulatedSource;
import lerpscope.document.Source;
import lerpscope.document.TeleportAdvice;
import lerpscope.presentation.blend.Jump;
import lerpscope.presentation.blend.TeleportThresholdRange;
import lerpscope.settings.Decimals;
import lerpscope.settings.LengthUnit;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.setup.Setup;
import lerpscope.setup.scene.SceneEdits;
import lerpscope.simulation.world.Scenario;
import lerpscope.simulation.world.World;

/** The part of a hand-over about teleports: the rule, the blinks and dashes that it was set for, and how far it may move. */
final class HandOverTeleports {
    private final Source source;
    private final Settings settings;
    private final LengthUnit unit;
    private final TeleportAdvice advice;

    HandOverTeleports(ComparisonSnapshot snapshot, Side side, LengthUnit unit) {
        this.unit = unit;
        source = snapshot.source();
        settings = source.settings(side);
        advice = TeleportAdvice.of(snapshot, side, Jump.BY_EVENTS, unit);
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(rule()));
        if (source instanceof SimulatedSource simulated) {
            moves(simulated.setup()).distinct().forEach(move -> lines.add("  " + move));
        }
        lines.add(safeRange());
        if (advice.range().shortestBlink().isPresent()) {
            lines.add("  " + advice.longestMove());
            lines.add("  " + advice.shortestBlink());
        }
        return lines;
    }

    private String rule() {
        double threshold = settings.get(Setting.TELEPORT_THRESHOLD);
        return "Teleports: "
                + (threshold > 0
                        ? "snap any move of more than " + unit.perTick(threshold)
                        : "no move is snapped for its length")
                + (settings.get(Setting.TELEPORT_SIGNAL)
                        ? "; the simulation signals each blink, which always snaps."
                        : ".");
    }

    /** Those of the actors' steps, and those of a take played by hand. */
    private Stream<String> moves(Setup setup) {
        Scenario scene = setup.scenario();
        Stream<String> ofSteps = scene.definitions().stream()
                .filter(actor -> SceneEdits.takesPart(scene, actor))
                .flatMap(actor -> actor.script().stream().flatMap(step -> switch (step.verb()) {
                    case BLINK -> Stream.of(blink(actor.name() + "'s", step.distance()));
                    case DASH -> Stream.of(dash(actor.name() + "'s", step.distance(), step.seconds()));
                    default -> Stream.empty();
                }));
        Stream<String> ofTake = setup.inputs().stream()
                .flatMap(input -> input.keys().stream().sorted())
                .flatMap(key -> switch (key) {
                    case BLINK -> Stream.of(blink("your", 0));
                    case DASH -> Stream.of(dash("your", 0, 0));
                    default -> Stream.empty();
                });
        return Stream.concat(ofSteps, ofTake);
    }

    /** A distance of 0 is that of the settings. */
    private String blink(String whose, double ownDistance) {
        return whose + " blink: " + length(ownDistance > 0 ? ownDistance : settings.get(Setting.BLINK_DISTANCE));
    }

    /** A distance or time of 0 is that of the settings. */
    private String dash(String whose, double ownDistance, double ownSeconds) {
        double distance = ownDistance > 0 ? ownDistance : settings.get(Setting.DASH_DISTANCE);
        double millis = ownSeconds > 0 ? ownSeconds * 1000 : settings.get(Setting.DASH_MS);
        int ticks = World.dashTicks(settings.with(Setting.DASH_MS, millis));
        return whose + " dash: " + length(distance) + " in " + Decimals.upTo(millis, 1) + " ms, which is "
                + Words.count(ticks, "tick") + " at " + unit.perTick(distance / ticks);
    }

    private String safeRange() {
        TeleportThresholdRange range = advice.range();
        double threshold = settings.get(Setting.TELEPORT_THRESHOLD);
        if (range.shortestBlink().isEmpty()) {
            return "Nothing blinks, so no threshold is needed. One under " + unit.perTick(range.from())
                    + " would snap the fastest move.";
        }
        if (!range.exists()) {
            return "No threshold is safe, since the fastest move is at least as long as the shortest blink. Have the simulation tell the view of each blink.";
        }
        boolean isOutside = threshold > 0 && (threshold < range.from() || threshold >= range.below());
        return "Safe thresholds at this tick rate: " + advice.span() + " " + unit.name() + " a tick."
                + (isOutside ? " The one above is outside that range." : "");
    }

    private String length(double units) {
        return unit.number(units) + " " + unit.name();
    }
}
