package lerpscope.simulation.world;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import lerpscope.recording.Vec;

/** Moves the player by recorded keys, and by its script until the first of them. */
final class HandPlay implements Brain {
    private static final double WALKING_SPEED = 5;

    private final List<Input> inputs;
    private final Brain script;
    private final Set<Input.Key> actions = EnumSet.noneOf(Input.Key.class);
    private int nextInput;
    private Vec direction = Vec.ZERO;

    HandPlay(List<Input> inputs, Brain script) {
        this.inputs = inputs;
        this.script = script;
    }

    @Override
    public void act(Body body, World world) {
        while (nextInput < inputs.size() && inputs.get(nextInput).tick(world.tickRate()) <= world.tick()) {
            Input input = inputs.get(nextInput++);
            direction = input.direction();
            actions.addAll(input.keys());
        }
        if (nextInput == 0) {
            script.act(body, world);
            return;
        }
        Vec aim = direction.length() > 0 ? direction : body.facing;
        if (actions.contains(Input.Key.BLINK)) {
            world.blink(body, aim, 0);
        } else if (actions.contains(Input.Key.DASH)) {
            world.dash(body, aim, 0, 0);
        } else {
            body.move(direction.times(WALKING_SPEED / world.tickRate()));
        }
        if (actions.contains(Input.Key.ATTACK)) {
            world.nearestMonster(body).ifPresent(target -> Combat.attack(body, target, world));
        }
        if (actions.contains(Input.Key.LOAD)) {
            world.askForNextFloor();
        }
        actions.clear();
    }
}
