package lerpscope.setup.scene;

import java.util.List;
import java.util.Optional;
import lerpscope.recording.Vec;
import lerpscope.settings.Decimals;
import lerpscope.settings.Domain.Range;
import lerpscope.settings.Setting;
import lerpscope.setup.scene.NumberFormat.Quantity;
import lerpscope.simulation.world.ScriptStep;

/** The numbers of a step. */
public enum StepNumber {
    SPEED,
    DISTANCE,
    SECONDS,
    DASH_TIME,
    ANGLE,
    DIRECTION,
    TO_X,
    TO_Y;

    /** Those that a verb has, with the one that matters most first. */
    public static List<StepNumber> of(ScriptStep.Verb verb) {
        return switch (verb) {
            case WALK -> List.of(SPEED, TO_X, TO_Y);
            case WAIT -> List.of(SECONDS);
            case TURN -> List.of(ANGLE, SECONDS);
            case WANDER -> List.of(SPEED);
            case CHASE -> List.of(SPEED, SECONDS);
            case BLINK -> List.of(DISTANCE, DIRECTION);
            case DASH -> List.of(DISTANCE, DIRECTION, DASH_TIME);
            case SHOOT, ATTACK, LOAD, DIE -> List.of();
        };
    }

    public NumberFormat format() {
        return switch (this) {
            case SPEED -> new NumberFormat("Speed", Quantity.SPEED, Ranges.POSITIVE);
            case DISTANCE -> new NumberFormat("Distance", Quantity.LENGTH, Ranges.POSITIVE);
            case SECONDS -> new NumberFormat("Time", Quantity.SECONDS, Ranges.SECONDS);
            case DASH_TIME -> new NumberFormat("Time", Quantity.SECONDS_AS_MILLIS, Range.decimal(0.001, 60));
            case ANGLE -> new NumberFormat("Angle", Quantity.DEGREES, Ranges.SIGNED);
            case DIRECTION -> new NumberFormat("Direction", Quantity.DEGREES, Range.decimal(-360, 360));
            case TO_X -> new NumberFormat("To x", Quantity.LENGTH, Ranges.SIGNED);
            case TO_Y -> new NumberFormat("To y", Quantity.LENGTH, Ranges.SIGNED);
        };
    }

    public String help() {
        return switch (this) {
            case SPEED -> "How fast it goes.";
            case DISTANCE -> "How far it goes.";
            case SECONDS, DASH_TIME -> "How long the step takes, rounded to whole ticks.";
            case ANGLE -> "How far it turns on the spot, clockwise.";
            case DIRECTION -> "Which way it goes: 0 is right, 90 down, 180 left and 270 up.";
            case TO_X -> "Where it walks to, from left to right.";
            case TO_Y -> "Where it walks to, from top to bottom.";
        };
    }

    /** The setting that stands in for this number, where the step has none of its own. */
    public Optional<Setting<Double>> followedSetting(ScriptStep step) {
        if (this == DISTANCE && step.distance() == 0) {
            return Optional.of(step.verb() == ScriptStep.Verb.BLINK ? Setting.BLINK_DISTANCE : Setting.DASH_DISTANCE);
        }
        return this == DASH_TIME && step.seconds() == 0 ? Optional.of(Setting.DASH_MS) : Optional.empty();
    }

    public double in(ScriptStep step) {
        return switch (this) {
            case SPEED -> step.speed();
            case DISTANCE -> step.distance();
            case SECONDS, DASH_TIME -> step.seconds();
            case ANGLE -> step.degrees();
            case DIRECTION -> degreesOf(step.to());
            case TO_X -> step.to().x();
            case TO_Y -> step.to().y();
        };
    }

    private static double degreesOf(Vec direction) {
        double degrees = Math.toDegrees(Math.atan2(direction.y(), direction.x()));
        return Double.parseDouble(Decimals.upTo(degrees + 360, 3)) % 360;
    }

    public ScriptStep set(ScriptStep step, double value) {
        return StepDraft.changed(step, draft -> {
            switch (this) {
                case SPEED -> draft.speed = value;
                case DISTANCE -> draft.distance = value;
                case SECONDS, DASH_TIME -> draft.seconds = value;
                case ANGLE -> draft.degrees = value;
                case DIRECTION ->
                    draft.to = Ranges.tidy(new Vec(Math.cos(Math.toRadians(value)), Math.sin(Math.toRadians(value))));
                case TO_X -> draft.to = new Vec(value, draft.to.y());
                case TO_Y -> draft.to = new Vec(draft.to.x(), value);
            }
        });
    }
}
