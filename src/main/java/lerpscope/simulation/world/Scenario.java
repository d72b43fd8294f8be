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
public record Scenario(String name, String about, List<Role> roles, List<Vec> floors) {
    public static final List<Vec> DEFAULT_FLOORS = List.of(Vec.ZERO, new Vec(60, 0));

    public boolean hasPlayer() {
        return roles.stream().anyMatch(role -> role.kind() == ActorKind.PLAYER);
    }

    /** This scenario, with a player who stands beside the first actor if it had none. */
    public Scenario withPlayer() {
        if (hasPlayer()) {
            return this;
        }
        Role player = new Role(
                "player", ActorKind.PLAYER, roles.get(0).at().plus(new Vec(0, 2)), 1, 0, 0, 0, false, List.of());
        return new Scenario(
                name, about, Stream.concat(roles.stream(), Stream.of(player)).toList(), floors);
    }
}
