package lerpscope.setup.scene;

import java.util.List;
import lerpscope.guard.Limits;
import lerpscope.recording.Vec;
import lerpscope.settings.Domain.Range;
import lerpscope.setup.scene.NumberFormat.Quantity;
import lerpscope.simulation.world.ActorDefinition;

/** The numbers of an actor that are not in its steps. */
public enum ActorNumber {
    X("Starts at x", Quantity.LENGTH, Ranges.SIGNED, "Where it starts, from left to right."),
    Y("Starts at y", Quantity.LENGTH, Ranges.SIGNED, "Where it starts, from top to bottom."),
    FACING("Faces", Quantity.DEGREES, Ranges.SIGNED, "Where it looks at first: 0 is right, and 90 is down."),
    TURN_RATE("Turns at", Quantity.DEGREES_A_SECOND, Ranges.NOT_NEGATIVE, "How fast it turns towards where it goes."),
    SPAWN("Appears after", Quantity.SECONDS, Ranges.SECONDS, "When it first appears."),
    RESPAWN("Respawns after", Quantity.SECONDS, Ranges.SECONDS, "The wait after its death; 0 is never."),
    COUNT("Copies", Quantity.PLAIN, Range.whole(1, Limits.ACTORS), "How many of it there are."),
    SPREAD("Spread", Quantity.LENGTH, Ranges.NOT_NEGATIVE, "How far from the start its copies appear, and it wanders.");

    private final String label;
    private final Quantity quantity;

    @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
    private final Range range;

    private final String help;

    ActorNumber(String label, Quantity quantity, Range range, String help) {
        this.label = label;
        this.quantity = quantity;
        this.range = range;
        this.help = help;
    }

    /** An attached actor has only its offset from its parent. */
    public static List<ActorNumber> of(ActorDefinition actor) {
        return actor.isAttached() ? List.of(X, Y) : List.of(values());
    }

    public NumberFormat format() {
        return new NumberFormat(label, quantity, range);
    }

    public String help() {
        return help;
    }

    public double in(ActorDefinition actor) {
        return switch (this) {
            case X -> actor.at().x();
            case Y -> actor.at().y();
            case FACING -> actor.facing();
            case TURN_RATE -> actor.turnRate();
            case SPAWN -> actor.spawnSeconds();
            case RESPAWN -> actor.respawnSeconds();
            case COUNT -> actor.count();
            case SPREAD -> actor.spread();
        };
    }

    public ActorDefinition set(ActorDefinition actor, double value) {
        return ActorDraft.changed(actor, draft -> {
            switch (this) {
                case X -> draft.at = new Vec(value, draft.at.y());
                case Y -> draft.at = new Vec(draft.at.x(), value);
                case FACING -> draft.facing = value;
                case TURN_RATE -> draft.turnRate = value;
                case SPAWN -> draft.spawnSeconds = value;
                case RESPAWN -> draft.respawnSeconds = value;
                case COUNT -> draft.count = (int) value;
                case SPREAD -> draft.spread = value;
            }
        });
    }
}
