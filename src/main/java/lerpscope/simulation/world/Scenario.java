package lerpscope.simulation.world;

import java.util.List;
import java.util.stream.Stream;
import lerpscope.recording.ActorKind;
import lerpscope.recording.Vec;

/**
 * A world to simulate.
 *
 * @param floors where each floor lies; loading the next floor goes round this list
 */
public record Scenario(String name, String about, List<ActorDefinition> definitions, List<Vec> floors) {
    public static final List<Vec> DEFAULT_FLOORS = List.of(Vec.ZERO, new Vec(60, 0));

    public boolean hasPlayer() {
        return definitions.stream().anyMatch(definition -> definition.kind() == ActorKind.PLAYER);
    }

    /** This scenario, with a player who stands beside the first actor if it had none. */
    public Scenario withPlayer() {
        if (hasPlayer()) {
            return this;
        }
        ActorDefinition player = new ActorDefinition(
                "player",
                ActorKind.PLAYER,
                definitions.get(0).at().plus(new Vec(0, 2)),
                0,
                ActorDefinition.DEFAULT_TURN_RATE,
                1,
                0,
                0,
                0,
                false,
                List.of());
        return new Scenario(
                name,
                about,
                Stream.concat(definitions.stream(), Stream.of(player)).toList(),
                floors);
    }
}
