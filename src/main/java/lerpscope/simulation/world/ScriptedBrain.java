package lerpscope.simulation.world;

import java.util.Optional;
import java.util.Random;
import lerpscope.recording.Vec;

/** Follows a role's script, a step at a time. Every step takes at least one tick. */
final class ScriptedBrain implements Brain {
    private static final double CHASE_STOPS_AT = 1.5;

    private final Role role;
    private final Random random;
    private int stepIndex;
    private int ticksInStep;
    private Vec wanderGoal = Vec.ZERO;

    ScriptedBrain(Role role, Random random) {
        this.role = role;
        this.random = random;
    }

    /** A place within the role's spread, on the first floor. */
    Vec somewhere() {
        return role.at().plus(new Vec(random.nextDouble() * 2 - 1, random.nextDouble() * 2 - 1).times(role.spread()));
    }

    @Override
    public void act(Body body, World world) {
        if (stepIndex == role.script().size()) {
            return;
        }
        ticksInStep++;
        if (perform(role.script().get(stepIndex), body, world)) {
            ticksInStep = 0;
            stepIndex = role.repeats() ? (stepIndex + 1) % role.script().size() : stepIndex + 1;
        }
    }

    /** Does one tick of a step, and tells whether the step is over. */
    private boolean perform(Step step, Body body, World world) {
        double stride = step.speed() / world.tickRate();
        switch (step.verb()) {
            case WALK -> {
                return body.moveTowards(world.onFloor(step.to()), stride);
            }
            case WANDER -> {
                wanderGoal = ticksInStep == 1 ? somewhere() : wanderGoal;
                return body.moveTowards(world.onFloor(wanderGoal), stride);
            }
            case WAIT -> {
                return ticksInStep >= world.ticksIn(step.seconds());
            }
            case CHASE -> {
                Optional<Body> target = world.nearest(body, step.target());
                boolean caught = target.isEmpty() || target.get().position.distanceTo(body.position) <= CHASE_STOPS_AT;
                if (!caught) {
                    body.moveTowards(target.get().position, stride);
                }
                return caught || ticksInStep >= world.ticksIn(step.seconds());
            }
            case SHOOT -> world.nearest(body, step.target()).ifPresent(target -> Combat.shoot(body, target, world));
            case ATTACK -> world.nearest(body, step.target()).ifPresent(target -> Combat.strike(body, target, world));
            case BLINK -> world.blink(body, step.to(), step.distance());
            case DASH -> world.dash(body, step.to(), step.distance(), step.seconds());
            case LOAD -> world.askForNextFloor();
            case DIE -> body.alive = false;
        }
        return true;
    }
}
